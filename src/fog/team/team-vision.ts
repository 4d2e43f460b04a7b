import { cellsWithin, CellWindow, type Disc, wordsFor } from './cell-window.js';
import { checkCoordinate, checkSize, reject } from '../checks.js';
import { SightCache } from './sight-cache.js';
import { SightWorld } from '../sight/sight-world.js';
import { TeamCounts } from './team-counts.js';
import { cellAt, NO_CELL, resolveLayout } from './team-layout.js';
import type { TeamGridOptions, TeamLayout } from './team-layout.js';
import { TeamViewer } from './team-viewer.js';
import { UnitStore } from './unit-store.js';

export interface TeamVisionOptions extends TeamGridOptions {
  world: SightWorld;
  /** How many teams there are, from 1 to 64. They are numbered from 0. Default 2. */
  teams?: number;
  /** The longest range that a unit may have: at most 64 cells. */
  maxRange: number;
}

const MAX_TEAMS = 64;
const MAX_RADIUS = 64;
const MEGABYTE = 2 ** 20;
const MAX_MEGABYTES = 256;
/** What the cache keeps for a cell besides its window. */
const BOOKKEEPING_BYTES = 14;

function checkFit(layout: TeamLayout, teams: number, maxRange: number): void {
  if (!Number.isInteger(teams) || teams < 1 || teams > MAX_TEAMS) {
    reject('teams', `a whole number from 1 to ${MAX_TEAMS}`, teams);
  }
  checkSize('maxRange', maxRange);
  const { columns, rows, cellSize } = layout;
  if (maxRange > MAX_RADIUS * cellSize) {
    reject('maxRange', `at most ${MAX_RADIUS} cells (${MAX_RADIUS * cellSize})`, maxRange);
  }
  const bytesEach = 4 * (wordsFor(cellsWithin(maxRange, cellSize)) + teams) + BOOKKEEPING_BYTES;
  const megabytes = Math.ceil((columns * rows * bytesEach) / MEGABYTE);
  if (megabytes <= MAX_MEGABYTES) return;
  throw new RangeError(
    `width and depth make a grid of ${columns} × ${rows} cells, which needs ${megabytes} MB at ` +
      `maxRange ${maxRange}. The limit is ${MAX_MEGABYTES} MB: raise cellSize or lower maxRange`,
  );
}

/**
 * Calculates on a grid what each team sees: everything that any of its units sees. A moving unit
 * costs time only when it enters another cell. A call that throws changes nothing.
 */
export class TeamVision {
  private readonly layout: TeamLayout;
  private readonly teams: number;
  private readonly maxRange: number;
  private readonly window: CellWindow;
  private readonly cache: SightCache;
  private readonly counts: TeamCounts;
  private readonly units: UnitStore;
  private updatedEpoch = 0;

  constructor(options: TeamVisionOptions) {
    this.layout = resolveLayout(options);
    const { world, teams = 2, maxRange } = options;
    if (!(world instanceof SightWorld)) reject('world', 'a SightWorld', world);
    checkFit(this.layout, teams, maxRange);
    this.teams = teams;
    this.maxRange = maxRange;
    this.window = new CellWindow(cellsWithin(maxRange, this.layout.cellSize), this.layout.columns);
    this.cache = new SightCache(world, this.layout, this.window);
    this.counts = new TeamCounts(this.layout, this.window, teams);
    this.units = new UnitStore(this.window.words);
  }

  /**
   * Calculates in advance what can be seen from every cell. Pass `cells` to do only that many now.
   * Returns the fraction that is done, from 0 to 1. Without this call, each cell is calculated when
   * a unit first needs it.
   */
  precompute(cells = Infinity): number {
    if (typeof cells !== 'number' || !(cells >= 1)) reject('cells', '1 or more', cells);
    const { cache, counts } = this;
    const { places } = this.window.discOf(this.maxRange / this.layout.cellSize);
    cache.follow();
    const end = Math.min(counts.cells, cache.firstUnknown + cells);
    while (cache.firstUnknown < end) cache.need(cache.firstUnknown++, places);
    return cache.firstUnknown / counts.cells;
  }

  /**
   * Adds a unit, and returns its id. A negative range counts as 0. Outside the map it sees nothing.
   */
  add(team: number, x: number, z: number, range: number): number {
    this.checkTeam(team);
    const cell = cellAt(this.layout, x, z);
    const slot = this.units.add(team, this.discOf(range));
    this.lookFrom(slot, cell);
    return this.units.idOf(slot);
  }

