import type { BlockerStore } from './blocker-store.js';
import { CellLists, NO_ENTRY } from './cell-lists.js';
import { cellSizeFor } from './cell-size.js';
import { ROUNDING } from './tolerance.js';
import { nextCapacity, resized } from '../typed-arrays.js';
import { type Area, emptyArea } from '../types.js';

/** Even from the least cell size, the last level holds the largest blocker that can be added. */
const LEVEL_COUNT = 16;
const LEVEL_GROWTH = 8;
/** A blocker that would cover more cells goes up a level, so a long wall costs no more memory. */
const MAX_CELLS_PER_BLOCKER = 9;
/** With fewer blockers than this, the lists fit in the processor's cache in any order. */
const FIRST_TIDY_SIZE = 1024;
/** The cells keep their size until another would suit the blockers better by this factor. */
const CELL_SIZE_SLACK = 1.25;
/** The size is reviewed when the blockers double, or when they have all had time to move. */
const FEWEST_INSERTIONS_PER_REVIEW = 256;
const LEVEL_OFFSET = 7919;
const GOLDEN_FRACTION = 0.6180339887498949;

/**
 * Finds the active blockers near a place: uniform grids of growing cell size, hashed into one
 * table of linked lists, so that the world has no bounds. The finest cell follows the blockers.
 */
export class BlockerGrid {
  readonly lists = new CellLists();
  /** For each level. They are 0 until the first blocker comes. */
  readonly cellsPerUnit = new Float64Array(LEVEL_COUNT);
  /** How many buckets lie between a cell and the one in the next row. */
  rowStride = 1;
  /** Bit n is set while level n holds a blocker. */
  usedLevels = 0;
  /** How many blockers are in the grid. */
  size = 0;
  /** The slots that `gather` found. */
  gathered = new Int32Array(64);

  private nextTidySize = 0;
  private nextReviewSize = 0;
  private insertionsToReview = 0;
  private readonly blockersPerLevel = new Int32Array(LEVEL_COUNT);
  private gatheredIn = new Uint32Array(0);
  private gathering = 0;
  private pending = new Int32Array(0);
  private readonly bounds = emptyArea();
  /** Columns and rows wrap round at 32 bits, as buckets do, so they are counted from a corner. */
  private readonly cells = { corner: 0, across: 0, down: 0 };

  constructor(private readonly store: BlockerStore) {
    this.relink(256);
  }

  bucketOf(level: number, column: number, row: number): number {
    const key = column + Math.imul(row, this.rowStride) + level * LEVEL_OFFSET;
    return key & (this.lists.heads.length - 1);
  }

  /** Call once the slot is marked active. */
  insert(slot: number): void {
    const { lists } = this;
    if (this.gatheredIn.length <= slot) {
      this.gatheredIn = resized(this.gatheredIn, this.store.flags.length);
      lists.reserveSlots(this.store.flags.length);
    }
    if (this.size + 1 >= this.gathered.length) {
      this.gathered = new Int32Array(nextCapacity(this.size + 1));
    }
    const bucketCount = lists.heads.length;
    const isReviewDue = --this.insertionsToReview <= 0 || this.size >= this.nextReviewSize;
    if (isReviewDue && this.reviewCellSize()) {
      this.relink(bucketCount);
      return;
    }
    this.link(slot);
    if (lists.count > bucketCount && bucketCount < 2 * this.size) this.relink(2 * bucketCount);
    else if (this.size > this.nextTidySize) this.tidy();
  }

  /** Call before the slot's record changes. */
  remove(slot: number): void {
    const level = this.place(slot);
    this.lists.remove(slot);
    this.size--;
    if (--this.blockersPerLevel[level] === 0) this.usedLevels &= ~(1 << level);
  }

  /** Call when the padding has changed. */
  rebuild(): void {
    if (this.size > 0) this.reviewCellSize();
    this.relink(this.lists.heads.length);
  }

