import type { MapPoint } from '../types.js';

/** In a canvas's order: (x, y) goes to (a x + c y + e, b x + d y + f). */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const moved = (x: number, y: number): Affine => [1, 0, 0, 1, x, y];
export const scaled = (x: number, y = x): Affine => [x, 0, 0, y, 0, 0];

/** Clockwise on a screen, which is from +X toward +Z on the ground. */
export function turned(radians: number): Affine {
  const [cosine, sine] = [Math.cos(radians), Math.sin(radians)];
  return [cosine, sine, -sine, cosine, 0, 0];
}

/** The last is applied first. */
export function chain(...steps: Affine[]): Affine {
  return steps.reduce((outer, inner) => [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ]);
}

export const withoutMove = ([a, b, c, d]: Affine): Affine => [a, b, c, d, 0, 0];

export function apply(matrix: Affine, x: number, y: number): MapPoint {
  return {
    x: matrix[0] * x + matrix[2] * y + matrix[4],
    z: matrix[1] * x + matrix[3] * y + matrix[5],
  };
}
