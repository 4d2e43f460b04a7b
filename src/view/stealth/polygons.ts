// Flat geometry on the ground.
import type { Point, Rectangle } from '../../world/level.js';

export type Segment = [from: Point, to: Point];
/** One side of a straight line: it is 0 on the line, and grows evenly into that side. */
export type HalfPlane = (point: Point) => number;

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  z: from.z + (to.z - from.z) * share,
});

/** The sides of a polygon that is given as x0, z0, x1, z1 and so on. */
export function sidesOf(outline: number[]): Segment[] {
  const sides: Segment[] = [];
  for (let at = 0; at < outline.length; at += 2) {
    const next = (at + 2) % outline.length;
    sides.push([
      { x: outline[at], z: outline[at + 1] },
      { x: outline[next], z: outline[next + 1] },
    ]);
  }
  return sides;
}

/** Where a segment enters or leaves the half-plane, if it does. */
export function crossingOf([from, to]: Segment, depthOf: HalfPlane): Point | undefined {
  const [start, end] = [depthOf(from), depthOf(to)];
  return start >= 0 === end >= 0 ? undefined : between(from, to, start / (start - end));
}

/** The part of a convex polygon that is in the half-plane. */
function clip(corners: Point[], depthOf: HalfPlane): Point[] {
  const kept: Point[] = [];
  corners.forEach((corner, index) => {
    if (depthOf(corner) >= 0) kept.push(corner);
    const crossing = crossingOf([corner, corners[(index + 1) % corners.length]], depthOf);
    if (crossing) kept.push(crossing);
  });
  return kept;
}

export function clipToRectangle(corners: Point[], { minX, minZ, maxX, maxZ }: Rectangle): Point[] {
  const borders: HalfPlane[] = [
    ({ x }) => x - minX,
    ({ x }) => maxX - x,
    ({ z }) => z - minZ,
    ({ z }) => maxZ - z,
  ];
  return borders.reduce(clip, corners);
}

export function boundsOf(corners: Point[], bounds: Rectangle): Rectangle {
  bounds.minX = bounds.minZ = Infinity;
  bounds.maxX = bounds.maxZ = -Infinity;
  for (const { x, z } of corners) {
    bounds.minX = Math.min(bounds.minX, x);
    bounds.minZ = Math.min(bounds.minZ, z);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.maxZ = Math.max(bounds.maxZ, z);
  }
  return bounds;
}

export const overlaps = (one: Rectangle, other: Rectangle) =>
  one.minX < other.maxX && other.minX < one.maxX && one.minZ < other.maxZ && other.minZ < one.maxZ;

export const encloses = (outer: Rectangle, inner: Rectangle) =>
  outer.minX <= inner.minX &&
  outer.minZ <= inner.minZ &&
  outer.maxX >= inner.maxX &&
  outer.maxZ >= inner.maxZ;
