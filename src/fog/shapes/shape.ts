import type { Curves } from '../outline/curves.js';
import type { Crossing } from '../sight/crossing.js';
import type { RayCaster } from '../sight/ray-caster.js';
import type { Blocker } from '../types.js';

/**
 * The exact geometry of a blocker. These methods run inside queries, so they must not allocate.
 * `at` is where the blocker's record starts in `records`. Simple shapes need only that record, so
 * one object serves all their blockers. A shape with more data makes an object for each blocker.
 */
export interface Shape {
  /** The `shape` field of its blockers. */
  readonly name: Blocker['shape'];
  /** Narrows `line.enter` and `line.exit` to the part inside the shape. False if none is left. */
  clip(line: Crossing, records: Float64Array, at: number): boolean;
  /**
   * An optional fast way to shorten the level rays round an eye. When it is missing or returns
   * false, each ray is tested with `clip`.
   */
  castRays?(caster: RayCaster, records: Float64Array, at: number, out: Float32Array): boolean;
  /** Adds every side of the footprint for an outline, measured from the eye. */
  addSides(curves: Curves, records: Float64Array, at: number): void;
}

/** A blocker's shape, and the upright box that holds it. The grid and the queries cull by that box. */
export interface BoundedShape {
  shape: Shape;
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
export interface ShapeReader<Fields> {
  /** The names of its own fields. */
  fields: readonly (keyof Fields & string)[];
  /** Checks the fields, and throws if one is wrong. */
  read(blocker: Fields): BoundedShape;
  /** The same, for a blocker that keeps whatever `changes` leaves out. */
  change(old: BoundedShape, changes: Partial<Fields>): BoundedShape;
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
