import { type DepthCaster, wedgeEntries, wedgeExits } from '../sight/depth-caster.js';
import { type ExploredCells, LEAST_FADE } from './explored-cells.js';
import { emptyArea, type Vec3 } from '../types.js';

/** Reveals a rounded rectangle: fully to `clear` from its core, and fading out at `outer`. */
export class Patch {
  readonly core = emptyArea();
  clear = 0.5;
  outer = 0.5;
  /** Where the rays start, when walls count. It is at the core, which is then a point. */
  readonly eye: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private hasCast = false;

  constructor(private readonly cells: ExploredCells) {}

  /** Walls are ignored unless a caster is given. */
  reveal(caster?: DepthCaster): void {
    const { core, clear, outer, cells } = this;
    const { area, range, data, columns, cellSize, originX, originZ } = cells;
    area.minX = core.minX - outer;
    area.maxX = core.maxX + outer;
    area.minZ = core.minZ - outer;
    area.maxZ = core.maxZ + outer;
    if (!cells.cover()) return;
    this.hasCast = false;
    let rises = 0;
    for (let row = range.top; row <= range.bottom; row++) {
      const z = originZ + (row + 0.5) * cellSize;
      const gapZ = Math.max(core.minZ - z, 0, z - core.maxZ);
      for (let column = range.left; column <= range.right; column++) {
        const x = originX + (column + 0.5) * cellSize;
        const gapX = Math.max(core.minX - x, 0, x - core.maxX);
        const past = Math.max(0, Math.sqrt(gapX * gapX + gapZ * gapZ) - clear);
        const byte = Math.round(255 * (1 - past / Math.max(outer - clear, LEAST_FADE)));
        if (byte <= data[row * columns + column]) continue;
        if (caster && !this.isReached(caster, column, row)) continue;
        data[row * columns + column] = byte;
        rises++;
      }
    }
    if (rises > 0) cells.record();
  }

  private isReached(caster: DepthCaster, column: number, row: number): boolean {
    const { eye } = this;
    const { data, columns, rows, cellSize, originX, originZ } = this.cells;
    if (!this.hasCast) caster.cast(eye);
    this.hasCast = true;
    const offsetX = originX + (column + 0.5) * cellSize - eye.x;
    const offsetZ = originZ + (row + 0.5) * cellSize - eye.z;
    const distance = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
    // This repeats `bearingOf`, because a call would allocate for its doubles.
    const share = offsetX / (Math.abs(offsetX) + Math.abs(offsetZ) + LEAST_FADE);
    const bearing = offsetZ >= 0 ? 1 - share : 3 + share;
    const wedge = caster.fan.firstRayAt[(bearing * caster.fan.stepsPerBearing) | 0];
    if (distance <= wedgeEntries[wedge]) return true;
    if (distance > wedgeExits[wedge]) return false;
    // A byte blends into its neighbours, so one inside a thin wall would show on the far side.
    if (distance + cellSize <= wedgeExits[wedge]) return true;
    const nextColumn = column + Math.round(offsetX / distance);
    const nextRow = row + Math.round(offsetZ / distance);
    if (nextColumn < 0 || nextColumn >= columns || nextRow < 0 || nextRow >= rows) return true;
    return data[nextRow * columns + nextColumn] > 0;
  }
}
