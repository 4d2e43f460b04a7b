import {
  checkArea,
  checkCoordinate,
  checkObject,
  checkPoint,
  checkSize,
  reject,
} from '../checks.js';
import { ExploredCells } from './explored-cells.js';
import {
  type ExploredMapOptions,
  type ExploredSettings,
  resolveExplored,
} from './explored-settings.js';
import { Fades } from './fades.js';
import { LevelLook } from './level-look.js';
import { Patch } from './patch.js';
import { SeenCells } from './seen-cells.js';
import { SlopedLook } from './sloped-look.js';
import { TeamGrid } from '../team/team-grid.js';
import { emptyArea, type Area, type Vec3 } from '../types.js';
import { warnOfUnknown } from '../unknown-options.js';

type SavedLayout = { columns?: number; originX?: number; originZ?: number };
const SAVED_LAYOUT = ['columns', 'originX', 'originZ'];

/**
 * Remembers which ground has been seen. Each cell is a byte, from 0 (never seen) to 255 (fully
 * seen). A byte never decreases.
 */
export class ExploredMap {
  /** The cells, row by row. You may read it, but change it only through `load`. */
  readonly data: Uint8Array;
  readonly columns: number;
  readonly rows: number;
  /** The width of a cell in world units. It is twice the `grain` option. */
  readonly cellSize: number;
  /** @internal */
  readonly settings: ExploredSettings;
  /** @internal */
  readonly cells: ExploredCells;
  private readonly fades: Fades;
  private readonly levelLook: LevelLook;
  private readonly slopedLook: SlopedLook;
  private readonly patch: Patch;
  private readonly followedGrids = new WeakMap<TeamGrid, SeenCells>();
  private readonly area = emptyArea();

  constructor(options: ExploredMapOptions) {
    this.settings = resolveExplored(options);
    const cells = new ExploredCells(this.settings);
    this.cells = cells;
    this.data = cells.data;
    this.columns = cells.columns;
    this.rows = cells.rows;
    this.cellSize = cells.cellSize;
    this.fades = new Fades(this.settings);
    this.levelLook = new LevelLook(this.settings, cells, this.fades);
    this.slopedLook = new SlopedLook(this.settings, cells, this.fades);
    this.patch = new Patch(cells);
  }

  /** Increases whenever a byte changes. */
  get version(): number {
    return this.cells.changes.version;
  }

  /** Writes a rectangle around all changes since `version`. Returns false if there are none. */
  changedSince(version: number, out: Area): boolean {
    checkSize('version', version);
    checkObject('out', out);
    if (version >= this.version) return false;
    const { area } = this;
    const { originX, originZ, width, depth } = this.settings;
    out.minX = out.minZ = Infinity;
    out.maxX = out.maxZ = -Infinity;
    for (let read = Math.floor(version); read < this.version;) {
      read = this.cells.changes.readAfter(read, area);
      out.minX = Math.min(out.minX, Math.max(area.minX, originX));
      out.minZ = Math.min(out.minZ, Math.max(area.minZ, originZ));
      out.maxX = Math.max(out.maxX, Math.min(area.maxX, originX + width));
      out.maxZ = Math.max(out.maxZ, Math.min(area.maxZ, originZ + depth));
    }
    return true;
  }

  /**
   * A value from 0 to 255, interpolated between the four nearest cells. It is 0 outside the map.
   */
  at(x: number, z: number): number {
    if (!Number.isFinite(x)) reject('x', 'a finite number', x);
    if (!Number.isFinite(z)) reject('z', 'a finite number', z);
    const { originX, originZ, width, depth } = this.settings;
    if (x < originX || z < originZ || x >= originX + width || z >= originZ + depth) return 0;
    const { data, columns, rows, cellSize } = this;
    const across = Math.min(Math.max((x - originX) / cellSize - 0.5, 0), columns - 1);
    const down = Math.min(Math.max((z - originZ) / cellSize - 0.5, 0), rows - 1);
    const column = across | 0;
    const row = down | 0;
    const first = row * columns + column;
    const east = column < columns - 1 ? 1 : 0;
    const below = row < rows - 1 ? first + columns : first;
    const upper = data[first] + (data[first + east] - data[first]) * (across - column);
    const lower = data[below] + (data[below + east] - data[below]) * (across - column);
    return upper + (lower - upper) * (down - row);
  }