  /** Lists in `gathered`, once each, at least the blockers that touch the area. Returns the count. */
  gather(area: Area): number {
    const cellsAcross = (area.maxX - area.minX) * this.cellsPerUnit[0];
    const cellsDown = (area.maxZ - area.minZ) * this.cellsPerUnit[0];
    if ((cellsAcross + 2) * (cellsDown + 2) >= this.pending.length) return this.gatherAll();

    // V8 stores only small integers without allocating.
    if (++this.gathering === 1 << 30) {
      this.gatheredIn.fill(0);
      this.gathering = 1;
    }
    const { gathered, gatheredIn, gathering, pending } = this;
    const { entries } = this.lists;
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

  /** Returns whether the size changed, after which every blocker must be linked again. */
  private reviewCellSize(): boolean {
    const { cellsPerUnit } = this;
    const count = this.gatherAll();
    this.nextReviewSize = 2 * count;
    this.insertionsToReview = Math.max(FEWEST_INSERTIONS_PER_REVIEW, this.store.slotCount);
    const cellSize = cellSizeFor(this.store, this.gathered.subarray(0, count));
    const change = cellSize * cellsPerUnit[0];
    if (change < CELL_SIZE_SLACK && change > 1 / CELL_SIZE_SLACK) return false;
    cellsPerUnit[0] = 1 / cellSize;
    for (let level = 1; level < LEVEL_COUNT; level++) {
      cellsPerUnit[level] = cellsPerUnit[level - 1] / LEVEL_GROWTH;
    }
    return true;
  }

  private relink(bucketCount: number): void {
    this.lists.clear(bucketCount);
    if (bucketCount !== this.pending.length) this.pending = new Int32Array(bucketCount);
    // A stride in the golden ratio keeps the cells of one bucket far apart, on a map of any shape.
    this.rowStride = Math.round(bucketCount * GOLDEN_FRACTION) | 1;
    this.size = this.usedLevels = 0;
    this.blockersPerLevel.fill(0);
    for (let slot = 0; slot < this.store.slotCount; slot++) {
      if (this.store.isActive(slot)) this.link(slot);
    }
    this.tidy();
  }

  private tidy(): void {
    this.lists.tidy();
    this.nextTidySize = Math.max(FIRST_TIDY_SIZE, this.size + (this.size >> 3));
  }

  /** Puts in `pending` the first entry of each occupied cell under the area. Returns the count. */
  private findLists(level: number, area: Area): number {
    const { pending, rowStride } = this;
    const { heads } = this.lists;
    this.cover(level, area);
    const { corner, across, down } = this.cells;
    let count = 0;
    for (let row = 0; row < down; row++) {
      const first = corner + Math.imul(row, rowStride);
      for (let column = 0; column < across; column++) {
        const head = heads[(first + column) & (heads.length - 1)];
        pending[count] = head;
        count += +(head !== NO_ENTRY);
      }
    }
    return count;
  }

  /** Sets `cells` to those under the area. It counts no more of them each way than buckets. */
  private cover(level: number, area: Area): void {
    const { cells } = this;
    const scale = this.cellsPerUnit[level];
    const left = Math.floor(area.minX * scale);
    const top = Math.floor(area.minZ * scale);
    cells.corner = this.bucketOf(level, left | 0, top | 0);
    cells.across = Math.min(Math.floor(area.maxX * scale) - left + 1, this.pending.length) | 0;
    cells.down = Math.min(Math.floor(area.maxZ * scale) - top + 1, this.pending.length) | 0;
  }

  /** Returns the blocker's level, and sets `cells` to those that it covers there. */
  private place(slot: number): number {
    const { bounds, cells } = this;
    this.store.boundsOf(slot, bounds);
    bounds.minX -= ROUNDING;
    bounds.maxX += ROUNDING;
    bounds.minZ -= ROUNDING;
    bounds.maxZ += ROUNDING;
    for (let level = 0; ; level++) {
      this.cover(level, bounds);
      if (cells.across * cells.down <= MAX_CELLS_PER_BLOCKER) return level;
    }
  }

  private link(slot: number): void {
    const { lists, rowStride } = this;
    const level = this.place(slot);
    const { corner, across, down } = this.cells;
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        lists.add((corner + row * rowStride + column) & (lists.heads.length - 1), slot);
      }
    }
    this.blockersPerLevel[level]++;
    this.usedLevels |= 1 << level;
    this.size++;
  }
}
