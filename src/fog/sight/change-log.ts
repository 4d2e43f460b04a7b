import type { Area } from '../types.js';

const KEPT_CHANGES = 64;

/** Counts changes, and keeps the areas of the latest ones, so that caches can update only those. */
export class ChangeLog {
  version = 0;
  private readonly areas = new Float64Array(KEPT_CHANGES * 4);

  record(area: Area): void {
    const at = (this.version++ % KEPT_CHANGES) * 4;
    this.areas[at] = area.minX;
    this.areas[at + 1] = area.minZ;
    this.areas[at + 2] = area.maxX;
    this.areas[at + 3] = area.maxZ;
  }

  /**
   * Writes the area of the first change after `version`, and returns the version after that change.
   * If the log no longer has that change, it writes an infinite area and returns the newest
   * version.
   */
  readAfter(version: number, out: Area): number {
    if (version < 0 || this.version - version > KEPT_CHANGES) {
      out.minX = out.minZ = -Infinity;
      out.maxX = out.maxZ = Infinity;
      return this.version;
    }
    const at = (version % KEPT_CHANGES) * 4;
    out.minX = this.areas[at];
    out.minZ = this.areas[at + 1];
    out.maxX = this.areas[at + 2];
    out.maxZ = this.areas[at + 3];
    return version + 1;
  }
}
