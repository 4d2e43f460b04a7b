import { type BlockerGrid, CELLS_PER_UNIT, NO_ENTRY } from './blocker-grid.js';
import { type BlockerStore, STOPS_EXPLORATION } from './blocker-store.js';
import { ANY_PART, Crossing, FIRST_PART, LAST_PART } from './crossing.js';
import { END_SKINS, ROUNDING, SKIN, SKIN_PER_UNIT } from './tolerance.js';
import { reject } from '../checks.js';
import type { Vec3 } from '../types.js';
import { RECORD, CENTRE_X, CENTRE_Z, HALF_X, HALF_Z, MIN_Y, MAX_Y } from '../shapes/shape.js';

/** Tests one 3D segment against the blockers. A position along it is a fraction from 0 to 1. */
export class SightLine {
  length = 0.5;
  skin = 0.5;
  /** After `isClear` was false: the slot of a blocker that is in the way. */
  blocker = 0;
  /** After `findNearest` was true: how far that blocker is from the eye. */
  distance = 0.5;
  /** If true, it meets the blockers that stop exploration, and not those that stop sight. */
  isExploring = false;
  /** The part of the line that is tested. */
  private first = 0.5;
  private last = 0.5;
  private ignored = new Int32Array(4);
  private ignoredCount = 0;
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
    this.first = isPoint ? 0 : endLength / this.length;
    this.last = 1 - this.first;
    crossing.wanted = ANY_PART;
    this.ignoredCount = 0;
  }

  /** Leaves these blockers out until the next `set`. */
  ignore(ids: number | readonly number[]): void {
    if (typeof ids === 'number') {
      this.ignored[0] = this.store.slotOf(ids, 'ignore');
      this.ignoredCount = 1;
      return;
    }
    if (!Array.isArray(ids)) reject('ignore', 'an id or an array of ids', ids);
    if (this.ignored.length < ids.length) this.ignored = new Int32Array(2 * ids.length);
    for (let index = 0; index < ids.length; index++) {
      this.ignored[index] = this.store.slotOf(ids[index], 'ignore');
    }
    this.ignoredCount = ids.length;
  }

  /** Sets `blocker` and `distance` for the blocker nearest to the eye. It uses the line up. */
  findNearest(): boolean {
    this.crossing.wanted = this.eyeIsAtEnd ? LAST_PART : FIRST_PART;
    this.distance = Infinity;
    this.isClear();
    // The tested part starts a hair's breadth from the eye.
    if (this.distance <= 2 * this.skin * END_SKINS) this.distance = 0;
    return this.distance !== Infinity;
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
      if (this.endsAt(this.grid.gathered[index])) return false;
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
          if (this.endsAt(entries[entry])) return false;
        }
      }
      enterColumn = leaveColumn;
    }
    return true;
  }

  /** Tests one blocker, and returns whether that ends the search. */
  private endsAt(slot: number): boolean {
    for (let index = 0; index < this.ignoredCount; index++) {
      if (this.ignored[index] === slot) return false;
    }
    if (!this.isBlockedBy(slot)) return false;
    const isAnyEnough = this.crossing.wanted === ANY_PART;
    if (isAnyEnough) this.blocker = slot;
    else this.keepIfNearest(slot);
    return isAnyEnough;
  }

  /** Of two that are equally near it keeps the lower slot, so that the grid's order has no say. */
  private keepIfNearest(slot: number): void {
    const { enter, exit } = this.crossing;
    const distance = (this.eyeIsAtEnd ? 1 - exit : enter) * this.length;
    if (distance === this.distance && slot > this.blocker) return;
    this.distance = distance;
    this.blocker = slot;
    if (this.eyeIsAtEnd) this.first = exit;
    else this.last = enter;
  }

  /** It does not ask whether the blocker is active. */
  isBlockedBy(slot: number): boolean {
    const { crossing, store } = this;
    const { stepY } = crossing;
    const below = store.records[slot * RECORD + MIN_Y] - crossing.growth - crossing.startY;
    const above = store.records[slot * RECORD + MAX_Y] + crossing.growth - crossing.startY;
    let enter = this.first;
    let exit = this.last;
    if (stepY !== 0) {
      enter = Math.max(enter, (stepY > 0 ? below : above) / stepY);
      exit = Math.min(exit, (stepY > 0 ? above : below) / stepY);
    } else if (below > 0 || above < 0) {
      return false;
    }
    if (this.isExploring) {
      if ((store.flags[slot] & STOPS_EXPLORATION) === 0) return false;
    } else if (store.seeThroughCount > 0 && store.seeThroughWithin[slot] > 0) {
      const seenThrough = store.seeThroughWithin[slot] / this.length;
      if (this.eyeIsAtEnd) exit = Math.min(exit, 1 - seenThrough);
      else enter = Math.max(enter, seenThrough);
    }
    if (enter > exit) return false;
    crossing.enter = enter;
    crossing.exit = exit;
    return crossing.clipTo(slot);
  }
}
