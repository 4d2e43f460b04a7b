import type { Curves } from '../outline/curves.js';
import type { Crossing } from '../sight/crossing.js';
import type { RayCaster } from '../sight/ray-caster.js';
import type { RayDepths } from '../sight/ray-depths.js';
import type { Slicer } from '../surfaces/slicer.js';
import type { Blocker, BlockerChanges } from '../types.js';

/** The exact geometry of a blocker. What runs inside a query must not allocate. */
export type Shape = Upright | Surface;

/**
 * A convex footprint, from one height to another. It needs only the blocker's record, which starts
 * at `at` in `records`, so one object serves all blockers of its kind.
 */
export interface Upright {
  /** The `shape` field of its blockers. */
  readonly name: Blocker['shape'];
  readonly isSurface: false;
  /** Narrows `line.enter` and `line.exit` to the part inside the shape. False if none is left. */
  clip(line: Crossing, records: Float64Array, at: number): boolean;
  /** Shortens the level rays round an eye. If it returns false, each is tested with `clip`. */
  castRays(caster: RayCaster, records: Float64Array, at: number, out: Float32Array): boolean;
  /** Adds the part of each of those rays that is inside it. It may return false in the same way. */
  addStretches(caster: RayCaster, records: Float64Array, at: number, out: RayDepths): boolean;
  /** Adds every side of the footprint for an outline, measured from the eye. */
  addSides(curves: Curves, records: Float64Array, at: number): void;
}

/** Triangles. Each blocker has an object of its own, which never changes. */
export interface Surface {
  readonly name: 'mesh' | 'terrain';
  readonly isSurface: true;
  /** False if it has no inside, so that a line leaves it where it enters. */
  readonly isSolid: boolean;
  /** A line may meet it many times. It narrows the line to the part that `line.wanted` names. */
  clip(line: Crossing): boolean;
  buriesEye(caster: RayCaster): boolean;
  /** Gives the slicer every triangle that its eye may see. */
  slice(slicer: Slicer): void;
  /** What `SightWorld.move` changes. */
  changesToMove(x: number, z: number): BlockerChanges;
}

/** A blocker's shape, and the upright box that holds it. The grid and the queries cull by that box. */
export interface BoundedShape<Kind = Shape> {
  shape: Kind;
  x: number;
  z: number;
  halfX: number;
  halfZ: number;
  /** Of the box's angle. */
  cos: number;
  sin: number;
  minY: number;
  maxY: number;
}

/** How to read one shape of blocker. */
export interface ShapeReader<Fields, Kind = Shape> {
  /** The names of its own fields. */
  fields: readonly (keyof Fields & string)[];
  /** Checks the fields, and throws if one is wrong. */
  read(blocker: Fields): BoundedShape;
  /** The same, for a blocker that keeps whatever `changes` leaves out. */
  change(old: BoundedShape<Kind>, changes: Partial<Fields>): BoundedShape;
}

// A record stores that box, without padding, as eight doubles: one cache line.
export const RECORD = 8;
export const CENTRE_X = 0;
export const CENTRE_Z = 1;
export const HALF_X = 2;
export const HALF_Z = 3;
export const COS = 4;
export const SIN = 5;
export const MIN_Y = 6;
export const MAX_Y = 7;
