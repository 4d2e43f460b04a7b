import { type BlockerGrid, CELLS_PER_UNIT, NO_ENTRY } from './blocker-grid.js';
import type { BlockerStore } from './blocker-store.js';
import { Crossing } from './crossing.js';
import { END_SKINS, SKIN, SKIN_PER_UNIT } from './tolerance.js';
import type { Vec3 } from '../types.js';
import { RECORD, CENTRE_X, CENTRE_Z, HALF_X, HALF_Z, MIN_Y, MAX_Y } from '../shapes/shape.js';

/** World units. Widens the quick test, so that its rounding never skips a blocker. */
const ROUNDING = 1e-4;

/** Tests one 3D segment against the blockers. A position along it is a fraction from 0 to 1. */
export class SightLine {
  length = 0.5;
  skin = 0.5;
  /** After `isClear` was false: the slot of a blocker that is in the way. */
  blocker = 0;
  private endMargin = 0.5;
  private eyeIsAtEnd = false;
  private readonly crossing: Crossing;

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.crossing = new Crossing(store);
  }

  set(from: Vec3, to: Vec3): void {
    // Sorting the ends gives exactly the same answer from both directions.
    let isReversed = from.z > to.z;
    if (from.z === to.z) isReversed = from.x === to.x ? from.y > to.y : from.x > to.x;
    const start = isReversed ? to : from;
    const end = isReversed ? from : to;
    const { crossing } = this;
    this.eyeIsAtEnd = isReversed;
    crossing.startX = start.x;
    crossing.startY = start.y;
    crossing.startZ = start.z;
    crossing.stepX = end.x - start.x;
    crossing.stepY = end.y - start.y;
    crossing.stepZ = end.z - start.z;
    const groundSquared = crossing.stepX * crossing.stepX + crossing.stepZ * crossing.stepZ;
    crossing.stepLength = Math.sqrt(groundSquared);
    this.length = Math.sqrt(groundSquared + crossing.stepY * crossing.stepY);

    const magnitude = Math.abs(start.x) + Math.abs(start.y) + Math.abs(start.z) + this.length;
    this.skin = SKIN + magnitude * SKIN_PER_UNIT;
    const endLength = this.skin * END_SKINS;
    // A very short line counts as a point, and is blocked only when it is truly inside.
    const isPoint = this.length <= 2 * endLength;
    crossing.growth = this.store.padding + (isPoint ? -this.skin : this.skin);
    this.endMargin = isPoint ? 0 : endLength / this.length;
  }

  isClear(): boolean {
    const { grid } = this;
    if (this.crossing.stepLength * CELLS_PER_UNIT[0] > grid.heads.length)
      return this.clearsEverything();
    for (let level = 0; grid.usedLevels >> level !== 0; level++) {
      if (((grid.usedLevels >> level) & 1) !== 0 && !this.clearsLevel(level)) return false;
    }
    return true;
  }

  private clearsEverything(): boolean {
    const count = this.grid.gatherAll();
    for (let index = 0; index < count; index++) {
      if (this.isBlockedBy(this.grid.gathered[index])) return false;
    }
    return true;
  }

  /** Walks the cells under the line, a row at a time. The line never runs toward -Z. */
  private clearsLevel(level: number): boolean {
    const { grid } = this;
    const { startX, startZ, stepX, stepZ, stepLength } = this.crossing;
    const { heads, entries } = grid;
    const { records } = this.store;
    const scale = CELLS_PER_UNIT[level];
    const lastRow = Math.floor((startZ + stepZ) * scale) | 0;
    const columnsPerRow = stepX / stepZ;
    const slack = 2 * (this.store.padding + this.skin) + ROUNDING;

    let enterColumn = Math.floor(startX * scale) | 0;
    for (let row = Math.floor(startZ * scale) | 0; row <= lastRow; row++) {
      const leaveX =
        row === lastRow
          ? (startX + stepX) * scale
          : startX * scale + Math.min(row + 1 - startZ * scale, stepZ * scale) * columnsPerRow;
      const leaveColumn = Math.floor(leaveX) | 0;
      const right = Math.max(enterColumn, leaveColumn);
      for (let column = Math.min(enterColumn, leaveColumn); column <= right; column++) {
        let entry = heads[grid.bucketOf(level, column, row)];
        for (; entry !== NO_ENTRY; entry = entries[entry + 1]) {
          const at = entries[entry] * RECORD;
          const offsetX = records[at + CENTRE_X] - startX;
          const offsetZ = records[at + CENTRE_Z] - startZ;
          // Most blockers lie well to one side of the line, and need no exact test.
          const reach = records[at + HALF_X] + records[at + HALF_Z] + slack;
          if (Math.abs(offsetX * stepZ - offsetZ * stepX) > reach * stepLength) continue;
          if (this.isBlockedBy(entries[entry])) return false;
        }
      }
      enterColumn = leaveColumn;
    }
    return true;
  }

  /** It does not ask whether the blocker is active. */
  isBlockedBy(slot: number): boolean {
    const { crossing, store } = this;
    const { stepY } = crossing;
    const below = store.records[slot * RECORD + MIN_Y] - crossing.growth - crossing.startY;
    const above = store.records[slot * RECORD + MAX_Y] + crossing.growth - crossing.startY;
    crossing.enter = this.endMargin;
    crossing.exit = 1 - this.endMargin;
    if (stepY !== 0) {
      crossing.enter = Math.max(crossing.enter, (stepY > 0 ? below : above) / stepY);
      crossing.exit = Math.min(crossing.exit, (stepY > 0 ? above : below) / stepY);
    } else if (below > 0 || above < 0) {
      return false;
    }
    if (!crossing.clipTo(slot)) return false;
    this.blocker = slot;
    if (store.seeThroughCount === 0) return true;
    const farthestFromEye = (this.eyeIsAtEnd ? 1 - crossing.enter : crossing.exit) * this.length;
    return farthestFromEye >= store.seeThroughWithin[slot];
  }
}
