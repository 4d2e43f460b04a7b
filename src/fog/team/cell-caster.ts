import { CellFan } from './cell-fan.js';
import type { CellWindow } from './cell-window.js';
import { SightLine } from '../sight/sight-line.js';
import type { SightWorld } from '../sight/sight-world.js';
import type { TeamLayout } from './team-layout.js';
import { ROUNDING } from '../sight/tolerance.js';
import { emptyArea, type Vec3 } from '../types.js';
import {
  CENTRE_X,
  CENTRE_Z,
  COS,
  HALF_X,
  HALF_Z,
  MAX_Y,
  MIN_Y,
  RECORD,
  SIN,
} from '../shapes/shape.js';

/** Widens the range of bearings that a blocker covers, so that rounding loses no cell. */
const BEARING_MARGIN = 1e-7;
const SETTLED = -1;

export interface CellGround {
  world: SightWorld;
  layout: TeamLayout;
  window: CellWindow;
  /** The ground's height at each cell's centre. */
  heights: Float64Array;
  /** How far above its ground a line ends. Lines are level without it. */
  targetHeight: number | undefined;
}

/**
 * Works out which cells are seen from a cell. Each nearby blocker is tested only against the cells
 * behind its bounds that no other blocker has hidden. The test is that of any other sight line.
 */
export class CellCaster {
  /** A window for each cell. */
  readonly bits: Int32Array;
  /** For each cell, how many of the window's places are worked out. */
  readonly known: Uint16Array;
  /** By whole radius. Each is made when first needed. */
  private readonly fans: (CellFan | undefined)[];
  private fan: CellFan;
  /** For each cell of the fan, its squared distance in cells, or SETTLED if it needs no test. */
  private readonly pending: Int32Array;
  private readonly line: SightLine;
  private readonly area = emptyArea();
  private readonly eye: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly target: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private cell = 0;
  private column = 0;
  private row = 0;
  /** Smoke near the eye blocks a line from one end and not from the other. */
  private isSmoky = false;

  constructor(private readonly ground: CellGround) {
    const { world, window, heights } = ground;
    this.bits = new Int32Array(heights.length * window.words);
    this.known = new Uint16Array(heights.length);
    this.fans = Array.from({ length: window.radius + 2 }, () => undefined);
    this.fan = new CellFan(window, 0);
    this.pending = new Int32Array(window.across.length);
    this.line = new SightLine(world.store, world.grid);
  }

  /** Extends what is known of the cell's window to its first `places`. */
  cast(cell: number, places: number): void {
    const { eye, known } = this;
    const { world, layout, window, heights } = this.ground;
    const across = window.across[places - 1];
    const down = window.down[places - 1];
    const radius = Math.ceil(Math.sqrt(across * across + down * down)) | 0;
    this.fan = this.fans[radius] ??= new CellFan(window, radius);
    this.cell = cell;
    this.column = cell % layout.columns;
    this.row = (cell / layout.columns) | 0;
    eye.x = layout.originX + (this.column + 0.5) * layout.cellSize;
    eye.y = heights[cell] + layout.eyeHeight;
    eye.z = layout.originZ + (this.row + 0.5) * layout.cellSize;

    if (known[cell] === 0) this.bits.fill(0, cell * window.words, (cell + 1) * window.words);
    this.line.set(eye, eye);
    if (this.line.isClear()) {
      const count = this.gather(radius);
      this.listPending(known[cell], places);
      for (let index = 0; index < count; index++) this.castOn(world.grid.gathered[index]);
    }
    known[cell] = places;
  }

