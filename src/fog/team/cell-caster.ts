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
/** A squared distance in cells that no window reaches. */
const NEVER = 1 << 20;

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
  /** No pending cell is in a row before this one, counted from the eye's. */
  private firstDown = 0;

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
      this.listPending(known[cell], places);
      const count = this.gather();
      for (let index = 0; index < count; index++) this.castOn(world.grid.gathered[index]);
    }
    known[cell] = places;
  }

  /** Fills `grid.gathered` from the fan's rows, beginning at `firstDown`. Returns the count. */
  private gatherFrom(firstDown: number): number {
    const { area, eye } = this;
    const { world, layout } = this.ground;
    const reach = this.fan.radius * layout.cellSize + ROUNDING;
    area.minX = eye.x - reach;
    area.maxX = eye.x + reach;
    area.minZ = eye.z + firstDown * layout.cellSize - ROUNDING;
    area.maxZ = eye.z + reach;
    return world.grid.gather(area);
  }

  /** Smoke can block a line from one end and not from the other. */
  private isNearSmoke(): boolean {
    const { store, grid } = this.ground.world;
    const count = store.seeThroughCount === 0 ? 0 : this.gatherFrom(0 - this.fan.radius);
    for (let index = 0; index < count; index++) {
      const within = store.seeThroughWithin[grid.gathered[index]];
      if (within > 0 && within < Infinity) return true;
    }
    return false;
  }

  /** Leaves the blockers that could hide a pending cell in `grid.gathered`, and counts them. */
  private gather(): number {
    const count = this.gatherFrom(this.firstDown);
    const { area, eye } = this;
    const { world, layout, targetHeight } = this.ground;
    const { records, padding } = world.store;
    const { gathered } = world.grid;
    const growth = padding + ROUNDING;
    const reach = this.fan.radius * layout.cellSize;
    const rise = targetHeight === undefined ? growth : Infinity;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      const at = slot * RECORD;
      const offsetX = records[at + CENTRE_X] - eye.x;
      const offsetZ = records[at + CENTRE_Z] - eye.z;
      const size = 2 * growth + records[at + HALF_X] + records[at + HALF_Z];
      gathered[kept] = slot;
      kept +=
        +(offsetX * offsetX + offsetZ * offsetZ <= (reach + size) * (reach + size)) &
        +(records[at + CENTRE_Z] + size >= area.minZ) &
        +(eye.y >= records[at + MIN_Y] - rise) &
        +(eye.y <= records[at + MAX_Y] + rise);
    }
    return kept;
  }

  /** Marks the places from `first` to `end` as seen, until a blocker is found to hide them. */
  private listPending(first: number, end: number): void {
    const { bits, known, pending, cell, column, row } = this;
    const { places, across, down, squares, offsets, bits: bitOf, radius, count } = this.fan;
    const { layout, window, heights, targetHeight } = this.ground;
    const { columns, rows } = layout;
    const { words } = window;
    const isLevel = targetHeight === undefined;
    const isMutual = (isLevel || targetHeight === layout.eyeHeight) && !this.isNearSmoke();
    const isNearEdge = Math.min(column, row, columns - 1 - column, rows - 1 - row) < radius;
    const mirror = 2 * window.bitAt(0, 0);
    const start = cell * words;
    const height = heights[cell];
    let firstDown = 0;
    for (let index = 0; index <= count; index++) {
      const place = places[index];
      pending[index] = SETTLED;
      if (place < first || place >= end) continue;
      if (isNearEdge) {
        if (column + across[index] < 0 || column + across[index] >= columns) continue;
        if (row + down[index] < 0 || row + down[index] >= rows) continue;
      }
      const other = (cell + offsets[index]) | 0;
      const bit = bitOf[index];
      let seen = 1;
      // Where a line is the same from both ends, half of them are known already.
      if (isMutual && known[other] > place && (!isLevel || heights[other] === height)) {
        const back = (mirror - bit) | 0;
        seen = (bits[(Math.imul(other, words) + (back >> 5)) | 0] >> back) & 1;
      } else {
        pending[index] = squares[index];
        if (down[index] < firstDown) firstDown = down[index];
      }
      bits[(start + (bit >> 5)) | 0] |= seen << bit;
    }
    this.firstDown = firstDown;
  }

  /** Finds the two edges of the blocker's bounds as the eye sees them, as a box does for rays. */
  private castOn(slot: number): void {
    const { world, layout, targetHeight } = this.ground;
    const { records, padding, shapes, seeThroughWithin } = world.store;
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
    if ((sideX | sideZ) === 0) return this.testBetween(slot, 0, count + 1, 0, NEVER);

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
    const farX = Math.abs(localX) + halfX;
    const farZ = Math.abs(localZ) + halfZ;
    const perSquare = 1 / (layout.cellSize * layout.cellSize);
    const nearSquare = (gapX * gapX + gapZ * gapZ) * perSquare;
    const farSquare = (farX * farX + farZ * farZ) * perSquare;
    if (nearSquare > NEVER) return;
    const isPlain =
      targetHeight === undefined && !shapes[slot].isSurface && seeThroughWithin[slot] === 0;
    const farthest = isPlain && farSquare < NEVER ? farSquare | 0 : NEVER;
    const start = firstCellAt[(first * stepsPerBearing) | 0];
    const end = firstCellAt[((last * stepsPerBearing) | 0) + 1];
    this.testBetween(slot, start, last < first ? count : end, nearSquare | 0, farthest);
    if (last < first) this.testBetween(slot, 0, end, nearSquare | 0, farthest);
  }

  /**
   * Settles the fan's cells from `start` to `end` that the blocker hides. None is nearer than
   * `nearest`. Between two that a convex blocker hides, so is every cell beyond `farthest`.
   */
  private testBetween(
    slot: number,
    start: number,
    end: number,
    nearest: number,
    farthest: number,
  ): void {
    const { pending } = this;
    let first = start;
    while (first < end && (pending[first] < nearest || !this.isHiddenBy(slot, first))) first++;
    if (first >= end) return;
    this.hide(first);
    let last = end - 1;
    while (last > first && (pending[last] < nearest || !this.isHiddenBy(slot, last))) last--;
    this.hide(last);
    for (let index = first + 1; index < last; index++) {
      if (pending[index] < nearest) continue;
      if (pending[index] > farthest || this.isHiddenBy(slot, index)) this.hide(index);
    }
  }

  private isHiddenBy(slot: number, index: number): boolean {
    const { fan, eye, target, line } = this;
    const { layout, heights, targetHeight } = this.ground;
    target.x = layout.originX + (this.column + fan.across[index] + 0.5) * layout.cellSize;
    target.z = layout.originZ + (this.row + fan.down[index] + 0.5) * layout.cellSize;
    if (targetHeight === undefined) target.y = eye.y;
    else target.y = heights[this.cell + fan.offsets[index]] + targetHeight;
    line.set(eye, target);
    return line.isBlockedBy(slot);
  }

  private hide(index: number): void {
    const bit = this.fan.bits[index];
    this.bits[this.cell * this.ground.window.words + (bit >> 5)] &= ~(1 << bit);
    this.pending[index] = SETTLED;
  }
}
