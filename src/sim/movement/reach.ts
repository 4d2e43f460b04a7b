import type { Scenery } from '../../world/level.js';
import { Terrain } from './terrain.js';
import { WalkGrid } from '../../world/walk-grid.js';

/** The walk grid with every gate open and everything dug: 1 for each cell that feet can get to. */
export function reachableCells(scenery: Scenery): { grid: WalkGrid; isReached: Uint8Array } {
  const terrain = new Terrain(scenery);
  scenery.solids.forEach(({ group, blows }, index) => {
    if (group !== undefined || blows !== undefined) terrain.setStanding(index, false);
  });
  return { grid: terrain.walkGrid, isReached: terrain.walkGrid.flood(scenery.start) };
}