  /** Leaves the blockers that could matter in `grid.gathered`, and returns their number. */
  private gather(radius: number): number {
    const { area, eye } = this;
    const { world, layout, targetHeight } = this.ground;
    const { records, seeThroughWithin, padding } = world.store;
    const reach = radius * layout.cellSize + ROUNDING;
    area.minX = eye.x - reach;
    area.maxX = eye.x + reach;
    area.minZ = eye.z - reach;
    area.maxZ = eye.z + reach;
    const count = world.grid.gather(area);
    const { gathered } = world.grid;
    const growth = padding + ROUNDING;
    const rise = targetHeight === undefined ? growth : Infinity;
    let kept = 0;
    let isSmoky = false;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      const at = slot * RECORD;
      if (seeThroughWithin[slot] === Infinity) continue;
      if (seeThroughWithin[slot] > 0) isSmoky = true;
      const offsetX = records[at + CENTRE_X] - eye.x;
      const offsetZ = records[at + CENTRE_Z] - eye.z;
      const farthest = reach + 2 * growth + records[at + HALF_X] + records[at + HALF_Z];
      gathered[kept] = slot;
      kept +=
        +(offsetX * offsetX + offsetZ * offsetZ <= farthest * farthest) &
        +(eye.y >= records[at + MIN_Y] - rise) &
        +(eye.y <= records[at + MAX_Y] + rise);
    }
    this.isSmoky = isSmoky;
    return kept;
  }

  /** Marks the places from `first` to `end` as seen, until a blocker is found to hide them. */
  private listPending(first: number, end: number): void {
    const { bits, known, pending, fan, cell, column, row } = this;
    const { layout, window, heights, targetHeight } = this.ground;
    const { columns, rows } = layout;
    const { words, bitOf } = window;
    const isLevel = targetHeight === undefined;
    const isMutual = !this.isSmoky && (isLevel || targetHeight === layout.eyeHeight);
    const mirror = 2 * window.bitAt(0, 0);
    for (let index = 0; index <= fan.count; index++) {
      const place = fan.places[index];
      const across = fan.across[index];
      const down = fan.down[index];
      pending[index] = SETTLED;
      if (place < first || place >= end) continue;
      if (column + across < 0 || column + across >= columns) continue;
      if (row + down < 0 || row + down >= rows) continue;
      const other = cell + down * columns + across;
      const bit = bitOf[place];
      let seen = 1;
      // Where a line is the same from both ends, half of them are known already.
      if (isMutual && known[other] > place && (!isLevel || heights[other] === heights[cell])) {
        seen = (bits[other * words + ((mirror - bit) >> 5)] >>> (mirror - bit)) & 1;
      } else {
        pending[index] = across * across + down * down;
      }
      bits[cell * words + (bit >> 5)] |= seen << bit;
    }
  }

  /** Finds the two edges of the blocker's bounds as the eye sees them, as a box does for rays. */
  private castOn(slot: number): void {
    const { world, layout } = this.ground;
    const { records, padding } = world.store;
    const { firstCellAt, stepsPerBearing, count } = this.fan;
    const at = slot * RECORD;
    const offsetX = records[at + CENTRE_X] - this.eye.x;
    const offsetZ = records[at + CENTRE_Z] - this.eye.z;
    const cos = records[at + COS];
    const sin = records[at + SIN];
    const halfX = records[at + HALF_X] + padding + ROUNDING;
    const halfZ = records[at + HALF_Z] + padding + ROUNDING;
    const localX = offsetX * cos + offsetZ * sin;
    const localZ = offsetZ * cos - offsetX * sin;
    const sideX = +(localX > halfX) - +(localX < -halfX);
    const sideZ = +(localZ > halfZ) - +(localZ < -halfZ);
    if ((sideX | sideZ) === 0) return this.testBetween(slot, 0, count + 1, 0);

    const onlyX = sideX & ((sideZ & 1) - 1);
    const onlyZ = sideZ & ((sideX & 1) - 1);
    const firstX = localX + halfX * (sideZ - onlyX);
    const firstZ = localZ - halfZ * (sideX + onlyZ);
    const lastX = localX - halfX * (sideZ + onlyX);
    const lastZ = localZ + halfZ * (sideX - onlyZ);
    const firstEdgeX = firstX * cos - firstZ * sin;
    const firstEdgeZ = firstX * sin + firstZ * cos;
    const lastEdgeX = lastX * cos - lastZ * sin;
    const lastEdgeZ = lastX * sin + lastZ * cos;
    // This repeats `bearingOf` without branches, because a call would allocate for its doubles.
    const firstShare = firstEdgeX / (Math.abs(firstEdgeX) + Math.abs(firstEdgeZ));
    const lastShare = lastEdgeX / (Math.abs(lastEdgeX) + Math.abs(lastEdgeZ));
    let first = 2 + (2 * +(firstEdgeZ < 0) - 1) * (1 + firstShare) - BEARING_MARGIN;
    let last = 2 + (2 * +(lastEdgeZ < 0) - 1) * (1 + lastShare) + BEARING_MARGIN;
    if (first < 0) first += 4;
    if (last >= 4) last -= 4;

    const gapX = (Math.abs(localX) - halfX) * (sideX & 1);
    const gapZ = (Math.abs(localZ) - halfZ) * (sideZ & 1);
    const gapSquared = (gapX * gapX + gapZ * gapZ) / (layout.cellSize * layout.cellSize);
    if (gapSquared > this.pending.length) return;
    const nearest = gapSquared | 0;
    const start = firstCellAt[(first * stepsPerBearing) | 0];
    const end = firstCellAt[((last * stepsPerBearing) | 0) + 1];
    this.testBetween(slot, start, last < first ? count : end, nearest);
    if (last < first) this.testBetween(slot, 0, end, nearest);
  }

  /** Tests the fan's pending cells from `start` to `end` that are not in front of `nearest`. */
  private testBetween(slot: number, start: number, end: number, nearest: number): void {
    const { pending, fan, eye, target, line, cell } = this;
    const { layout, window, heights, targetHeight } = this.ground;
    for (let index = start; index < end; index++) {
      if (pending[index] < nearest) continue;
      const across = fan.across[index];
      const down = fan.down[index];
      target.x = layout.originX + (this.column + across + 0.5) * layout.cellSize;
      target.z = layout.originZ + (this.row + down + 0.5) * layout.cellSize;
      if (targetHeight === undefined) target.y = eye.y;
      else target.y = heights[cell + down * layout.columns + across] + targetHeight;
      line.set(eye, target);
      if (!line.isBlockedBy(slot)) continue;
      const bit = window.bitAt(across, down);
      this.bits[cell * window.words + (bit >> 5)] &= ~(1 << bit);
      pending[index] = SETTLED;
    }
  }
}
