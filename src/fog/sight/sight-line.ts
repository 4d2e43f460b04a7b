import type { BlockerGrid } from './blocker-grid.js';
import { type BlockerStore, STOPS_EXPLORATION } from './blocker-store.js';
import { NO_ENTRY } from './cell-lists.js';
import { ANY_PART, Crossing, FIRST_PART, LAST_PART } from './crossing.js';
import { END_SKINS, ROUNDING, SKIN, SKIN_PER_UNIT } from './tolerance.js';
import { reject } from '../checks.js';
import type { Vec3 } from '../types.js';
import {
  RECORD,
  CENTRE_X,
  CENTRE_Z,
  HALF_X,
  HALF_Z,
  COS,
  SIN,
  MIN_Y,
  MAX_Y,
} from '../shapes/shape.js';

/** Walking this many cells costs about as much as testing one blocker. */
const CELLS_PER_TEST = 4;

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
  /** 0 or 1. */
  private eyeIsAtEnd = 0;
  private readonly crossing: Crossing;

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.crossing = new Crossing(store);
  }

  set(from: Vec3, to: Vec3): void {
    // Sorting the ends gives exactly the same answer from both directions.
    const { x: fromX, y: fromY, z: fromZ } = from;
    const { x: toX, y: toY, z: toZ } = to;
    let isReversed = +(fromZ > toZ);
    if (fromZ === toZ) isReversed = +(fromX === toX ? fromY > toY : fromX > toX);
    // A branch here would be guessed wrongly for every other line. These products are exact.
    const isForward = 1 - isReversed;
    const { crossing } = this;
    this.eyeIsAtEnd = isReversed;
    crossing.startX = fromX * isForward + toX * isReversed;
    crossing.startY = fromY * isForward + toY * isReversed;
    crossing.startZ = fromZ * isForward + toZ * isReversed;
    crossing.stepX = (toX - fromX) * (isForward - isReversed);
    crossing.stepY = (toY - fromY) * (isForward - isReversed);
    crossing.stepZ = Math.abs(toZ - fromZ);
    const groundSquared = crossing.stepX * crossing.stepX + crossing.stepZ * crossing.stepZ;
    crossing.stepLength = Math.sqrt(groundSquared);
    this.length = Math.sqrt(groundSquared + crossing.stepY * crossing.stepY);

    const magnitude =
      Math.abs(crossing.startX) +
      Math.abs(crossing.startY) +
      Math.abs(crossing.startZ) +
      this.length;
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
    const { cellsPerUnit, usedLevels } = this.grid;
    const { slotCount } = this.store;
    const isLong = this.crossing.stepLength * cellsPerUnit[0] > CELLS_PER_TEST * slotCount;
    if (isLong || slotCount === 1) return this.clearsEverything();
    for (let level = 0; usedLevels >> level !== 0; level++) {
      if (((usedLevels >> level) & 1) !== 0 && !this.clearsLevel(level)) return false;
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

  /**
   * Walks the cells under the line, which never runs toward -Z. Most of a line's time goes on
   * branches that the processor guesses wrongly, so choices are made by arithmetic where they can.
   */
  private clearsLevel(level: number): boolean {
    const { grid } = this;
    const { heads, entries } = grid.lists;
    const { records, padding } = this.store;
    const { startX, startY, startZ, stepX, stepY, stepZ, stepLength } = this.crossing;
    const growth = padding + ROUNDING;
    const lowest = startY + (stepY - Math.abs(stepY)) / 2 - growth;
    const highest = startY + (stepY + Math.abs(stepY)) / 2 + growth;
    const middleX = startX + stepX / 2;
    const middleZ = startZ + stepZ / 2;
    const halfSquared = (stepLength * stepLength) / 2;

    const scale = grid.cellsPerUnit[level];
    const column = Math.floor(startX * scale);
    const row = Math.floor(startZ * scale);
    const columns = Math.abs(Math.floor((startX + stepX) * scale) - column);
    const rows = Math.floor((startZ + stepZ) * scale) - row;
    const goesEast = +(stepX >= 0);
    const speedX = Math.abs(stepX);
    const { rowStride } = grid;
    const columnStride = 2 * goesEast - 1;
    let bucket = grid.bucketOf(level, column | 0, row | 0);
    // Below 0 when the line reaches the next column before the next row.
    let lead =
      Math.abs(column + goesEast - startX * scale) * stepZ - (row + 1 - startZ * scale) * speedX;

    let nextHead = heads[bucket];
    for (let left = (columns + rows) | 0; left >= 0; left--) {
      // The next cell is fetched from memory while this one's blockers are tested.
      const head = nextHead;
      const isAcross = +(lead < 0);
      lead += isAcross * stepZ - (1 - isAcross) * speedX;
      bucket = (bucket + rowStride + ((columnStride - rowStride) & -isAcross)) & (heads.length - 1);
      nextHead = heads[bucket];
      for (let entry = head; entry !== NO_ENTRY; entry = entries[entry + 1]) {
        const slot = entries[entry];
        const at = slot * RECORD;
        const offsetX = records[at + CENTRE_X] - middleX;
        const offsetZ = records[at + CENTRE_Z] - middleZ;
        const halfX = records[at + HALF_X] + growth;
        const halfZ = records[at + HALF_Z] + growth;
        const cos = records[at + COS];
        const sin = records[at + SIN];
        const alongX = Math.abs(stepX * cos + stepZ * sin);
        const alongZ = Math.abs(stepZ * cos - stepX * sin);
        // Most blockers lie beside the line, beyond its ends, or above or below it.
        const mayBlock =
          +(Math.abs(offsetX * stepZ - offsetZ * stepX) <= halfX * alongZ + halfZ * alongX) &
          +(
            Math.abs(offsetX * stepX + offsetZ * stepZ) <=
            halfX * alongX + halfZ * alongZ + halfSquared
          ) &
          +(records[at + MIN_Y] <= highest) &
          +(records[at + MAX_Y] >= lowest);
        if (mayBlock && this.endsAt(slot)) return false;
      }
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
    // Most lines are within the blocker's heights from end to end.
    const isWithin = +(below <= 0) & +(below <= stepY) & +(above >= 0) & +(above >= stepY);
    if (!isWithin) {
      if (stepY === 0) return false;
      enter = Math.max(enter, (stepY > 0 ? below : above) / stepY);
      exit = Math.min(exit, (stepY > 0 ? above : below) / stepY);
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