  /** Reveals the ground that the eye sees, and the nearby ground even behind walls. */
  look(eye: Vec3): void;
  /**
   * Looks only as far as `reach`, which is cut to the map's own. The fade at its end, and the
   * ground that shows behind walls, shrink in proportion.
   */
  look(eye: Vec3, reach: number): void;
  look(eye: Vec3, reach?: number): void {
    checkPoint('eye', eye);
    if (reach !== undefined) checkCoordinate('reach', reach);
    if (reach !== undefined && reach <= 0) return;
    const { cells, fades, settings } = this;
    const { area } = cells;
    fades.scale = reach !== undefined && reach < settings.reach ? reach / settings.reach : 1;
    fades.update();
    const farthest = Math.max(fades.reach, fades.senseOuter);
    area.minX = eye.x - farthest;
    area.maxX = eye.x + farthest;
    area.minZ = eye.z - farthest;
    area.maxZ = eye.z + farthest;
    if (!cells.cover()) return;
    const look = this.slopedLook.survey() ? this.slopedLook : this.levelLook;
    if (look.reveal(eye)) cells.record();
  }

  /**
   * Reveals a disc, ignoring walls. It is full up to `clearRadius`, and fades out at `outerRadius`.
   */
  reveal(x: number, z: number, clearRadius: number, outerRadius: number): void {
    checkCoordinate('x', x);
    checkCoordinate('z', z);
    checkSize('clearRadius', clearRadius);
    checkSize('outerRadius', outerRadius);
    if (outerRadius < clearRadius) {
      reject('outerRadius', `at least clearRadius (${clearRadius})`, outerRadius);
    }
    const { patch } = this;
    patch.core.minX = patch.core.maxX = x;
    patch.core.minZ = patch.core.maxZ = z;
    patch.clear = clearRadius;
    patch.outer = outerRadius;
    patch.reveal();
  }

  /** Reveals a rectangle, ignoring walls, with a fade outside its edge. */
  revealArea(area: Area): void {
    checkArea(area);
    const { patch } = this;
    const { minX, minZ, maxX, maxZ } = area;
    Object.assign(patch.core, { minX, minZ, maxX, maxZ });
    patch.clear = 0;
    patch.outer = this.settings.areaFade;
    patch.reveal();
  }

  /**
   * Reveals what a team sees. If you call it after every change, it visits only the changed cells.
   */
  revealSeen(grid: TeamGrid): void {
    if (!(grid instanceof TeamGrid)) reject('grid', 'a TeamGrid', grid);
    const seen = this.followedGrids.get(grid) ?? this.follow(grid);
    seen.reveal();
  }

  /**
   * Merges saved `data` into the map. Each cell keeps the higher value. If the saved map had
   * another size, pass its `columns`, and the cells that are in both maps are loaded.
   */
  load(data: Uint8Array, columns?: number): void;
  /**
   * Loads from a map that had another origin, so that explored ground keeps its place in the world,
   * to the nearest cell. What is left out of `saved` is the same as in this map.
   */
  load(data: Uint8Array, saved: { columns?: number; originX?: number; originZ?: number }): void;
  load(data: Uint8Array, saved?: number | SavedLayout): void {
    const { cells, cellSize } = this;
    const layout = typeof saved === 'object' && saved !== null ? saved : { columns: saved };
    const { columns, originX = cells.originX, originZ = cells.originZ }: SavedLayout = layout;
    warnOfUnknown('ExploredMap.load', layout, SAVED_LAYOUT);
    checkCoordinate('originX', originX);
    checkCoordinate('originZ', originZ);
    if (!(data instanceof Uint8Array)) reject('data', 'a Uint8Array', data);
    if (columns === undefined && data.length !== this.data.length) {
      reject('data.length', `${this.data.length}, unless columns is given`, data.length);
    }
    const stride = columns ?? this.columns;
    if (!Number.isInteger(stride) || stride < 1 || data.length % stride !== 0) {
      reject('columns', `a whole number that divides data.length (${data.length})`, columns);
    }
    const firstColumn = Math.round((originX - cells.originX) / cellSize);
    const firstRow = Math.round((originZ - cells.originZ) / cellSize);
    cells.merge(data, stride, firstColumn, firstRow);
  }

  private follow(grid: TeamGrid): SeenCells {
    const seen = new SeenCells(this.settings.world, this.cells, grid);
    this.followedGrids.set(grid, seen);
    return seen;
  }
}
