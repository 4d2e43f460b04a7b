import { AreaSight } from './area-sight.js';
import { cellsWithin, CellWindow, type Disc } from './cell-window.js';
import { groundHeightsOf } from '../cells.js';
import {
  checkArea,
  checkBoolean,
  checkCoordinate,
  checkObject,
  checkSize,
  reject,
} from '../checks.js';
import { OwnSide } from './own-side.js';
import { SightCache } from './sight-cache.js';
import { SightWorld } from '../sight/sight-world.js';
import { TeamCounts } from './team-counts.js';
import { cellAt, NO_CELL, OPTION_NAMES, rejectPlace, resolveLayout } from './team-layout.js';
import type { TeamGridOptions, TeamLayout } from './team-layout.js';
import { checkFit } from './team-limits.js';
import { TeamViewer } from './team-viewer.js';
import type { Area } from '../types.js';
import { NO_SLOT, UnitStore } from './unit-store.js';
import { warnOfUnknown } from '../unknown-options.js';

export interface TeamVisionOptions extends TeamGridOptions {
  world: SightWorld;
  /** How many teams there are, from 1 to 64. They are numbered from 0. Default 2. */
  teams?: number;
  /** The longest range that a unit may have: at most 64 cells. */
  maxRange: number;
  /** A line slopes from the eye to this height above the far cell's ground. Default: level lines. */
  targetHeight?: number;
}

