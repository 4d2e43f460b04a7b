import { RECORD } from '../shapes/shape.js';
import type { BlockerStore } from './blocker-store.js';

/** Added to a step before dividing by it. It changes only a step of 0, which would give 0 × ∞. */
export const TINY = 1e-150;

/** Which part is wanted of a line that meets a mesh or a terrain more than once. */
export const FIRST_PART = 0;
export const LAST_PART = 1;
/** The fastest, which only tells whether there is one. */
export const ANY_PART = 2;

/**
 * Finds the part of a line that is inside a blocker. The numbers are fields, not arguments, because
 * V8 allocates when it passes a non-integer to a function that it has not inlined. They start as
 * non-integers so that V8 stores them as doubles. The other hot classes of the library do the same.
 */
export class Crossing {
  startX = 0.5;
  startY = 0.5;
  startZ = 0.5;
  stepX = 0.5;
  stepY = 0.5;
  stepZ = 0.5;
  /** The length of the step in the XZ plane. */
  stepLength = 0.5;
  /** World units added to the shape on every side. */
  growth = 0.5;
  /** The part of the line to test, as multiples of the step. It is within the blocker's heights. */
  enter = 0.5;
  exit = 0.5;
  wanted = FIRST_PART;

  constructor(private readonly store: BlockerStore) {}

  /** Narrows `enter` and `exit` to the blocker. Returns false if no part of the line is left. */
  clipTo(slot: number): boolean {
    const { shapes, records } = this.store;
    return shapes[slot].clip(this, records, slot * RECORD);
  }
}
