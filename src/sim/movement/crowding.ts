import { isAlive } from './body.js';
import type { Body, State } from '../core/state.js';
import type { Terrain } from './terrain.js';

/** World units. No two bodies together are wider, so only neighbouring buckets can touch. */
const BUCKET_SIZE = 1.5;
const NOBODY = -1;

/** Keeps bodies from standing in one another, at a cost that grows with their number alone. */
export class Crowd {
  private readonly bodies: Body[];
  private readonly columns: number;
  /** The last body put in each bucket, and for each body its bucket and the one before it there. */
  private readonly lastIn: Int32Array;
  private readonly bucketOf: Int32Array;
  private readonly before: Int32Array;

  constructor(
    { heroes, enemies, soldiers }: State,
    private readonly terrain: Terrain,
    { width, depth }: { width: number; depth: number },
  ) {
    this.bodies = [...heroes, ...enemies, ...soldiers].map(({ body }) => body);
    // With an empty bucket all round, so that no neighbour is off the map.
    this.columns = Math.ceil(width / BUCKET_SIZE) + 3;
    this.lastIn = new Int32Array(this.columns * (Math.ceil(depth / BUCKET_SIZE) + 3)).fill(NOBODY);
    this.bucketOf = new Int32Array(this.bodies.length);
    this.before = new Int32Array(this.bodies.length);
  }

  separate(): void {
    const { bodies, lastIn, before, bucketOf, columns } = this;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      if (!isAlive(body) || body.action === 'dodge') continue;
      const bucket =
        (((body.z / BUCKET_SIZE) | 0) + 1) * columns + ((body.x / BUCKET_SIZE) | 0) + 1;
      for (let row = bucket - columns; row <= bucket + columns; row += columns) {
        for (let near = row - 1; near <= row + 1; near++) {
          for (let other = lastIn[near]; other >= 0; other = before[other]) this.part(other, body);
        }
      }
      bucketOf[index] = bucket;
      before[index] = lastIn[bucket];
      lastIn[bucket] = index;
    }
    for (let index = 0; index < bodies.length; index++) lastIn[bucketOf[index]] = NOBODY;
  }

  /** A hero is not shoved by their own soldiers, nor by a foe whom the shove would give away. */
  private givesWay(body: Body, other: Body): boolean {
    if (body.role !== 'hero') return true;
    if (body.team === other.team) return other.role === 'hero';
    return ((other.seenBy >> body.index) & 1) === 1;
  }

  private part(firstIndex: number, second: Body): void {
    const first = this.bodies[firstIndex];
    const offsetX = second.x - first.x;
    const offsetZ = second.z - first.z;
    const room = first.radius + second.radius;
    const distanceSquared = offsetX * offsetX + offsetZ * offsetZ;
    if (distanceSquared >= room * room) return;

    const distance = Math.sqrt(distanceSquared);
    // Less than half the overlap a tick: soft, and too little to squeeze anyone through a wall.
    const shove = Math.min((room - distance) * 0.4, 0.12);
    const shoveX = distance > 0 ? (offsetX / distance) * shove : shove;
    const shoveZ = distance > 0 ? (offsetZ / distance) * shove : 0;
    if (this.givesWay(second, first)) {
      second.x += shoveX;
      second.z += shoveZ;
      this.terrain.pushOut(second);
    }
    if (!this.givesWay(first, second)) return;
    first.x -= shoveX;
    first.z -= shoveZ;
    this.terrain.pushOut(first);
  }
}
