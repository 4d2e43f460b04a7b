// The game's only geometry of a blocker's shape. Everything else asks for its footprint.
import type { Blocker } from 'duskward/fog';
import type { Point, Rectangle } from './level.js';

/** The ground that a blocker covers, for every shape: a rectangle, widened by `radius`. */
export interface Footprint extends Point {
  /** A unit vector along its length. */
  alongX: number;
  alongZ: number;
  halfLength: number;
  halfWidth: number;
  /** Above 0 only for a circle, which has no length or width. */
  radius: number;
}

export function footprintOf(blocker: Blocker): Footprint {
  switch (blocker.shape) {
    case 'circle': {
      const { x, z, radius } = blocker;
      return { x, z, alongX: 1, alongZ: 0, halfLength: 0, halfWidth: 0, radius };
    }
    case 'box': {
      const { x, z, halfX, halfZ, angle = 0 } = blocker;
      // Engines may differ in the last bit here. So stages, which must replay exactly, use walls.
      // oxlint-disable-next-line no-restricted-properties
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return halfX >= halfZ
        ? { x, z, alongX: cos, alongZ: sin, halfLength: halfX, halfWidth: halfZ, radius: 0 }
        : { x, z, alongX: -sin, alongZ: cos, halfLength: halfZ, halfWidth: halfX, radius: 0 };
    }
    case 'wall': {
      const [stepX, stepZ] = [blocker.x2 - blocker.x1, blocker.z2 - blocker.z1];
      const length = Math.sqrt(stepX * stepX + stepZ * stepZ);
      return {
        x: (blocker.x1 + blocker.x2) / 2,
        z: (blocker.z1 + blocker.z2) / 2,
        alongX: stepX / length,
        alongZ: stepZ / length,
        halfLength: length / 2,
        halfWidth: blocker.thickness / 2,
        radius: 0,
      };
    }
  }
}

/** The point that lies this far along and across a footprint from its centre. */
export function pointOn({ x, z, alongX, alongZ }: Footprint, along: number, across = 0): Point {
  return { x: x + along * alongX - across * alongZ, z: z + along * alongZ + across * alongX };
}

export const endsOf = (footprint: Footprint) =>
  [-footprint.halfLength, footprint.halfLength].map((along) => pointOn(footprint, along));

/** The rectangle round a footprint, with its sides along X and Z. */
export function boundsOf(footprint: Footprint): Rectangle {
  const { x, z } = footprint;
  const half = extentOf(footprint);
  return { minX: x - half.x, minZ: z - half.z, maxX: x + half.x, maxZ: z + half.z };
}

/** How far a point is from a footprint's edge, and in which direction. */
export interface Clearance {
  /** Negative inside. */
  distance: number;
  /** The unit vector that leads away fastest. */
  outX: number;
  outZ: number;
}

export function measureClearance(footprint: Footprint, point: Point): Clearance {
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
  return {
    distance: distance - footprint.radius,
    outX: outAlong * alongX - outAcross * alongZ,
    outZ: outAlong * alongZ + outAcross * alongX,
  };
}

/** Half the size, along X and Z, of the rectangle round a footprint. */
export function extentOf({ alongX, alongZ, halfLength, halfWidth, radius }: Footprint): Point {
  return {
    x: halfLength * Math.abs(alongX) + halfWidth * Math.abs(alongZ) + radius,
    z: halfLength * Math.abs(alongZ) + halfWidth * Math.abs(alongX) + radius,
  };
}
