import { SightWorld } from 'duskward/fog';
import {
  emptyClearance,
  extentOf,
  type Footprint,
  footprintOf,
  measureClearance,
} from '../protocol/footprint.js';
import type { Point, Scenery } from '../protocol/level.js';
import { WalkGrid } from './walk-grid.js';

/** World units. A solid that starts higher is walked under. */
const HEADROOM = 2;
const BUCKET_SIZE = 4;
/** No body is wider, so a bucket lists every solid that a body in it can touch. */
const LARGEST_RADIUS = 1.5;
/** Times √2 it is less than any body's radius, so no body stands inside a padded corner. */
const WALK_PADDING = 0.3;

/** The one collection of solids, and its mirrors for sight, collision and navigation. */
export class Terrain {
  readonly sight = new SightWorld();
  readonly walkGrid: WalkGrid;
  readonly footprints: Footprint[];
  private readonly standing: boolean[];
  private readonly sightIds: number[];
  /** The same solids, widened and flattened: a clear line here is a clear walk. */
  private readonly obstacles = new SightWorld({ padding: WALK_PADDING });
  private readonly obstacleIds = new Map<number, number>();
  private readonly buckets: number[][];
  private readonly bucketColumns: number;
  private readonly clearance = emptyClearance();
  private readonly from = { x: 0, y: 0, z: 0 };
  private readonly to = { x: 0, y: 0, z: 0 };
  private readonly answer = this.sight.perceive(this.from, this.to, 0);

  constructor(private readonly scenery: Scenery) {
    const { solids, width, depth } = scenery;
    this.walkGrid = new WalkGrid(width, depth);
    this.footprints = solids.map(footprintOf);
    this.standing = solids.map(() => true);
    this.sightIds = solids.map((solid) => this.sight.add(solid));
    this.bucketColumns = Math.floor(width / BUCKET_SIZE) + 1;
    const bucketRows = Math.floor(depth / BUCKET_SIZE) + 1;
    this.buckets = Array.from({ length: this.bucketColumns * bucketRows }, () => []);
    solids.forEach((solid, index) => {
      if (solid.minY >= HEADROOM) return;
      this.obstacleIds.set(index, this.obstacles.add({ ...solid, minY: 0, maxY: 1 }));
      this.walkGrid.stamp(this.footprints[index], 1);
      this.addToBuckets(index);
    });
  }

  /** Takes effect at once on sight, collision, navigation and projectiles. */
  setStanding(index: number, isStanding: boolean): void {
    if (this.standing[index] === isStanding) return;
    this.standing[index] = isStanding;
    this.sight.setActive(this.sightIds[index], isStanding);
    const obstacleId = this.obstacleIds.get(index);
    if (obstacleId === undefined) return;
    this.obstacles.setActive(obstacleId, isStanding);
    this.walkGrid.stamp(this.footprints[index], isStanding ? 1 : -1);
  }

  canWalkStraight(from: Point, to: Point): boolean {
    this.from.x = from.x;
    this.from.z = from.z;
    this.to.x = to.x;
    this.to.z = to.z;
    return this.obstacles.perceive(this.from, this.to, 0, this.answer).lineOfSightClear;
  }

  /** Moves a disc out of every solid that it overlaps, and keeps it on the map. */
  pushOut(disc: Point & { radius: number }): void {
    const { clearance } = this;
    disc.x = Math.min(Math.max(disc.x, disc.radius), this.scenery.width - disc.radius);
    disc.z = Math.min(Math.max(disc.z, disc.radius), this.scenery.depth - disc.radius);
    const row = Math.floor(disc.z / BUCKET_SIZE);
    const nearby = this.buckets[row * this.bucketColumns + Math.floor(disc.x / BUCKET_SIZE)];
    // In a corner, leaving one solid can enter another.
    for (let pass = 0, hasMoved = true; pass < 4 && hasMoved; pass++) {
      hasMoved = false;
      for (let at = 0; at < nearby.length; at++) {
        if (!this.standing[nearby[at]]) continue;
        measureClearance(this.footprints[nearby[at]], disc, clearance);
        const overlap = disc.radius - clearance.distance;
        if (overlap <= 1e-9) continue;
        disc.x += clearance.outX * overlap;
        disc.z += clearance.outZ * overlap;
        hasMoved = true;
      }
    }
  }

  private addToBuckets(index: number): void {
    const footprint = this.footprints[index];
    const extent = extentOf(footprint);
    const reach = BUCKET_SIZE / 2 + LARGEST_RADIUS;
    this.buckets.forEach((bucket, at) => {
      const x = ((at % this.bucketColumns) + 0.5) * BUCKET_SIZE;
      const z = (Math.floor(at / this.bucketColumns) + 0.5) * BUCKET_SIZE;
      const isNearInX = Math.abs(x - footprint.x) <= extent.x + reach;
      if (isNearInX && Math.abs(z - footprint.z) <= extent.z + reach) bucket.push(index);
    });
  }
}
