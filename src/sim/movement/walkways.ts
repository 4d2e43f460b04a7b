import type { Footprint } from '../../world/footprint.js';
import { type Point, type Scenery, stopsBodies } from '../../world/level.js';
import { WalkGrid } from '../../world/walk-grid.js';
import { WalkLines } from './walk-lines.js';

/** Where bodies of one radius can walk: a grid to search, and straight lines to test. */
export class Walkways {
  readonly walkGrid: WalkGrid;
  private readonly lines: WalkLines;
  private readonly pieces = new Map<number, number[]>();

  /** Every solid starts out standing. */
  constructor(
    { solids, width, depth }: Scenery,
    private readonly footprints: Footprint[],
    bodyRadius: number,
  ) {
    this.walkGrid = new WalkGrid(width, depth, bodyRadius);
    this.lines = new WalkLines(bodyRadius);
    solids.forEach((solid, index) => {
      if (!stopsBodies(solid)) return;
      this.pieces.set(index, this.lines.add(footprints[index]));
      this.walkGrid.stamp(footprints[index], 1);
    });
  }

  /** Call only when the solid's state changes. */
  setStanding(index: number, isStanding: boolean): void {
    const pieces = this.pieces.get(index);
    if (pieces === undefined) return;
    this.lines.setActive(pieces, isStanding);
    this.walkGrid.stamp(this.footprints[index], isStanding ? 1 : -1);
  }

  canWalkStraight(from: Point, to: Point): boolean {
    return this.lines.isClear(from, to);
  }
}
