// The circles and boxes that sight knows.
import { THINNEST } from '../../data/level-format.js';
import type { MapBlocker, MapBlockerTraits, MapOutline, MapPoint } from '../types.js';

/** World units, for lines and the outlines of polygons. */
export const LINE_THICKNESS = 0.2;
/** World units. Less than this is a rounding error. */
export const TINY = 1e-6;

export interface Bounds {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

export function noBounds(): Bounds {
  return { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
}

export function widen(bounds: Bounds, { minX, minZ, maxX, maxZ }: Bounds): void {
  bounds.minX = Math.min(bounds.minX, minX);
  bounds.minZ = Math.min(bounds.minZ, minZ);
  bounds.maxX = Math.max(bounds.maxX, maxX);
  bounds.maxZ = Math.max(bounds.maxZ, maxZ);
}

export function boundsAround({ x, z }: MapPoint, halfX = 0, halfZ = halfX): Bounds {
  return { minX: x - halfX, minZ: z - halfZ, maxX: x + halfX, maxZ: z + halfZ };
}

export function boundsOf(outline: MapOutline): Bounds {
  if (outline.shape === 'circle') return boundsAround(outline, outline.radius);
  const { halfX, halfZ, angle } = outline;
  const [cosine, sine] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return boundsAround(outline, halfX * cosine + halfZ * sine, halfX * sine + halfZ * cosine);
}

export function boxOver({ minX, minZ, maxX, maxZ }: Bounds): MapOutline {
  const [halfX, halfZ] = [(maxX - minX) / 2, (maxZ - minZ) / 2];
  return { shape: 'box', x: minX + halfX, z: minZ + halfZ, halfX, halfZ, angle: 0 };
}

export function boxBetween(from: MapPoint, to: MapPoint, thickness: number): MapOutline {
  const [stepX, stepZ] = [to.x - from.x, to.z - from.z];
  return {
    shape: 'box',
    x: from.x + stepX / 2,
    z: from.z + stepZ / 2,
    halfX: Math.hypot(stepX, stepZ) / 2,
    halfZ: thickness / 2,
    angle: Math.atan2(stepZ, stepX),
  };
}

export const distanceBetween = (from: MapPoint, to: MapPoint) =>
  Math.hypot(to.x - from.x, to.z - from.z);

/** Sides that meet share a point, so no ray slips between them. */
export function lineThrough(points: MapPoint[], thickness: number): MapOutline[] {
  const sides: MapOutline[] = [];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    if (distanceBetween(from, to) > 1e-9) sides.push(boxBetween(from, to, thickness));
  }
  return sides;
}

/** A box with round ends. */
export function capsule(
  centre: MapPoint,
  halfX: number,
  halfZ: number,
  angle: number,
): MapOutline[] {
  if (halfZ > halfX) return capsule(centre, halfZ, halfX, angle + Math.PI / 2);
  const reach = halfX - halfZ;
  const ends = [-reach, reach].map((along): MapOutline => ({
    shape: 'circle',
    x: centre.x + along * Math.cos(angle),
    z: centre.z + along * Math.sin(angle),
    radius: halfZ,
  }));
  return [{ shape: 'box', ...centre, halfX: reach, halfZ, angle }, ...ends];
}

/** The outline moved by `shift`, and no thinner than a level allows. */
export function blockerOf(
  outline: MapOutline,
  shift: MapPoint,
  traits: MapBlockerTraits,
): MapBlocker {
  const [x, z] = [outline.x + shift.x, outline.z + shift.z];
  const least = THINNEST / 2;
  if (outline.shape === 'circle')
    return { shape: 'circle', x, z, radius: Math.max(outline.radius, least), ...traits };
  const [halfX, halfZ] = [Math.max(outline.halfX, least), Math.max(outline.halfZ, least)];
  // Adding zero turns -0 into 0, as saving the level would.
  return { shape: 'box', x, z, halfX, halfZ, angle: outline.angle + 0, ...traits };
}