const UNIT_OPTIONS = ['flying'];
/** Before every epoch. */
const STALE = -1;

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
  private readonly sides: OwnSide | undefined;
  private readonly areas: AreaSight;
  private updatedEpoch = 0;
  /** Where the unit in hand is going. */
  private toX = 0.5;
  private toZ = 0.5;

  constructor(options: TeamVisionOptions) {
    const layout = resolveLayout(options);
    warnOfUnknown('TeamVision', options, OPTION_NAMES);
    const { world, teams = 2, maxRange, targetHeight } = options;
    if (!(world instanceof SightWorld)) reject('world', 'a SightWorld', world);
    if (targetHeight !== undefined) checkSize('targetHeight', targetHeight);
    checkFit(layout, teams, maxRange);
    const window = new CellWindow(cellsWithin(maxRange, layout.cellSize), layout);
    const heights = groundHeightsOf(layout, layout.groundY);
    const ground = { world, layout, window, heights, targetHeight };
    this.layout = layout;
    this.teams = teams;
    this.maxRange = maxRange;
    this.window = window;
    this.cache = new SightCache(ground);
    this.counts = new TeamCounts(layout, window, teams);
    this.units = new UnitStore(window.words);
    this.sides = layout.offGridWalls ? new OwnSide(ground) : undefined;
    this.areas = new AreaSight(ground, this.counts, this.sides);
  }

  /**
   * Calculates in advance what can be seen from every cell. Pass `cells` to do only that many now.
   * Returns the fraction that is done, from 0 to 1. Without this call, each cell is calculated when
   * a unit first needs it.
   */
  precompute(cells = Infinity): number {
    if (typeof cells !== 'number' || !(cells >= 1)) reject('cells', '1 or more', cells);
    const { cache, counts } = this;
    const disc = this.window.discOf(this.maxRange / this.layout.cellSize);
    cache.follow();
    const end = Math.min(counts.cells, cache.firstUnknown + cells);
    while (cache.firstUnknown < end) cache.need(cache.firstUnknown++, disc);
    return cache.firstUnknown / counts.cells;
  }

  /**
   * Adds a unit, and returns its id. A negative range counts as 0. Outside the map it sees nothing.
   */
  add(team: number, x: number, z: number, range: number): number;
  /** A unit that is `flying` sees its whole disc, whatever stands in it. */
  add(team: number, x: number, z: number, range: number, options: { flying?: boolean }): number;
  add(team: number, x: number, z: number, range: number, options: { flying?: boolean } = {}) {
    this.checkTeam(team);
    if (!Number.isFinite(x) || !Number.isFinite(z)) rejectPlace(x, z);
    checkObject('options', options);
    warnOfUnknown('TeamVision.add', options, UNIT_OPTIONS);
    const { flying = false } = options;
    checkBoolean('flying', flying);
    const unit = this.units.idOf(this.units.add(team, this.discOf(range), flying));
    this.move(unit, x, z);
    return unit;
  }

  move(unit: number, x: number, z: number): void {
    // V8 always inlines a function this small. If it did not, each call would allocate for x and z.
    this.toX = x;
    this.toZ = z;
    this.arrive(unit);
  }

  /** Changes how far a unit sees. A negative range counts as 0. */
  setRange(unit: number, range: number): void {
    const slot = this.units.slotOf('unit', unit);
    const disc = this.discOf(range);
    if (disc === this.units.discs[slot]) return;
    this.units.discs[slot] = disc;
    this.units.epochs[slot] = STALE;
    this.lookAgain(slot);
  }

  /** Removes a unit. Its id is never valid again. */
  remove(unit: number): void {
    // Off the map, it sees nothing.
    this.move(unit, -Number.MAX_VALUE, 0);
    this.units.remove(this.units.find(unit));
  }

  /** Makes two teams share what their own units see, or with `false`, stop sharing it. */
  ally(team: number, other: number, allied = true): void {
    this.checkTeam(team);
    this.checkTeam(other, 'other');
    checkBoolean('allied', allied);
    if (team === other) return;
    this.counts.share(team, other, allied);
    this.counts.share(other, team, allied);
  }

  /** Call once a tick. It recalculates the sight of units that are near a changed blocker. */
  update(): void {
    const { cache, units, updatedEpoch } = this;
    cache.follow();
    if (updatedEpoch === cache.epoch) return;
    this.updatedEpoch = cache.epoch;
    for (let slot = 0; slot < units.discs.length; slot++) {
      const home = units.homes[slot];
      const cell = units.cells[slot];
      if (home === NO_CELL || units.flies[slot] === 1) continue;
      // A change near its home cell may have come between the unit and the cell it looks from.
      const isNear = cache.droppedIn[home] > updatedEpoch;
      if (isNear || (cell !== NO_CELL && units.epochs[slot] < cache.droppedIn[cell]))
        this.lookAgain(slot);
    }
  }

  /** Whether the team or an ally sees the cell at (x, z). It ignores what `exceptUnit` sees. */
  sees(team: number, x: number, z: number, exceptUnit?: number): boolean {
    const { sides } = this;
    const home = cellAt(this.layout, x, z);
    this.checkTeam(team);
    const except = exceptUnit === undefined ? NO_SLOT : this.units.slotOf('exceptUnit', exceptUnit);
    if (home === NO_CELL) return false;
    if (!sides) return this.seesCell(team, home, except);
    sides.x = x;
    sides.z = z;
    const cell = sides.find(home);
    return cell === NO_CELL
      ? this.seesFromAbove(team, home, except)
      : this.seesCell(team, cell, except);
  }

  /**
   * Whether the team or an ally sees any cell of the area. Where the area is itself a blocker, as a
   * building is, it is enough to see a cell beside its edge.
   */
  seesArea(team: number, area: Area): boolean {
    this.checkTeam(team);
    checkArea(area);
    return this.areas.sees(team, area);
  }

  /**
   * Makes a viewer of what a team and its allies see. It ignores what `exceptUnit` sees.
   */
  viewer(team: number, exceptUnit?: number): TeamViewer {
    this.checkTeam(team);
    if (exceptUnit !== undefined) this.units.slotOf('exceptUnit', exceptUnit);
    const { layout, counts, units, window } = this;
    return new TeamViewer({ layout, counts, units, words: window.words, team, exceptUnit });
  }

  private seesCell(team: number, cell: number, except: number): boolean {
    const count = this.counts.countAt(team, cell);
    if (count !== 1 || except === NO_SLOT) return count > 0;
    return !this.showsTo(team, except, cell);
  }

  /** Only a flyer sees a place that walls cut off from every cell's centre. */
  private seesFromAbove(team: number, cell: number, except: number): boolean {
    const { flyers } = this.units;
    if (this.counts.countAt(team, cell) === 0) return false;
    for (let index = 0; index < flyers.length; index++) {
      if (flyers[index] !== except && this.showsTo(team, flyers[index], cell)) return true;
    }
    return false;
  }

  private showsTo(team: number, slot: number, cell: number): boolean {
    const { window, units } = this;
    if (!this.counts.sharers[team].includes(units.teams[slot])) return false;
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

  private checkTeam(team: number, name = 'team'): void {
    if (!Number.isInteger(team) || team < 0 || team >= this.teams) {
      reject(name, `a whole number from 0 to ${this.teams - 1}`, team);
    }
  }

  private lookAgain(slot: number): void {
    const { units } = this;
    this.move(units.idOf(slot), units.places[2 * slot], units.places[2 * slot + 1]);
  }

  /**
   * Puts a unit at `toX` and `toZ`, and brings its share up to date. Keep it in one piece: V8 would
   * inline smaller ones into `move`, which would then be too large to inline.
   */
  private arrive(unit: number): void {
    const { cache, units, counts, sides, toX: x, toZ: z } = this;
    const slot = units.slotOf('unit', unit);
    const home = cellAt(this.layout, x, z);
    units.places[2 * slot] = x;
    units.places[2 * slot + 1] = z;
    const flies = units.flies[slot] === 1;
    let cell = home;
    if (sides && !flies && home !== NO_CELL) {
      sides.x = x;
      sides.z = z;
      cell = sides.find(home);
    }
    units.homes[slot] = home;
    cache.follow();
    if (cell === units.cells[slot]) {
      if (cell === NO_CELL || units.epochs[slot] >= cache.droppedIn[cell]) return;
    }

    const { before, after, margin } = counts;
    const { words } = this.window;
    const { mask } = units.discs[slot];
    if (cell !== NO_CELL && !flies) cache.need(cell, units.discs[slot]);
    const { shares } = units;
    const bits = flies ? this.window.onMapFrom(cell) : cache.bits;
    const start = flies ? 0 : cell * words;
    for (let word = 0; word < words; word++) {
      const seen = cell === NO_CELL ? 0 : bits[start + word] & mask[word];
      before[margin + word] = shares[slot * words + word];
      after[margin + word] = seen;
      shares[slot * words + word] = seen;
    }
    counts.exchange(units.teams[slot], units.cells[slot], cell);
    units.cells[slot] = cell;
    units.epochs[slot] = cache.epoch;
  }
}
