import type { BlockerStore } from './blocker-store.js';
import { CENTRE_X, CENTRE_Z, COS, HALF_X, HALF_Z, RECORD, SIN } from './blocker-store.js';

/** Added to a step, it changes only one of 0, which would make 0 × ∞ in a slab test. */
const TINY = 1e-150;

/**
 * Where a line over the ground is inside a footprint. The line lives in fields, since passing
 * doubles to a method would allocate. Positions along it are multiples of the step.
 */
export class Crossing {
  startX = 0.5;
  startZ = 0.5;
  stepX = 0.5;
  stepZ = 0.5;
  stepLength = 0.5;
  /** World units added to the footprint on every side. */
  growth = 0.5;
  enter = 0.5;
  exit = 0.5;

  constructor(private readonly store: BlockerStore) {}

  /** Narrows [enter, exit] to the footprint, and tells whether anything is left. */
  clipTo(slot: number): boolean {
    const { records } = this.store;
    const { growth, stepX, stepZ } = this;
    const at = slot * RECORD;
    const offsetX = records[at + CENTRE_X] - this.startX;
    const offsetZ = records[at + CENTRE_Z] - this.startZ;
    const halfX = records[at + HALF_X] + growth;

    if (records[at + HALF_Z] >= 0) {
      const halfZ = records[at + HALF_Z] + growth;
      const cos = records[at + COS];
      const sin = records[at + SIN];
      const perX = 1 / (stepX * cos + stepZ * sin + TINY);
      const perZ = 1 / (stepZ * cos - stepX * sin + TINY);
      const middleX = (offsetX * cos + offsetZ * sin) * perX;
      const middleZ = (offsetZ * cos - offsetX * sin) * perZ;
      const spanX = halfX * Math.abs(perX);
      const spanZ = halfZ * Math.abs(perZ);
      this.enter = Math.max(this.enter, middleX - spanX, middleZ - spanZ);
      this.exit = Math.min(this.exit, middleX + spanX, middleZ + spanZ);
    } else if (this.stepLength > TINY) {
      const perLength = 1 / this.stepLength;
      const aside = (offsetX * stepZ - offsetZ * stepX) * perLength;
      if (Math.abs(aside) > halfX) return false;
      const along = (offsetX * stepX + offsetZ * stepZ) * perLength;
      const halfChord = Math.sqrt(halfX * halfX - aside * aside);
      this.enter = Math.max(this.enter, (along - halfChord) * perLength);
      this.exit = Math.min(this.exit, (along + halfChord) * perLength);
    } else if (Math.sqrt(offsetX * offsetX + offsetZ * offsetZ) > halfX) {
      return false;
    }
    return this.enter <= this.exit;
  }
}
