import { CellCaster, type CellGround } from './cell-caster.js';
import type { Disc } from './cell-window.js';
import { findCells, noCells } from '../cells.js';
import { emptyArea } from '../types.js';

/** Cells. A unit beside a wall may look from a neighbouring cell, however short its range is. */
const LEAST_REACH = 1;

/** What each cell sees, worked out when it is first asked for and kept until a blocker changes. */
export class SightCache {
  /** Rises with each batch of blocker changes. */
  epoch = 0;
  /** For each cell, the epoch in which it was last dropped. */
  readonly droppedIn: Int32Array;
  /** Every cell before this one is known to the full range. */
  firstUnknown = 0;
  /** A window for each cell. */
  readonly bits: Int32Array;
  private readonly caster: CellCaster;
  private readonly area = emptyArea();
  private readonly cells = noCells();
  private worldVersion: number;

  constructor(private readonly ground: CellGround) {
    this.caster = new CellCaster(ground);
    this.bits = this.caster.bits;
    this.droppedIn = new Int32Array(ground.heights.length);
    this.worldVersion = ground.world.version;
    ground.world.changes.keepMany();
  }

  /** Drops the cells within reach of each blocker that has changed. */
  follow(): void {
    const { changes } = this.ground.world;
    if (this.worldVersion === changes.version) return;
    this.epoch++;
    while (this.worldVersion !== changes.version) {
      this.worldVersion = changes.readAfter(this.worldVersion, this.area, changes.kept);
      this.dropRoundArea();
    }
  }

  /** Makes sure that the cell's window is right within the disc. Call `follow` first. */
  need(cell: number, { places }: Disc): void {
    if (this.caster.known[cell] < places) this.caster.cast(cell, places);
  }

  private dropRoundArea(): void {
    const { layout, window } = this.ground;
    const { columns } = layout;
    if (!findCells(layout, this.area, Math.max(window.radius, LEAST_REACH), this.cells)) return;
    const { left, right, top, bottom } = this.cells;
    for (let row = top; row <= bottom; row++) {
      this.caster.known.fill(0, row * columns + left, row * columns + right + 1);
      this.droppedIn.fill(this.epoch, row * columns + left, row * columns + right + 1);
    }
    this.firstUnknown = Math.min(this.firstUnknown, top * columns + left);
  }
}
