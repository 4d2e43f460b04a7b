import type { CellWindow } from './cell-window.js';
import { NO_CELL, type TeamLayout } from './team-layout.js';

/** Changes are noted for squares of 16 cells, so that a viewer compares only those. */
export const TILE_SHIFT = 4;

/** For each team and cell, how many units see it. */
export class TeamCounts {
  /** Team by team. 32 bits hold far more than the most units that there can be. */
  readonly counts: Int32Array;
  /** For each team, itself and then its allies. */
  readonly sharers: number[][];
  /** Rises whenever a viewer has looked. */
  clock = 1;
  /** For each team and tile, the clock when a count in it last changed. */
  private readonly touchedAt: Float64Array;
  readonly tileColumns: number;
  readonly tileRows: number;
  readonly cells: number;
  /** A unit's `CellWindow` bits before and after a move, with `margin` empty words on each side. */
  readonly before: Int32Array;
  readonly after: Int32Array;
  readonly margin: number;

  constructor(
    private readonly layout: TeamLayout,
    private readonly window: CellWindow,
    teams: number,
  ) {
    this.cells = layout.columns * layout.rows;
    this.counts = new Int32Array(teams * this.cells);
    this.sharers = Array.from({ length: teams }, (_, team) => [team]);
    this.tileColumns = ((layout.columns - 1) >> TILE_SHIFT) + 1;
    this.tileRows = ((layout.rows - 1) >> TILE_SHIFT) + 1;
    this.touchedAt = new Float64Array(teams * this.tileColumns * this.tileRows);
    this.margin = ((window.stride + 1) >> 5) + 2;
    this.before = new Int32Array(window.words + 2 * this.margin);
    this.after = new Int32Array(this.before.length);
  }

  /** How many units of the team and its allies see the cell. */
  countAt(team: number, cell: number): number {
    const sharers = this.sharers[team];
    let count = 0;
    for (let index = 0; index < sharers.length; index++) {
      count += this.counts[sharers[index] * this.cells + cell];
    }
    return count;
  }

  /** Whether a count of the team or its allies has changed in the tile since that time. */
  isTouched(team: number, tile: number, since: number): boolean {
    const sharers = this.sharers[team];
    const tiles = this.tileColumns * this.tileRows;
    for (let index = 0; index < sharers.length; index++) {
      if (this.touchedAt[sharers[index] * tiles + tile] > since) return true;
    }
    return false;
  }

  /** Starts or stops showing the team what the other's units see. */
  share(team: number, other: number, isShared: boolean): void {
    const sharers = this.sharers[team];
    if (sharers.includes(other) === isShared) return;
    if (isShared) sharers.push(other);
    else sharers.splice(sharers.indexOf(other), 1);
    const tiles = this.tileColumns * this.tileRows;
    this.touchedAt.fill(this.clock, team * tiles, (team + 1) * tiles);
  }

  /** Subtracts `before`, which was seen from one cell, and adds `after`, seen from another. */
  exchange(team: number, from: number, to: number): void {
    const { before, after, margin } = this;
    const { columns } = this.layout;
    const across = (to % columns) - (from % columns);
    const down = ((to / columns) | 0) - ((from / columns) | 0);
    const base = team * this.cells;
    const isStep = from !== NO_CELL && to !== NO_CELL && Math.abs(across) < 2 && Math.abs(down) < 2;
    if (isStep) {
      const shift = down * this.window.stride + across;
      this.addDifference(after, before, shift, base + to, 1);
      this.addDifference(before, after, 0 - shift, base + from, -1);
    } else {
      this.add(after, margin, base + to, 1);
      this.add(before, margin, base + from, -1);
    }
    if (to !== NO_CELL) this.touch(team, to);
    if (from !== NO_CELL && !isStep) this.touch(team, from);
  }

  /** Adds `change` to the count under each bit of the window at `start`. */
  add(bits: Int32Array, start: number, centre: number, change: number): void {
    const { counts } = this;
    const { words, cellOffsets } = this.window;
    for (let word = 0; word < words; word++) {
      for (let left = bits[start + word]; left !== 0; left &= left - 1) {
        counts[centre + cellOffsets[word * 32 + 31 - Math.clz32(left & -left)]] += change;
      }
    }
  }

  /** As `add`, for the bits of `own` whose cells are not in `other` too, `shift` bits further on. */
  private addDifference(
    own: Int32Array,
    other: Int32Array,
    shift: number,
    centre: number,
    change: number,
  ): void {
    const { counts, margin } = this;
    const { words, cellOffsets } = this.window;
    const otherStart = margin + (shift >> 5);
    const low = shift & 31;
    for (let word = 0; word < words; word++) {
      // In two steps, since a shift by 32 would be one by 0.
      const carried = (other[otherStart + word + 1] << 1) << (31 - low);
      let left = own[margin + word] & ~((other[otherStart + word] >>> low) | carried);
      const last = word * 32 + 31;
      for (; left !== 0; left &= (left - 1) | 0) {
        const cell = (centre + cellOffsets[(last - Math.clz32(left & (-left | 0))) | 0]) | 0;
        counts[cell] = (counts[cell] + change) | 0;
      }
    }
  }

  /** One cell wider than a window, which covers the step that led here. */
  private touch(team: number, cell: number): void {
    const { columns, rows } = this.layout;
    const reach = this.window.radius + 1;
    const column = cell % columns;
    const row = (cell / columns) | 0;
    const left = Math.max(0, column - reach) >> TILE_SHIFT;
    const right = Math.min(columns - 1, column + reach) >> TILE_SHIFT;
    const bottom = Math.min(rows - 1, row + reach) >> TILE_SHIFT;
    for (let band = Math.max(0, row - reach) >> TILE_SHIFT; band <= bottom; band++) {
      const start = (team * this.tileRows + band) * this.tileColumns;
      for (let tile = left; tile <= right; tile++) this.touchedAt[start + tile] = this.clock;
    }
  }
}
