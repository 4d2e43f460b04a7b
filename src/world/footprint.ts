import type { Point, Solid } from './level.js';

/** Both shapes of solid as one: a box with rounded corners. A circle is all corner. */
export interface Footprint extends Point {
  /** A unit vector along the box. */
  alongX: number;
  alongZ: number;
  halfLength: number;
  halfWidth: number;
  radius: number;
}

export function footprintOf(solid: Solid): Footprint {
  if (solid.shape === 'circle') {
    const { x, z, radius } = solid;
    return { x, z, alongX: 1, alongZ: 0, halfLength: 0, halfWidth: 0, radius };
  }
  const [stepX, stepZ] = [solid.x2 - solid.x1, solid.z2 - solid.z1];
  const length = Math.sqrt(stepX * stepX + stepZ * stepZ);
  return {
    x: (solid.x1 + solid.x2) / 2,
    z: (solid.z1 + solid.z2) / 2,
    alongX: stepX / length,
    alongZ: stepZ / length,
    halfLength: length / 2,
    halfWidth: solid.thickness / 2,
    radius: 0,
  };
}

/** How a point stands to a footprint's edge. */
export interface Clearance {
  /** Negative inside. */
  distance: number;
  /** The unit vector that leads away fastest. */
  outX: number;
  outZ: number;
}

export function emptyClearance(): Clearance {
  return { distance: 0, outX: 0, outZ: 0 };
}

export function measureClearance(footprint: Footprint, point: Point, out: Clearance): Clearance {
  const { alongX, alongZ } = footprint;
  const offsetX = point.x - footprint.x;
  const offsetZ = point.z - footprint.z;
  const along = offsetX * alongX + offsetZ * alongZ;
  const across = offsetZ * alongX - offsetX * alongZ;
  const pastEnd = Math.abs(along) - footprint.halfLength;
  const pastSide = Math.abs(across) - footprint.halfWidth;

  let outAlong = pastEnd > pastSide ? 1 : 0;
  let outAcross = 1 - outAlong;
  let distance = Math.max(pastEnd, pastSide);
  if (pastEnd > 0 && pastSide > 0) {
    distance = Math.sqrt(pastEnd * pastEnd + pastSide * pastSide);
    outAlong = pastEnd / distance;
    outAcross = pastSide / distance;
  }
  if (along < 0) outAlong = 0 - outAlong;
  if (across < 0) outAcross = 0 - outAcross;
  out.distance = distance - footprint.radius;
  out.outX = outAlong * alongX - outAcross * alongZ;
  out.outZ = outAlong * alongZ + outAcross * alongX;
  return out;
}

/** Half the size, along X and Z, of the rectangle round a footprint. */
export function extentOf({ alongX, alongZ, halfLength, halfWidth, radius }: Footprint): Point {
  return {
    x: halfLength * Math.abs(alongX) + halfWidth * Math.abs(alongZ) + radius,
    z: halfLength * Math.abs(alongZ) + halfWidth * Math.abs(alongX) + radius,
  };
}
