import { type BlockerGrid, CELLS_PER_UNIT, NO_ENTRY } from './blocker-grid.js';
import type { BlockerStore } from './blocker-store.js';
import { CENTRE_X, CENTRE_Z, HALF_X, HALF_Z, MAX_Y, MIN_Y, RECORD } from './blocker-store.js';
import { Crossing } from './crossing.js';
import { END_SKINS, SKIN, SKIN_PER_UNIT } from './tolerance.js';
import type { Vec3 } from '../types.js';

/**
 * One 3D segment against the blockers. The segment lives in fields, since passing doubles between
 * methods would allocate. Positions along it are fractions from 0 to 1.
 */
export class SightLine {
  length = 0.5;
  skin = 0.5;
  private startY = 0.5;
  private stepY = 0.5;
  private endMargin = 0.5;
  private eyeIsAtEnd = false;
  private readonly ground: Crossing;

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.ground = new Crossing(store);
  }

  set(from: Vec3, to: Vec3): void {
    // One fixed order of the ends makes the answer the same, to the bit, both ways round.
    let isReversed = from.z > to.z;
    if (from.z === to.z) isReversed = from.x === to.x ? from.y > to.y : from.x > to.x;
    const start = isReversed ? to : from;
    const end = isReversed ? from : to;
    const { ground } = this;
    this.eyeIsAtEnd = isReversed;
    ground.startX = start.x;
    this.startY = start.y;
    ground.startZ = start.z;
    ground.stepX = end.x - start.x;
    this.stepY = end.y - start.y;
    ground.stepZ = end.z - start.z;
    const groundSquared = ground.stepX * ground.stepX + ground.stepZ * ground.stepZ;
    ground.stepLength = Math.sqrt(groundSquared);
    this.length = Math.sqrt(groundSquared + this.stepY * this.stepY);

    const magnitude = Math.abs(start.x) + Math.abs(start.y) + Math.abs(start.z) + this.length;
    this.skin = SKIN + magnitude * SKIN_PER_UNIT;
    const endLength = this.skin * END_SKINS;
    // A line that is all ends is a point, and is blocked only when it is truly inside.
    const isPoint = this.length <= 2 * endLength;
    ground.growth = this.store.padding + (isPoint ? -this.skin : this.skin);
    this.endMargin = isPoint ? 0 : endLength / this.length;
  }

  isClear(): boolean {
    const { grid } = this;
    if (this.ground.stepLength * CELLS_PER_UNIT[0] > grid.heads.length)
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
    const { startX, startZ, stepX, stepZ, stepLength } = this.ground;
    const { heads, entries } = grid;
    const { records } = this.store;
    const scale = CELLS_PER_UNIT[level];
    const lastRow = Math.floor((startZ + stepZ) * scale) | 0;
    const columnsPerRow = stepX / stepZ;
    const slack = 2 * (this.store.padding + this.skin) + 1;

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
          // Most blockers lie well to one side. The slack makes up for a circle's HALF_Z of -1.
          const reach = records[at + HALF_X] + records[at + HALF_Z] + slack;
          if (Math.abs(offsetX * stepZ - offsetZ * stepX) > reach * stepLength) continue;
          if (this.isBlockedBy(entries[entry])) return false;
        }
      }
      enterColumn = leaveColumn;
    }
    return true;
  }

  private isBlockedBy(slot: number): boolean {
    const { ground, stepY, store } = this;
    const below = store.records[slot * RECORD + MIN_Y] - ground.growth - this.startY;
    const above = store.records[slot * RECORD + MAX_Y] + ground.growth - this.startY;
    ground.enter = this.endMargin;
    ground.exit = 1 - this.endMargin;
    if (stepY !== 0) {
      ground.enter = Math.max(ground.enter, (stepY > 0 ? below : above) / stepY);
      ground.exit = Math.min(ground.exit, (stepY > 0 ? above : below) / stepY);
    } else if (below > 0 || above < 0) {
      return false;
    }
    if (!ground.clipTo(slot)) return false;
    if (store.seeThroughCount === 0) return true;
    const farthestFromEye = (this.eyeIsAtEnd ? 1 - ground.enter : ground.exit) * this.length;
    return farthestFromEye >= store.seeThroughWithin[slot];
  }
}
