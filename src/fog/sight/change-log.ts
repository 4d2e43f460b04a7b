import { resized } from '../typed-arrays.js';
import type { Area } from '../types.js';

/** Powers of two, in changes. A change takes 32 bytes. */
const FEW = 64;
const MANY = 1 << 14;
/** A move is two changes, so this lets every blocker move and turn between two readings. */
const CHANGES_PER_BLOCKER = 4;

/** Counts changes, and keeps the areas of the latest ones, so that caches can update only those. */
export class ChangeLog {
  version = 0;
  /** How many of the latest changes can be read. */
  kept = 0;
  /** A ring. */
  private areas = new Float64Array(FEW * 4);
  private next = 0;
  private keepsMany = false;

  constructor(private readonly blockers = { slotCount: 0 }) {}

  /** From now on, the log grows as changes come, for a reader to whom a lost change costs much. */
  keepMany(): void {
    this.keepsMany = true;
  }

  record(area: Area): void {
    if (this.next === this.areas.length) this.growOrWrap();
    const { areas, next } = this;
    areas[next] = area.minX;
    areas[next + 1] = area.minZ;
    areas[next + 2] = area.maxX;
    areas[next + 3] = area.maxZ;
    this.next += 4;
    this.version++;
    if (this.kept * 4 < this.next) this.kept++;
  }

  /**
   * Writes the area of the first change after `version`, and returns the version after that change.
   * If there are more than `most` changes to read, or the log no longer has them all, it writes an
   * infinite area and returns the newest version.
   */
  readAfter(version: number, out: Area, most = FEW): number {
    const unread = this.version - version;
    if (unread > most || unread > this.kept) {
      out.minX = out.minZ = -Infinity;
      out.maxX = out.maxZ = Infinity;
      return this.version;
    }
    const at = (this.next - unread * 4) & (this.areas.length - 1);
    out.minX = this.areas[at];
    out.minZ = this.areas[at + 1];
    out.maxX = this.areas[at + 2];
    out.maxZ = this.areas[at + 3];
    return version + 1;
  }

  private growOrWrap(): void {
    const wanted = Math.max(MANY, CHANGES_PER_BLOCKER * this.blockers.slotCount);
    if (this.keepsMany && this.kept < wanted) this.areas = resized(this.areas, 2 * this.next);
    else this.next = 0;
  }
}
