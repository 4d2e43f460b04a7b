import { SightWorld } from 'duskward/fog';
import { HERO } from '../../content/hero.js';
import { boundsOf, type Footprint, footprintOf, measureClearance } from '../../world/footprint.js';
import {
  contains,
  stopsBodies,
  type Point,
  type Rectangle,
  type Scenery,
} from '../../world/level.js';
import { SmokeBlockers } from '../../world/smoke.js';
import type { WalkGrid } from '../../world/walk-grid.js';
import { Walkways } from './walkways.js';
import { Ground } from '../../world/ground.js';

const BUCKET_SIZE = 4;
/** Two are enough in a square corner. A narrow wedge takes many. */
const MOST_PASSES = 32;
/** No body is wider, so a bucket lists every solid that a body in it can touch. */
const LARGEST_RADIUS = 1.5;

/** A level's solids, indexed for sight, collision and navigation. */
export class Terrain {
  /** The true state of every blocker. The rules ask it, and nothing outside the simulation may. */
  readonly sight = new SightWorld();
  readonly smoke = new SmokeBlockers(this.sight);
  readonly ground: Ground;
  /** For a body of the hero's size, as `canWalkStraight` is. */
  readonly walkGrid: WalkGrid;
  /** For each cell of the walk grid. */
  private readonly isWater: Uint8Array;
  readonly footprints: Footprint[];
  private readonly bounds: Rectangle[];
  private readonly standing: boolean[];
  /** For each solid, its id in `sight`. */
  readonly sightIds: number[];
  private readonly waysByRadius = new Map<number, Walkways>();
  private readonly buckets: number[][];
  private readonly bucketColumns: number;

  constructor(private readonly scenery: Scenery) {
    const { solids, width, depth } = scenery;
    this.footprints = solids.map(footprintOf);
    this.bounds = this.footprints.map(boundsOf);
    this.standing = solids.map(() => true);
    this.walkGrid = this.waysFor(HERO.radius).walkGrid;
    const waters = scenery.floors.filter(({ kind }) => kind === 'water');
    const centre = { x: 0, z: 0 };
    this.isWater = this.walkGrid.closedBy.map((_, cell) => {
      this.walkGrid.centreOf(cell, centre);
      return Number(waters.some((water) => contains(water, centre)));
    });
    this.ground = new Ground(scenery);
    this.sightIds = solids.map((solid) =>
      this.sight.add({ ...this.ground.placed(solid), active: true }),
    );
    for (const blocker of this.ground.blockers()) this.sight.add(blocker);
    this.bucketColumns = Math.floor(width / BUCKET_SIZE) + 1;
    const bucketRows = Math.floor(depth / BUCKET_SIZE) + 1;
    this.buckets = Array.from({ length: this.bucketColumns * bucketRows }, () => []);
    solids.forEach((solid, index) => {
      if (stopsBodies(solid)) this.addToBuckets(index);
    });
  }

  /** Takes effect at once on sight, collision, navigation and projectiles. */
  setStanding(index: number, isStanding: boolean): void {
    if (this.standing[index] === isStanding) return;
    this.standing[index] = isStanding;
    this.sight.setActive(this.sightIds[index], isStanding);
    for (const ways of this.waysByRadius.values()) ways.setStanding(index, isStanding);
  }

  /** They are made when a body of that radius first asks. */
  waysFor(bodyRadius: number): Walkways {
    const known = this.waysByRadius.get(bodyRadius);
    if (known) return known;
    const ways = new Walkways(this.scenery, this.footprints, bodyRadius);
    this.standing.forEach((isStanding, index) => {
      if (!isStanding) ways.setStanding(index, false);
    });
    this.waysByRadius.set(bodyRadius, ways);
    return ways;
  }

  isWet(place: Point): boolean {
    return this.isWater[this.walkGrid.cellAt(place)] === 1;
  }

  canWalkStraight(from: Point, to: Point): boolean {
    return this.waysFor(HERO.radius).canWalkStraight(from, to);
  }

  /** Moves a disc out of every solid that it overlaps, and keeps it on the map. */
  pushOut(disc: Point & { radius: number }): void {
    disc.x = Math.min(Math.max(disc.x, disc.radius), this.scenery.width - disc.radius);
    disc.z = Math.min(Math.max(disc.z, disc.radius), this.scenery.depth - disc.radius);
    const row = Math.floor(disc.z / BUCKET_SIZE);
    const nearby = this.buckets[row * this.bucketColumns + Math.floor(disc.x / BUCKET_SIZE)];
    // In a corner, leaving one solid can enter another.
    for (let pass = 0, hasMoved = true; pass < MOST_PASSES && hasMoved; pass++) {
      hasMoved = false;
      for (const index of nearby) {
        const { minX, minZ, maxX, maxZ } = this.bounds[index];
        const gap = Math.max(minX - disc.x, disc.x - maxX, minZ - disc.z, disc.z - maxZ);
        if (gap > disc.radius || !this.standing[index]) continue;
        const { distance, outX, outZ } = measureClearance(this.footprints[index], disc);
        const overlap = disc.radius - distance;
        if (overlap <= 1e-9) continue;
        disc.x += outX * overlap;
        disc.z += outZ * overlap;
        hasMoved = true;
      }
    }
  }

  private addToBuckets(index: number): void {
    const { width, depth } = this.scenery;
    const { minX, minZ, maxX, maxZ } = this.bounds[index];
    const first = (edge: number) =>
      Math.max(0, Math.ceil((edge - LARGEST_RADIUS) / BUCKET_SIZE) - 1);
    const last = (edge: number, size: number) =>
      Math.floor(Math.min(edge + LARGEST_RADIUS, size) / BUCKET_SIZE);
    for (let row = first(minZ); row <= last(maxZ, depth); row++) {
      for (let column = first(minX); column <= last(maxX, width); column++)
        this.buckets[row * this.bucketColumns + column].push(index);
    }
  }
}
