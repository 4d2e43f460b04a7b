import { ChangeLog } from '../sight/change-log.js';
import { checkCoordinate, checkObject, checkPoint, checkSize, reject } from '../checks.js';
import { DepthCaster } from '../sight/depth-caster.js';
import {
  type ExploredMapOptions,
  type ExploredSettings,
  resolveExplored,
} from './explored-settings.js';
import { TeamGrid } from '../team/team-grid.js';
import { emptyArea, type Area, type Vec3 } from '../types.js';

/** World units. A fade of 0 is a hard edge, and this keeps its slope finite. */
const LEAST_FADE = 1e-9;
/**
 * The disc revealed around a seen team cell, in cells. It covers the corners of that cell, and ends
 * before the far side of a wall.
 */
const SEEN_CELL = { clear: 0.75, outer: 1.5 };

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
  private readonly caster: DepthCaster;
  private readonly changes = new ChangeLog();
  private readonly area = emptyArea();
  /** What `revealRound` marks: fully to `clear` from the core, and fading out at `outer`. */
  private readonly patch = { core: emptyArea(), clear: 0.5, outer: 0.5 };
  private readonly gridVersions = new WeakMap<TeamGrid, number>();
  private readonly cells = { left: 0, right: 0, top: 0, bottom: 0 };
  /** The share of the map's distances that the look in hand has. */
  private lookScale = 0.5;

  constructor(options: ExploredMapOptions) {
    this.settings = resolveExplored(options);
    const { world, width, depth, grain, rays, reach, faceFade } = this.settings;
    this.cellSize = 2 * grain;
    this.columns = Math.ceil(width / this.cellSize);
    this.rows = Math.ceil(depth / this.cellSize);
    this.data = new Uint8Array(this.columns * this.rows);
    this.caster = new DepthCaster(world.store, world.grid, rays, reach, faceFade);
  }

  /** Increases whenever a byte changes. */
  get version(): number {
    return this.changes.version;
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
      read = this.changes.readAfter(read, area);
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

  /** Reveals what horizontal rays from the eye reach, and the nearby ground even behind walls. */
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
    const { area, settings } = this;
    this.lookScale = reach !== undefined && reach < settings.reach ? reach / settings.reach : 1;
    const farthest = Math.max(settings.reach, settings.senseOuter) * this.lookScale;
    area.minX = eye.x - farthest;
    area.maxX = eye.x + farthest;
    area.minZ = eye.z - farthest;
    area.maxZ = eye.z + farthest;
    if (!this.findCells()) return;
    this.caster.cast(eye);
    let rises = 0;
    for (let row = this.cells.top; row <= this.cells.bottom; row++)
      rises += this.lookAlong(row, eye);
    if (rises > 0) this.recordChange();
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
    this.revealRound();
  }

  /** Reveals a rectangle, ignoring walls, with a fade outside its edge. */
  revealArea(area: Area): void {
    checkObject('area', area);
    for (const side of ['minX', 'minZ', 'maxX', 'maxZ'] as const) {
      checkCoordinate(`area.${side}`, area[side]);
    }
    if (area.maxX < area.minX) reject('area.maxX', 'at least area.minX', area.maxX);
    if (area.maxZ < area.minZ) reject('area.maxZ', 'at least area.minZ', area.maxZ);
    const { minX, minZ, maxX, maxZ } = area;
    Object.assign(this.patch, {
      core: { minX, minZ, maxX, maxZ },
      clear: 0,
      outer: this.settings.areaFade,
    });
    this.revealRound();
  }

  /**
   * Reveals what a team sees. If you call it after every change, it visits only the changed cells.
   */
  revealSeen(grid: TeamGrid): void {
    if (!(grid instanceof TeamGrid)) reject('grid', 'a TeamGrid', grid);
    const behind = grid.version - (this.gridVersions.get(grid) ?? 0);
    if (behind === 0) return;
    this.gridVersions.set(grid, grid.version);
    const { patch } = this;
    const { columns, cellSize, originX, originZ } = grid.layout;
    patch.clear = SEEN_CELL.clear * cellSize;
    patch.outer = SEEN_CELL.outer * cellSize;
    const hasChanges = behind === 1 && grid.changedCount > 0;
    for (let index = 0; index < (hasChanges ? grid.changedCount : grid.data.length); index++) {
      const cell = hasChanges ? grid.changed[index] : index;
      if (grid.data[cell] === 0) continue;
      patch.core.minX = patch.core.maxX = originX + ((cell % columns) + 0.5) * cellSize;
      patch.core.minZ = patch.core.maxZ = originZ + (Math.floor(cell / columns) + 0.5) * cellSize;
      this.revealRound();
    }
  }

  /**
   * Merges saved `data` into the map. Each cell keeps the higher value. If the saved map had
   * another size, pass its `columns`, and the cells that are in both maps are loaded.
   */
  load(data: Uint8Array, columns?: number): void {
    if (!(data instanceof Uint8Array)) reject('data', 'a Uint8Array', data);
    if (columns === undefined && data.length !== this.data.length) {
      reject('data.length', `${this.data.length}, unless columns is given`, data.length);
    }
    const stride = columns ?? this.columns;
    if (!Number.isInteger(stride) || stride < 1 || data.length % stride !== 0) {
      reject('columns', `a whole number that divides data.length (${data.length})`, columns);
    }
    let rises = 0;
    for (let row = 0; row < Math.min(this.rows, data.length / stride); row++) {
      for (let column = 0; column < Math.min(this.columns, stride); column++) {
        rises += this.raise(row * this.columns + column, data[row * stride + column]);
      }
    }
    Object.assign(this.cells, { left: 0, right: this.columns - 1, top: 0, bottom: this.rows - 1 });
    if (rises > 0) this.recordChange();
  }

  /** Returns 1 if the byte rose. */
  private raise(cell: number, byte: number): number {
    if (byte <= this.data[cell]) return 0;
    this.data[cell] = byte;
    return 1;
  }

  /** Comparisons stand in for Math.min and Math.max, which are several times slower on doubles. */
  private lookAlong(row: number, eye: Vec3): number {
    const { data, cellSize, settings, cells } = this;
    const { entries, exits } = this.caster;
    const { firstRayAt, stepsPerBearing, count } = this.caster.fan;
    const scale = this.lookScale;
    const reach = settings.reach * scale;
    const senseOuter = settings.senseOuter * scale;
    const reachSlope = 255 / Math.max(settings.reachFade * scale, LEAST_FADE);
    const faceSlope = 255 / Math.max(settings.faceFade, LEAST_FADE);
    const senseSlope = 255 / Math.max(senseOuter - settings.senseClear * scale, LEAST_FADE);
    const offsetZ = settings.originZ + (row + 0.5) * cellSize - eye.z;
    const firstX = settings.originX + 0.5 * cellSize - eye.x;
    const farthest = Math.max(reach, senseOuter);
    const halfChord = Math.sqrt(Math.max(0, farthest * farthest - offsetZ * offsetZ));
    const left = Math.max(cells.left, Math.ceil((-halfChord - firstX) / cellSize)) | 0;
    const right = Math.min(cells.right, Math.floor((halfChord - firstX) / cellSize)) | 0;
    // This repeats `bearingOf`, because a call would allocate for its doubles.
    const middleStep = (offsetZ >= 0 ? 1 : 3) * stepsPerBearing;
    const stepsPerShare = offsetZ >= 0 ? -stepsPerBearing : stepsPerBearing;
    const sizeZ = Math.abs(offsetZ) + LEAST_FADE;
    const rowStart = row * this.columns;

    let rises = 0;
    for (let column = left; column <= right; column++) {
      const before = data[rowStart + column];
      if (before === 255) continue;
      const offsetX = firstX + column * cellSize;
      const distance = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
      const share = offsetX / (Math.abs(offsetX) + sizeZ);
      const next = firstRayAt[(middleStep + share * stepsPerShare) | 0];
      const first = (next > 0 ? next : count) - 1;
      const second = next < count ? next : 0;
      let seen = (senseOuter - distance) * senseSlope;
      // Both neighbouring rays must get there, so that nothing shows behind a thin wall.
      if (distance <= exits[first] && distance <= exits[second]) {
        const entry = entries[first] < entries[second] ? entries[first] : entries[second];
        const inFace = 255 - (distance - entry) * faceSlope;
        const inReach = (reach - distance) * reachSlope;
        const byRay = inFace < inReach ? inFace : inReach;
        if (byRay > seen) seen = byRay;
      }
      if (seen < before + 0.5) continue;
      data[rowStart + column] = seen < 255 ? (seen + 0.5) | 0 : 255;
      rises++;
    }
    return rises;
  }

  private revealRound(): void {
    const { core, clear, outer } = this.patch;
    const { area, cells, cellSize } = this;
    const { originX, originZ } = this.settings;
    area.minX = core.minX - outer;
    area.maxX = core.maxX + outer;
    area.minZ = core.minZ - outer;
    area.maxZ = core.maxZ + outer;
    if (!this.findCells()) return;
    let rises = 0;
    for (let row = cells.top; row <= cells.bottom; row++) {
      const z = originZ + (row + 0.5) * cellSize;
      const gapZ = Math.max(core.minZ - z, 0, z - core.maxZ);
      for (let column = cells.left; column <= cells.right; column++) {
        const x = originX + (column + 0.5) * cellSize;
        const gapX = Math.max(core.minX - x, 0, x - core.maxX);
        const past = Math.max(0, Math.sqrt(gapX * gapX + gapZ * gapZ) - clear);
        const seen = 1 - past / Math.max(outer - clear, LEAST_FADE);
        rises += this.raise(row * this.columns + column, Math.round(255 * seen));
      }
    }
    if (rises > 0) this.recordChange();
  }

  /** Sets `cells` to those under `area`. Returns false if it is off the map. */
  private findCells(): boolean {
    const { area, cells, cellSize } = this;
    const { originX, originZ } = this.settings;
    const left = Math.max(0, Math.floor((area.minX - originX) / cellSize));
    const right = Math.min(this.columns - 1, Math.floor((area.maxX - originX) / cellSize));
    const top = Math.max(0, Math.floor((area.minZ - originZ) / cellSize));
    const bottom = Math.min(this.rows - 1, Math.floor((area.maxZ - originZ) / cellSize));
    if (left > right || top > bottom) return false;
    cells.left = left | 0;
    cells.right = right | 0;
    cells.top = top | 0;
    cells.bottom = bottom | 0;
    return true;
  }

  private recordChange(): void {
    const { area, cells, cellSize } = this;
    const { originX, originZ } = this.settings;
    area.minX = originX + cells.left * cellSize;
    area.maxX = originX + (cells.right + 1) * cellSize;
    area.minZ = originZ + cells.top * cellSize;
    area.maxZ = originZ + (cells.bottom + 1) * cellSize;
    this.changes.record(area);
  }
}
