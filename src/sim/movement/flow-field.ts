import type { Point } from '../../world/level.js';
import type { Terrain } from './terrain.js';

const UNREACHED = 0x7fffffff;
/** Cells along the way at which a straight walk is tried, farthest first. */
const LOOK_AHEAD = 12;
/** A body can stand this many cells from any open one. */
const NOOK_CELLS = 3;

/** The way to one goal from everywhere, so that a whole squad pays for one search. */
export class FlowField {
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private readonly way = new Int32Array(LOOK_AHEAD);
  private readonly centre = { x: 0, z: 0 };
  /** The search goes only as far as it has been needed: how many of `queue` it has reached, and spread from. */
  private reached = 0;
  private spread = 0;
  private goalCell = -1;
  private terrainVersion = -1;

  constructor(private readonly terrain: Terrain) {
    this.steps = new Int32Array(terrain.walkGrid.closedBy.length).fill(UNREACHED);
    this.queue = new Int32Array(this.steps.length);
  }

  /** Writes a point on the way that can be walked to in a straight line. With no way, `from`. */
  nextWaypoint(from: Point, goal: Point, out: Point): void {
    const { terrain, steps, way } = this;
    const { walkGrid } = terrain;
    this.leadTo(goal);
    let cell = this.openCellNear(from);
    this.searchPast(cell);
    out.x = from.x;
    out.z = from.z;
    if (steps[cell] === UNREACHED) return;
    for (let index = 0; index < LOOK_AHEAD; index++) {
      way[index] = cell;
      cell = this.downhillFrom(cell);
    }
    for (let index = LOOK_AHEAD - 1; index > 0; index >>= 1) {
      if (terrain.canWalkStraight(from, walkGrid.centreOf(way[index], out))) return;
    }
    // The first step needs no clear line: one who hugs a corner slides round it.
    walkGrid.centreOf(way[1], out);
  }

  /** Moves `place` to the nearest spot that can be walked to from `start`. */
  bringWithinReach(place: Point, start: Point): void {
    const { walkGrid } = this.terrain;
    const { centre } = this;
    this.leadTo(start);
    this.searchPast();

    let nearest = this.queue[0];
    let leastSquared = Infinity;
    for (let index = 0; index < this.reached; index++) {
      walkGrid.centreOf(this.queue[index], centre);
      const squared =
        (centre.x - place.x) * (centre.x - place.x) + (centre.z - place.z) * (centre.z - place.z);
      if (squared >= leastSquared) continue;
      leastSquared = squared;
      nearest = this.queue[index];
    }
    walkGrid.centreOf(nearest, place);
  }

  private leadTo(goal: Point): void {
    const { steps, queue, terrain } = this;
    const goalCell = this.openCellNear(goal);
    if (goalCell === this.goalCell && terrain.sight.version === this.terrainVersion) return;
    this.goalCell = goalCell;
    this.terrainVersion = terrain.sight.version;
    for (let index = 0; index < this.reached; index++) steps[queue[index]] = UNREACHED;
    steps[goalCell] = 0;
    queue[0] = goalCell;
    this.reached = 1;
    this.spread = 0;
  }

  /** Searches on until that cell's neighbours are reached. With no cell, to the end. */
  private searchPast(last?: number): void {
    const { steps, queue } = this;
    const { closedBy, columns } = this.terrain.walkGrid;
    let { reached: end, spread: index } = this;
    for (; index < end && (last === undefined || steps[queue[index]] <= steps[last]); index++) {
      const cell = queue[index];
      for (let side = 0; side < 4; side++) {
        const next = cell + (side < 2 ? 1 : columns) * ((side & 1) * 2 - 1);
        if (closedBy[next] !== 0 || steps[next] !== UNREACHED) continue;
        steps[next] = steps[cell] + 1;
        queue[end++] = next;
      }
    }
    this.reached = end;
    this.spread = index;
  }

  /** The place's own cell if that is open, or else a near one on its side of every solid. */
  private openCellNear(place: Point): number {
    const { walkGrid } = this.terrain;
    const own = walkGrid.cellAt(place);
    for (let reach = 1; walkGrid.closedBy[own] !== 0 && reach <= NOOK_CELLS; reach++) {
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          const cell = own + down * walkGrid.columns + across;
          if (walkGrid.closedBy[cell] !== 0) continue;
          if (this.terrain.canWalkStraight(place, walkGrid.centreOf(cell, this.centre)))
            return cell;
        }
      }
    }
    return own;
  }

  private downhillFrom(cell: number): number {
    const { steps } = this;
    const { columns } = this.terrain.walkGrid;
    let best = cell;
    for (let down = -columns; down <= columns; down += columns) {
      for (let across = -1; across <= 1; across++) {
        const cutsCorner = steps[cell + down] === UNREACHED || steps[cell + across] === UNREACHED;
        if (!cutsCorner && steps[cell + down + across] < steps[best]) best = cell + down + across;
      }
    }
    return best;
  }
}
