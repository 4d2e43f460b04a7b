import type { BlockerStore } from './blocker-store.js';
import { nextCapacity, resized } from '../typed-arrays.js';
import { type Area, emptyArea } from '../types.js';

/** Cell sizes in world units. The last holds the largest blocker that the checks let through. */
const LEVEL_COUNT = 11;
export const CELLS_PER_UNIT = Float64Array.from(
  { length: LEVEL_COUNT },
  (_, level) => 1 / (4 * (1 << (3 * level))),
);

/** A blocker that would cover more cells goes up a level, so a long wall costs no more memory. */
const MAX_CELLS_PER_BLOCKER = 9;
/** World units. Wider than any skin, so that rounding at a cell's edge loses no blocker. */
const MARGIN = 1e-4;
/** With fewer blockers than this, the lists fit in the processor's cache in any order. */
const FIRST_TIDY_SIZE = 1024;
const LEVEL_OFFSET = 7919;
const GOLDEN_FRACTION = 0.6180339887498949;
export const NO_ENTRY = -1;

/**
 * Finds the active blockers near a place: uniform grids of growing cell size, hashed into one
 * table of linked lists, so that the world has no bounds.
 */
export class BlockerGrid {
  /** First entry of each bucket. */
  heads = new Int32Array(0);
  /** Pairs of (slot, next entry). */
  entries = new Int32Array(64);
  /** Bit n is set while level n holds a blocker. */
  usedLevels = 0;
  /** How many blockers are in the grid. */
  size = 0;
  /** The slots that `gather` found. */
  gathered = new Int32Array(64);

  private rowStride = 1;
  private entriesEnd = 0;
  private freeEntry = NO_ENTRY;
  private entryCount = 0;
  private nextTidySize = 0;
  private readonly blockersPerLevel = new Int32Array(LEVEL_COUNT);
  private gatheredIn = new Uint32Array(0);
  private gathering = 0;
  private pending = new Int32Array(0);
  private readonly bounds = emptyArea();
  private readonly cells = { level: 0, left: 0, right: 0, top: 0, bottom: 0 };

  constructor(private readonly store: BlockerStore) {
    this.rebuild(256);
  }

  bucketOf(level: number, column: number, row: number): number {
    const key = column + Math.imul(row, this.rowStride) + level * LEVEL_OFFSET;
    return key & (this.heads.length - 1);
  }

  /** Call once the slot is marked active. */
  insert(slot: number): void {
    if (this.gatheredIn.length <= slot) {
      this.gatheredIn = resized(this.gatheredIn, this.store.flags.length);
    }
    this.link(slot);
    const isCrowded = this.entryCount > this.heads.length && this.heads.length < 2 * this.size;
    if (isCrowded) this.rebuild(this.heads.length * 2);
    else if (this.size > this.nextTidySize) this.tidy();
  }