  move(unit: number, x: number, z: number): void {
    const slot = this.units.slotOf('unit', unit);
    const cell = cellAt(this.layout, x, z);
    if (cell !== this.units.cells[slot]) this.lookFrom(slot, cell);
  }

  /** Changes how far a unit sees. A negative range counts as 0. */
  setRange(unit: number, range: number): void {
    const slot = this.units.slotOf('unit', unit);
    const disc = this.discOf(range);
    if (disc === this.units.discs[slot]) return;
    this.units.discs[slot] = disc;
    this.lookFrom(slot, this.units.cells[slot]);
  }

  /** Removes a unit. Its id is never valid again. */
  remove(unit: number): void {
    const slot = this.units.slotOf('unit', unit);
    this.lookFrom(slot, NO_CELL);
    this.units.remove(slot);
  }

  /** Call once a tick. It recalculates the sight of units that are near a changed blocker. */
  update(): void {
    const { cache, units } = this;
    cache.follow();
    if (this.updatedEpoch === cache.epoch) return;
    this.updatedEpoch = cache.epoch;
    for (let slot = 0; slot < units.discs.length; slot++) {
      const cell = units.cells[slot];
      if (cell !== NO_CELL && units.epochs[slot] < cache.droppedIn[cell]) this.lookFrom(slot, cell);
    }
  }

  /** Whether the team sees the cell at (x, z). It ignores what `exceptUnit` sees. */
  sees(team: number, x: number, z: number, exceptUnit?: number): boolean {
    return this.seesCell(team, cellAt(this.layout, x, z), exceptUnit);
  }

  /**
   * Makes a viewer for a team. It ignores what `exceptUnit` sees while that unit is in the team.
   */
  viewer(team: number, exceptUnit?: number): TeamViewer {
    this.checkTeam(team);
    if (exceptUnit !== undefined) this.units.slotOf('exceptUnit', exceptUnit);
    const { layout, counts, units, window } = this;
    return new TeamViewer({ layout, counts, units, words: window.words, team, exceptUnit });
  }

  private seesCell(team: number, cell: number, exceptUnit: number | undefined): boolean {
    this.checkTeam(team);
    const { counts, cells } = this.counts;
    const count = cell === NO_CELL ? 0 : counts[team * cells + cell];
    if (exceptUnit === undefined) return count > 0;
    const slot = this.units.slotOf('exceptUnit', exceptUnit);
    if (count !== 1 || this.units.teams[slot] !== team) return count > 0;
    return !this.isInShare(slot, cell);
  }

  private isInShare(slot: number, cell: number): boolean {
    const { window, units } = this;
    const { columns } = this.layout;
    const own = units.cells[slot];
    const across = (cell % columns) - (own % columns);
    const down = ((cell / columns) | 0) - ((own / columns) | 0);
    if (own === NO_CELL || Math.max(Math.abs(across), Math.abs(down)) > window.radius) return false;
    const bit = window.bitAt(across, down);
    return (units.shares[slot * window.words + (bit >> 5)] & (1 << bit)) !== 0;
  }

  private discOf(range: number): Disc {
    checkCoordinate('range', range);
    if (range > this.maxRange) reject('range', `at most maxRange (${this.maxRange})`, range);
    return this.window.discOf(Math.max(0, range) / this.layout.cellSize);
  }

  private checkTeam(team: number): void {
    if (!Number.isInteger(team) || team < 0 || team >= this.teams) {
      reject('team', `a whole number from 0 to ${this.teams - 1}`, team);
    }
  }

  private lookFrom(slot: number, cell: number): void {
    const { cache, units, counts } = this;
    const { before, after, margin } = counts;
    const { words } = this.window;
    const { places, mask } = units.discs[slot];
    cache.follow();
    if (cell !== NO_CELL) cache.need(cell, places);
    const { shares } = units;
    const { bits } = cache;
    for (let word = 0; word < words; word++) {
      const seen = cell === NO_CELL ? 0 : bits[cell * words + word] & mask[word];
      before[margin + word] = shares[slot * words + word];
      after[margin + word] = seen;
      shares[slot * words + word] = seen;
    }
    counts.exchange(units.teams[slot], units.cells[slot], cell);
    units.cells[slot] = cell;
    units.epochs[slot] = cache.epoch;
  }
}
