import type { CellGround } from './cell-caster.js';
import { findCells, noCells } from '../cells.js';
import type { OwnSide } from './own-side.js';
import { SightLine } from '../sight/sight-line.js';
import type { TeamCounts } from './team-counts.js';
import { cellAt, NO_CELL } from './team-layout.js';
import { ROUNDING } from '../sight/tolerance.js';
import { type Area, emptyArea, type Vec3 } from '../types.js';

/** Tells whether a team sees any of a rectangle, such as the ground under a building. */
export class AreaSight {
  private readonly line: SightLine;
  private readonly padded = emptyArea();
  private readonly cells = noCells();
  /** The centre of the seen cell in hand. */
  private readonly centre: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly edge: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly within: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };

  constructor(
    private readonly ground: CellGround,
    private readonly counts: TeamCounts,
    private readonly sides: OwnSide | undefined,
  ) {
    this.line = new SightLine(ground.world.store, ground.world.grid);
  }

  sees(team: number, area: Area): boolean {
    const { padded, cells, centre } = this;
    const { world, layout } = this.ground;
    const growth = world.store.padding + ROUNDING;
    padded.minX = area.minX - growth;
    padded.maxX = area.maxX + growth;
    padded.minZ = area.minZ - growth;
    padded.maxZ = area.maxZ + growth;
    if (!findCells(layout, padded, 1, cells)) return false;
    for (let row = cells.top; row <= cells.bottom; row++) {
      for (let column = cells.left; column <= cells.right; column++) {
        const cell = row * layout.columns + column;
        if (this.counts.countAt(team, cell) === 0) continue;
        centre.x = layout.originX + (column + 0.5) * layout.cellSize;
        centre.z = layout.originZ + (row + 0.5) * layout.cellSize;
        if (this.standsForPartOf(area, cell) || this.facesSolidEdge(cell)) return true;
      }
    }
    return false;
  }

  /** Whether the area's nearest point belongs to this cell. */
  private standsForPartOf(area: Area, cell: number): boolean {
    const { centre, sides } = this;
    // An area that only touches a cell's side has no part in that cell.
    const insetX = Math.min(ROUNDING, (area.maxX - area.minX) / 2);
    const insetZ = Math.min(ROUNDING, (area.maxZ - area.minZ) / 2);
    const x = Math.min(Math.max(centre.x, area.minX + insetX), area.maxX - insetX);
    const z = Math.min(Math.max(centre.z, area.minZ + insetZ), area.maxZ - insetZ);
    if (x === centre.x && z === centre.z) return true;
    const home = cellAt(this.ground.layout, x, z);
    if (!sides) return home === cell;
    sides.x = x;
    sides.z = z;
    return sides.find(home) === cell;
  }

  /** Whether a line from this cell reaches the area, and is stopped within a cell of its edge. */
  private facesSolidEdge(cell: number): boolean {
    const { padded, centre, edge, within } = this;
    const { layout, heights, targetHeight } = this.ground;
    edge.x = Math.min(Math.max(centre.x, padded.minX), padded.maxX);
    edge.z = Math.min(Math.max(centre.z, padded.minZ), padded.maxZ);
    const gap = Math.max(Math.abs(edge.x - centre.x), Math.abs(edge.z - centre.z));
    if (gap > layout.cellSize) return false;
    const inX = edge.x + Math.sign(edge.x - centre.x) * layout.cellSize;
    const inZ = edge.z + Math.sign(edge.z - centre.z) * layout.cellSize;
    within.x = Math.min(Math.max(inX, padded.minX), padded.maxX);
    within.z = Math.min(Math.max(inZ, padded.minZ), padded.maxZ);
    // The line is above the higher ground, or the cliff under an empty terrace would count.
    const inner = cellAt(layout, within.x, within.z);
    const y = Math.max(heights[cell], heights[inner === NO_CELL ? cell : inner]);
    centre.y = y + layout.eyeHeight;
    if (this.isStoppedAtEdge()) return true;
    if (targetHeight === undefined) return false;
    centre.y = y + targetHeight;
    return this.isStoppedAtEdge();
  }

  private isStoppedAtEdge(): boolean {
    const { centre, edge, within, line } = this;
    edge.y = within.y = centre.y;
    line.set(edge, within);
    if (line.isClear()) return false;
    line.set(centre, edge);
    return line.isClear();
  }
}
