// What can be walked and seen on a floor. Its numbers are its own, so tuning the game moves no wall.
import { SightWorld } from 'duskward/fog';
import { footprintOf } from '../../world/footprint.js';
import { Ground } from '../../world/ground.js';
import {
  type EnemySpawn,
  type Point,
  type Scenery,
  type Solid,
  stopsBodies,
} from '../../world/level.js';
import { WalkGrid } from '../../world/walk-grid.js';

/** World units, each with some to spare over the game's own. */
const EYE_HEIGHT = 1.18;
const SIGHT = 19;
const USE_REACH = 1.9;
const STAIRS_REACH = 2.6;
/** The cosine of half a cone, and the ground round a guard's feet that counts as in it. */
const CONE_COSINE = 0.45;
const ELBOW = 1.6;
const RADII = { small: 0.45, large: 0.7 };

const squaredBetween = (one: Point, other: Point) =>
  (one.x - other.x) * (one.x - other.x) + (one.z - other.z) * (one.z - other.z);

/** With every gate open, and nothing dug. */
export class Survey {
  private readonly sight = new SightWorld({ padding: 0 });
  private readonly ground: Ground;
  private readonly grid: WalkGrid;
  private readonly isReached: Uint8Array;
  private readonly isWidelyReached: Uint8Array;
  /** 1 for each cell that the way to the goals must keep out of. */
  private readonly watched: WalkGrid;

  constructor(private readonly scenery: Scenery) {
    const { width, depth, start } = scenery;
    const standing = scenery.solids.filter(({ group }) => group === undefined);
    const gridFor = (radius: number, solids: Solid[]) => {
      const grid = new WalkGrid(width, depth, radius);
      for (const solid of solids.filter(stopsBodies)) grid.stamp(footprintOf(solid), 1);
      return grid;
    };
    this.ground = new Ground(scenery);
    for (const solid of standing) this.sight.add(this.ground.placed(solid));
    for (const terrace of this.ground.blockers()) this.sight.add(terrace);
    this.grid = gridFor(RADII.small, standing);
    this.isReached = this.grid.flood(start);
    this.isWidelyReached = gridFor(RADII.large, standing).flood(start);
    this.watched = gridFor(RADII.small, []);
    this.watched.closedBy.set(this.grid.closedBy);
  }

  /** Whether a body can stand there, and walk there from the start. */
  reaches(place: Point, isLarge: boolean): boolean {
    const isReached = isLarge ? this.isWidelyReached : this.isReached;
    // A whole point lies on the corner of four cells.
    return [-0.25, 0.25].every((z) =>
      [-0.25, 0.25].every((x) => isReached[this.grid.cellAt({ x: place.x + x, z: place.z + z })]),
    );
  }

  /** Whichever way it faces. */
  canSee(from: Point, to: Point): boolean {
    if (squaredBetween(from, to) > SIGHT * SIGHT) return false;
    const y = this.ground.heightAt(from.x, from.z) + EYE_HEIGHT;
    return this.sight.isClear({ x: from.x, y, z: from.z }, { x: to.x, y, z: to.z });
  }

  /** Adds a standing guard's cone, unless that would leave no way to the goals outside all cones. */
  tryPost(guard: EnemySpawn): boolean {
    const { closedBy } = this.watched;
    const before = closedBy.slice();
    const place = { x: 0, z: 0 };
    for (let z = guard.z - SIGHT; z <= guard.z + SIGHT; z += 0.5) {
      for (let x = guard.x - SIGHT; x <= guard.x + SIGHT; x += 0.5) {
        place.x = x;
        place.z = z;
        const cell = this.grid.cellAt(place);
        if (closedBy[cell] || !this.isReached[cell]) continue;
        if (this.isInCone(guard, this.grid.centreOf(cell, place))) closedBy[cell] = 1;
      }
    }
    const isWayLeft = this.leadsToGoals();
    if (!isWayLeft) closedBy.set(before);
    return isWayLeft;
  }

  leadsToGoals(): boolean {
    const { start, objectives, fixtures } = this.scenery;
    const isReached = this.watched.flood(start);
    return objectives.every((goal) => {
      const isWide = fixtures.some(
        ({ kind, x, z }) =>
          (kind === 'stairs' || kind === 'beacon') && x === goal.x && z === goal.z,
      );
      const reach = isWide ? STAIRS_REACH : USE_REACH;
      const place = { x: 0, z: 0 };
      for (let z = goal.z - 2.5; z <= goal.z + 2.5; z += 0.5) {
        for (let x = goal.x - 2.5; x <= goal.x + 2.5; x += 0.5) {
          const cell = this.grid.cellAt({ x, z });
          const isNear = squaredBetween(this.grid.centreOf(cell, place), goal) <= reach * reach;
          if (isNear && isReached[cell] && this.canSee(place, goal)) return true;
        }
      }
      return false;
    });
  }

  private isInCone(guard: EnemySpawn, place: Point): boolean {
    const distance = Math.sqrt(squaredBetween(guard, place));
    const ahead = (place.x - guard.x) * guard.facing.x + (place.z - guard.z) * guard.facing.z;
    return distance < ELBOW || (ahead >= CONE_COSINE * distance && this.canSee(guard, place));
  }
}
