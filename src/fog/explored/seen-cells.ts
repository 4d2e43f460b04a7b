import { DepthCaster } from '../sight/depth-caster.js';
import type { ExploredCells } from './explored-cells.js';
import { Patch } from './patch.js';
import type { SightWorld } from '../sight/sight-world.js';
import type { TeamGrid } from '../team/team-grid.js';

/**
 * The disc revealed around a seen team cell, in cells. It covers the corners of that cell, and ends
 * before the far side of a wall that fills a cell.
 */
const SEEN_CELL = { clear: 0.75, outer: 1.5 };
/** At the rim of that disc, these are a seventh of a cell apart. */
const RAYS = 64;

/** Follows one team's grid, and reveals the ground round each cell that the team sees. */
export class SeenCells {
  private readonly patch: Patch;
  /** Stops the discs at walls that run through cells. */
  private readonly caster: DepthCaster | undefined;
  private version = 0;

  constructor(
    { store, grid: blockers }: SightWorld,
    cells: ExploredCells,
    private readonly grid: TeamGrid,
  ) {
    const { cellSize, offGridWalls } = grid.layout;
    this.patch = new Patch(cells);
    this.patch.clear = SEEN_CELL.clear * cellSize;
    this.patch.outer = SEEN_CELL.outer * cellSize;
    const reach = this.patch.outer + cells.cellSize;
    this.caster = offGridWalls ? new DepthCaster(store, blockers, RAYS, reach, reach) : undefined;
  }

  reveal(): void {
    const { grid, patch, caster } = this;
    const behind = grid.version - this.version;
    if (behind === 0) return;
    const { core, eye } = patch;
    const { columns, cellSize, originX, originZ } = grid.layout;
    const hasChanges = behind === 1 && grid.changedCount > 0;
    const eyeHeights = caster && grid.eyeHeights();
    this.version = grid.version;
    for (let index = 0; index < (hasChanges ? grid.changedCount : grid.data.length); index++) {
      const cell = hasChanges ? grid.changed[index] : index;
      if (grid.data[cell] === 0) continue;
      core.minX = core.maxX = eye.x = originX + ((cell % columns) + 0.5) * cellSize;
      core.minZ = core.maxZ = eye.z = originZ + (Math.floor(cell / columns) + 0.5) * cellSize;
      if (eyeHeights) eye.y = eyeHeights[cell];
      patch.reveal(caster);
    }
  }
}
