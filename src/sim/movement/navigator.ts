import FlatQueue from 'flatqueue';
import { HERO } from '../../content/hero.js';
import type { Point } from '../../world/level.js';
import { distanceBetween } from './body.js';
import type { Terrain } from './terrain.js';
import type { Walkways } from './walkways.js';

/** Whole-number step costs keep the search exact. 7/5 is close to √2. */
const STRAIGHT = 5;
const DIAGONAL = 7;
/** A search that has opened this many cells settles for the nearest place it found. */
const DEFAULT_BUDGET = 4000;
const NO_CELL = -1;
const NOOK_CELLS = 3;

/** Finds the way round solids, by A* on the walk grid. It keeps nothing between calls. */
export class Navigator {
  private readonly costs: Int32Array;
  private readonly cameFrom: Int32Array;
  /** The search in which a cell was reached; negated once it is finished with. */
  private readonly reachedIn: Int32Array;
  private readonly open: FlatQueue<number>;
  private readonly centre = { x: 0, z: 0 };
  private search = 0;
  private goalCell = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly budget = DEFAULT_BUDGET,
  ) {
    const cells = terrain.walkGrid.closedBy.length;
    this.costs = new Int32Array(cells);
    this.cameFrom = new Int32Array(cells);
    this.reachedIn = new Int32Array(cells);
    this.open = new FlatQueue(8 * Math.min(cells, budget) + 9, Int32Array, Int32Array);
  }

  /**
   * Writes the farthest point on the way to `goal` that can be walked to in a straight line. If
   * there is no way, it leads as near as it can.
   */
  nextWaypoint(from: Point, goal: Point, out: Point, bodyRadius: number = HERO.radius): void {
    const ways = this.terrain.waysFor(bodyRadius);
    if (ways.canWalkStraight(from, goal)) {
      out.x = goal.x;
      out.z = goal.z;
      return;
    }
    for (let cell = this.findWay(ways, from, goal); ; cell = this.cameFrom[cell]) {
      ways.walkGrid.centreOf(cell, out);
      // The first step needs no clear line: one who hugs a corner slides round it.
      const before = this.cameFrom[cell];
      const isFirstStep = before === NO_CELL || this.cameFrom[before] === NO_CELL;
      if (isFirstStep || ways.canWalkStraight(from, out)) return;
    }
  }

  /** World units from `goal` at which the way there ends. */
  shortfall(from: Point, goal: Point, bodyRadius: number): number {
    const ways = this.terrain.waysFor(bodyRadius);
    if (ways.canWalkStraight(from, goal)) return 0;
    const end = ways.walkGrid.centreOf(this.findWay(ways, from, goal), this.centre);
    return distanceBetween(end, goal);
  }

  /** Returns the way's last cell. */
  private findWay(ways: Walkways, from: Point, goal: Point): number {
    const { walkGrid } = ways;
    const { columns, closedBy } = walkGrid;
    const start = walkGrid.cellAt(from);
    this.goalCell = walkGrid.cellAt(goal);
    this.search++;
    this.open.clear();
    this.reach(start, NO_CELL, 0);
    if (closedBy[start] !== 0) this.reachOutOfNook(ways, from, start);
    // A goal against a wall lies in a closed cell. Next to it is near enough.
    const nearEnough = closedBy[this.goalCell] === 0 ? 0 : DIAGONAL;

    let nearest = start;
    for (let opened = 0; opened < this.budget && this.open.length > 0;) {
      const cell = this.open.pop() as number;
      if (this.reachedIn[cell] !== this.search) continue;
      this.reachedIn[cell] = -this.search;
      opened++;
      if (this.estimate(cell) < this.estimate(nearest)) nearest = cell;
      if (this.estimate(cell) <= nearEnough) break;

      for (let down = -columns; down <= columns; down += columns) {
        for (let across = -1; across <= 1; across++) {
          if (closedBy[cell + down + across] !== 0) continue;
          const isDiagonal = down !== 0 && across !== 0;
          const cutsCorner = isDiagonal && closedBy[cell + down] + closedBy[cell + across] !== 0;
          if (cutsCorner && cell !== start) continue;
          this.reach(
            cell + down + across,
            cell,
            this.costs[cell] + (isDiagonal ? DIAGONAL : STRAIGHT),
          );
        }
      }
    }
    return nearest;
  }

  /** A body can wedge itself where no cell beside it is open. */
  private reachOutOfNook(ways: Walkways, from: Point, start: number): void {
    const { walkGrid } = ways;
    for (let down = -NOOK_CELLS; down <= NOOK_CELLS; down++) {
      for (let across = -NOOK_CELLS; across <= NOOK_CELLS; across++) {
        const cell = start + down * walkGrid.columns + across;
        if (walkGrid.closedBy[cell] !== 0) continue;
        if (!ways.canWalkStraight(from, walkGrid.centreOf(cell, this.centre))) continue;
        this.reach(cell, start, DIAGONAL * (Math.abs(down) + Math.abs(across)));
      }
    }
  }

  private reach(cell: number, from: number, cost: number): void {
    const state = this.reachedIn[cell];
    if (state === -this.search || (state === this.search && this.costs[cell] <= cost)) return;
    this.reachedIn[cell] = this.search;
    this.costs[cell] = cost;
    this.cameFrom[cell] = from;
    this.open.push(cell, cost + this.estimate(cell));
  }

  private estimate(cell: number): number {
    const { columns } = this.terrain.walkGrid;
    const across = Math.abs((cell % columns) - (this.goalCell % columns));
    const down = Math.abs(((cell / columns) | 0) - ((this.goalCell / columns) | 0));
    return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
  }
}
