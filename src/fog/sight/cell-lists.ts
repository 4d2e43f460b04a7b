import { nextCapacity, resized } from '../typed-arrays.js';

export const NO_ENTRY = -1;

/** A list of slots for each bucket. A slot leaves its lists in the same time, however long they are. */
export class CellLists {
  /** First entry of each bucket. */
  heads = new Int32Array(0);
  /** Pairs of (slot, next entry). */
  entries = new Int32Array(64);
  count = 0;
  /**
   * For each entry, the one before it (or ~bucket), and the next one of the same slot. Queries need
   * neither, so these are kept out of the memory that they read.
   */
  private backLinks = new Int32Array(64);
  /** For each slot, its first entry. */
  private firstEntries = new Int32Array(0);
  private end = 0;
  private freeEntry = NO_ENTRY;

  clear(bucketCount: number): void {
    if (bucketCount !== this.heads.length) this.heads = new Int32Array(bucketCount);
    this.heads.fill(NO_ENTRY);
    this.firstEntries.fill(NO_ENTRY);
    this.end = this.count = 0;
    this.freeEntry = NO_ENTRY;
  }

  reserveSlots(count: number): void {
    const { length } = this.firstEntries;
    if (count > length)
      this.firstEntries = resized(this.firstEntries, count).fill(NO_ENTRY, length);
  }

  add(bucket: number, slot: number): void {
    const entry = this.takeEntry();
    const { heads, entries, backLinks, firstEntries } = this;
    const next = heads[bucket];
    if (next !== NO_ENTRY) backLinks[next] = entry;
    entries[entry] = slot;
    entries[entry + 1] = next;
    backLinks[entry] = ~bucket;
    backLinks[entry + 1] = firstEntries[slot];
    heads[bucket] = firstEntries[slot] = entry;
  }

  /** Takes the slot out of every list. */
  remove(slot: number): void {
    const { heads, entries, backLinks, firstEntries } = this;
    for (let entry = firstEntries[slot]; entry !== NO_ENTRY; entry = backLinks[entry + 1]) {
      const previous = backLinks[entry];
      const next = entries[entry + 1];
      if (previous < 0) heads[~previous] = next;
      else entries[previous + 1] = next;
      if (next !== NO_ENTRY) backLinks[next] = previous;
      entries[entry + 1] = this.freeEntry;
      this.freeEntry = entry;
      this.count--;
    }
    firstEntries[slot] = NO_ENTRY;
  }

  /** Lays the lists out in the order of their cells, so that a query reads few pages of memory. */
  tidy(): void {
    const heads = this.heads.slice();
    const entries = this.entries.slice();
    this.clear(heads.length);
    for (let bucket = 0; bucket < heads.length; bucket++) {
      for (let entry = heads[bucket]; entry !== NO_ENTRY; entry = entries[entry + 1]) {
        this.add(bucket, entries[entry]);
      }
    }
  }

  private takeEntry(): number {
    this.count++;
    if (this.freeEntry !== NO_ENTRY) {
      const entry = this.freeEntry;
      this.freeEntry = this.entries[entry + 1];
      return entry;
    }
    if (this.end === this.entries.length) {
      this.entries = resized(this.entries, 2 * nextCapacity(this.end / 2));
      this.backLinks = resized(this.backLinks, this.entries.length);
    }
    this.end += 2;
    return this.end - 2;
  }
}