  /** Call before the slot's record changes. */
  remove(slot: number): void {
    const { level, left, right, top, bottom } = this.cellsOf(slot);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        this.unlink(this.bucketOf(level, column, row), slot);
      }
    }
    this.size--;
    if (--this.blockersPerLevel[level] === 0) this.usedLevels &= ~(1 << level);
  }

  rebuild(bucketCount = this.heads.length): void {
    this.heads = new Int32Array(bucketCount).fill(NO_ENTRY);
    this.pending = new Int32Array(bucketCount);
    // A stride in the golden ratio keeps the cells of one bucket far apart, on a map of any shape.
    this.rowStride = Math.round(bucketCount * GOLDEN_FRACTION) | 1;
    this.entriesEnd = this.entryCount = this.size = this.usedLevels = 0;
    this.freeEntry = NO_ENTRY;
    this.blockersPerLevel.fill(0);
    for (let slot = 0; slot < this.store.slotCount; slot++) {
      if (this.store.isActive(slot)) this.link(slot);
    }
    this.tidy();
  }

  /** Lists in `gathered`, once each, at least the blockers that touch the area. Returns the count. */
  gather(area: Area): number {
    const cellsAcross = (area.maxX - area.minX) * CELLS_PER_UNIT[0];
    const cellsDown = (area.maxZ - area.minZ) * CELLS_PER_UNIT[0];
    if ((cellsAcross + 2) * (cellsDown + 2) >= this.pending.length) return this.gatherAll();

    // V8 stores only small integers without allocating.
    if (++this.gathering === 1 << 30) {
      this.gatheredIn.fill(0);
      this.gathering = 1;
    }
    const { entries, gathered, gatheredIn, gathering, pending } = this;
    let count = 0;
    for (let level = 0; this.usedLevels >> level !== 0; level++) {
      if (((this.usedLevels >> level) & 1) === 0) continue;
      // All lists are walked in step and without branches, so that their cache misses overlap.
      for (let lists = this.findLists(level, area); lists > 0;) {
        let unfinished = 0;
        for (let list = 0; list < lists; list++) {
          const slot = entries[pending[list]];
          const next = entries[pending[list] + 1];
          gathered[count] = slot;
          count += +(gatheredIn[slot] !== gathering);
          gatheredIn[slot] = gathering;
          pending[unfinished] = next;
          unfinished += +(next !== NO_ENTRY);
        }
        lists = unfinished;
      }
    }
    return count;
  }

  /** For a query so large that visiting its cells would cost more than testing everything. */
  gatherAll(): number {
    let count = 0;
    for (let slot = 0; slot < this.store.slotCount; slot++) {
      if (this.store.isActive(slot)) this.gathered[count++] = slot;
    }
    return count;
  }

  /** Lays the lists out in the order of their cells, so that a query reads few pages of memory. */
  private tidy(): void {
    const { heads, entries } = this;
    const tidied = new Int32Array(entries.length);
    let end = 0;
    for (let bucket = 0; bucket < heads.length; bucket++) {
      let entry = heads[bucket];
      if (entry !== NO_ENTRY) heads[bucket] = end;
      for (; entry !== NO_ENTRY; end += 2) {
        tidied[end] = entries[entry];
        entry = entries[entry + 1];
        tidied[end + 1] = entry === NO_ENTRY ? NO_ENTRY : end + 2;
      }
    }
    this.entries = tidied;
    this.entriesEnd = end;
    this.freeEntry = NO_ENTRY;
    this.nextTidySize = Math.max(FIRST_TIDY_SIZE, this.size + (this.size >> 3));
  }

  /** Puts in `pending` the first entry of each occupied cell under the area. Returns the count. */
  private findLists(level: number, area: Area): number {
    const { heads, pending } = this;
    const scale = CELLS_PER_UNIT[level];
    const left = Math.floor(area.minX * scale) | 0;
    const right = Math.floor(area.maxX * scale) | 0;
    const bottom = Math.floor(area.maxZ * scale) | 0;
    let count = 0;
    for (let row = Math.floor(area.minZ * scale) | 0; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const head = heads[this.bucketOf(level, column, row)];
        pending[count] = head;
        count += +(head !== NO_ENTRY);
      }
    }
    return count;
  }

  private cellsOf(slot: number): typeof this.cells {
    const { bounds, cells } = this;
    this.store.boundsOf(slot, bounds);
    for (let level = 0; level < LEVEL_COUNT; level++) {
      const scale = CELLS_PER_UNIT[level];
      const left = Math.floor((bounds.minX - MARGIN) * scale);
      const right = Math.floor((bounds.maxX + MARGIN) * scale);
      const top = Math.floor((bounds.minZ - MARGIN) * scale);
      const bottom = Math.floor((bounds.maxZ + MARGIN) * scale);
      if ((right - left + 1) * (bottom - top + 1) > MAX_CELLS_PER_BLOCKER) continue;
      cells.level = level;
      cells.left = left | 0;
      cells.right = right | 0;
      cells.top = top | 0;
      cells.bottom = bottom | 0;
      break;
    }
    return cells;
  }

  private link(slot: number): void {
    const { level, left, right, top, bottom } = this.cellsOf(slot);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const bucket = this.bucketOf(level, column, row);
        const entry = this.takeEntry();
        this.entries[entry] = slot;
        this.entries[entry + 1] = this.heads[bucket];
        this.heads[bucket] = entry;
      }
    }
    this.blockersPerLevel[level]++;
    this.usedLevels |= 1 << level;
    if (++this.size >= this.gathered.length) {
      this.gathered = new Int32Array(nextCapacity(this.size));
    }
  }

  private takeEntry(): number {
    this.entryCount++;
    if (this.freeEntry !== NO_ENTRY) {
      const entry = this.freeEntry;
      this.freeEntry = this.entries[entry + 1];
      return entry;
    }
    if (this.entriesEnd === this.entries.length) {
      this.entries = resized(this.entries, 2 * nextCapacity(this.entriesEnd / 2));
    }
    this.entriesEnd += 2;
    return this.entriesEnd - 2;
  }

  private unlink(bucket: number, slot: number): void {
    const { entries } = this;
    let previous = NO_ENTRY;
    let entry = this.heads[bucket];
    while (entries[entry] !== slot) {
      previous = entry;
      entry = entries[entry + 1];
    }
    if (previous === NO_ENTRY) this.heads[bucket] = entries[entry + 1];
    else entries[previous + 1] = entries[entry + 1];
    entries[entry + 1] = this.freeEntry;
    this.freeEntry = entry;
    this.entryCount--;
  }
}
