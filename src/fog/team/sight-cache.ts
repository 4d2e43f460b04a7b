import type { CellWindow } from './cell-window.js';
import { SightLine } from '../sight/sight-line.js';
import type { SightWorld } from '../sight/sight-world.js';
import { eyeHeightsOf, type TeamLayout } from './team-layout.js';
import { emptyArea, type Vec3 } from '../types.js';
import { RECORD, MIN_Y, MAX_Y } from '../shapes/shape.js';

/** World units. Wider than any skin, so that a blocker which could touch a line is counted. */
const MARGIN = 1e-4;
/** What is near an eye: nothing, only blockers that block both directions equally, or smoke too. */
const OPEN = 0;
const SOLID = 1;
const SMOKY = 2;

/** What each cell sees, worked out when it is first asked for and kept until a blocker changes. */
export class SightCache {
  /** A window for each cell. */
  readonly bits: Int32Array;
  /** Rises with each batch of blocker changes. */
  epoch = 0;
  /** For each cell, the epoch in which it was last dropped. */
  readonly droppedIn: Int32Array;
  /** Every cell before this one is known to the full range. */
  firstUnknown = 0;
  /** For each cell, how many of the window's places are worked out. */
  private readonly known: Uint16Array;
  private readonly eyeHeights: Float64Array;
  private readonly line: SightLine;
  private readonly area = emptyArea();
  private readonly eye: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly target: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private worldVersion: number;

  constructor(
    private readonly world: SightWorld,
    private readonly layout: TeamLayout,
    private readonly window: CellWindow,
  ) {
    this.eyeHeights = eyeHeightsOf(layout);
    const cells = this.eyeHeights.length;
    this.bits = new Int32Array(cells * window.words);
    this.droppedIn = new Int32Array(cells);
    this.known = new Uint16Array(cells);
    this.line = new SightLine(world.store, world.grid);
    this.worldVersion = world.version;
  }

  /** Drops the cells within reach of each blocker that has changed. */
  follow(): void {
    const { changes } = this.world;
    if (this.worldVersion === changes.version) return;
    this.epoch++;
    while (this.worldVersion !== changes.version) {
      this.worldVersion = changes.readAfter(this.worldVersion, this.area);
      this.dropRoundArea();
    }
  }

  /** Makes sure that the cell's window is right for its first `places`. Call `follow` first. */
  need(cell: number, places: number): void {
    if (this.known[cell] < places) this.workOut(cell, places);
  }

  private dropRoundArea(): void {
    const { area } = this;
    const { columns, rows, cellSize, originX, originZ } = this.layout;
    const { radius } = this.window;
    const left = Math.max(0, Math.floor((area.minX - originX) / cellSize) - radius);
    const right = Math.min(columns - 1, Math.floor((area.maxX - originX) / cellSize) + radius);
    const top = Math.max(0, Math.floor((area.minZ - originZ) / cellSize) - radius);
    const bottom = Math.min(rows - 1, Math.floor((area.maxZ - originZ) / cellSize) + radius);
    if (left > right || top > bottom) return;
    for (let row = top; row <= bottom; row++) {
      this.known.fill(0, row * columns + left, row * columns + right + 1);
      this.droppedIn.fill(this.epoch, row * columns + left, row * columns + right + 1);
    }
    this.firstUnknown = Math.min(this.firstUnknown, top * columns + left) | 0;
  }

  private workOut(cell: number, places: number): void {
    const { bits, known, eye, target, line, window, eyeHeights } = this;
    const { columns, rows, cellSize, originX, originZ } = this.layout;
    const column = cell % columns;
    const row = (cell / columns) | 0;
    const start = cell * window.words;
    const first = known[cell];
    if (first === 0) bits.fill(0, start, start + window.words);
    known[cell] = places;
    eye.x = originX + (column + 0.5) * cellSize;
    eye.y = target.y = eyeHeights[cell];
    eye.z = originZ + (row + 0.5) * cellSize;
    const surroundings = this.survey();
    line.set(eye, eye);
    if (surroundings !== OPEN && !line.isClear()) return;

    for (let place = first; place < places; place++) {
      const across = window.across[place];
      const down = window.down[place];
      if (column + across < 0 || column + across >= columns) continue;
      if (row + down < 0 || row + down >= rows) continue;
      const other = cell + down * columns + across;
      let isSeen = surroundings === OPEN || other === cell;
      // A level line is the same from both ends, so half of them are known already.
      if (
        !isSeen &&
        surroundings === SOLID &&
        known[other] > place &&
        eyeHeights[other] === eye.y
      ) {
        const back = window.bitAt(-across, -down);
        isSeen = (bits[other * window.words + (back >> 5)] & (1 << back)) !== 0;
      } else if (!isSeen) {
        target.x = originX + (column + across + 0.5) * cellSize;
        target.z = originZ + (row + down + 0.5) * cellSize;
        line.set(eye, target);
        isSeen = line.isClear();
      }
      if (isSeen) bits[start + (window.bitOf[place] >> 5)] |= 1 << window.bitOf[place];
    }
  }

  private survey(): number {
    const { area, eye } = this;
    const { store, grid } = this.world;
    const reach = this.window.radius * this.layout.cellSize + MARGIN;
    area.minX = eye.x - reach;
    area.maxX = eye.x + reach;
    area.minZ = eye.z - reach;
    area.maxZ = eye.z + reach;
    const count = grid.gather(area);
    const growth = store.padding + MARGIN;
    let surroundings = OPEN;
    for (let index = 0; index < count; index++) {
      const slot = grid.gathered[index];
      if (store.seeThroughWithin[slot] === Infinity) continue;
      if (eye.y < store.records[slot * RECORD + MIN_Y] - growth) continue;
      if (eye.y > store.records[slot * RECORD + MAX_Y] + growth) continue;
      if (store.seeThroughWithin[slot] > 0) return SMOKY;
      surroundings = SOLID;
    }
    return surroundings;
  }
}
