import type { BlockerGrid } from './blocker-grid.js';
import type { BlockerStore } from './blocker-store.js';
import {
  CENTRE_X,
  CENTRE_Z,
  COS,
  HALF_X,
  HALF_Z,
  MAX_Y,
  MIN_Y,
  RECORD,
  SIN,
} from './blocker-store.js';
import { Crossing } from './crossing.js';
import { fanOf, type RayFan } from './ray-fan.js';
import { END_SKINS, SKIN, SKIN_PER_UNIT } from './tolerance.js';
import { emptyArea, type Vec3 } from '../types.js';

/** Widens a shape's span of bearings past any rounding. */
const BEARING_MARGIN = 1e-7;

/**
 * Level rays all round an eye. Each nearby blocker shortens only the rays between its two edges,
 * all of which hit it. Doubles travel in fields, since passing them between methods would allocate.
 */
export class RayCaster {
  radius = 0.5;
  private eyeX = 0.5;
  private eyeY = 0.5;
  private eyeZ = 0.5;
  private skin = 0.5;
  /** Padding and skin. */
  private growth = 0.5;
  /** From the eye to the two edges of the shape in hand, in order of angle. */
  private firstEdgeX = 0.5;
  private firstEdgeZ = 0.5;
  private lastEdgeX = 0.5;
  private lastEdgeZ = 0.5;
  /** The rays between them. Indices from the ray count on wrap round to 0. */
  firstRay = 0;
  endRay = 0;
  /** The shape in hand is seen through this far. */
  private nearest = 0.5;
  private fan: RayFan = fanOf(0);
  private readonly area = emptyArea();
  private readonly crossing: Crossing;

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.crossing = new Crossing(store);
  }

  /** Set `radius` first. */
  fill(eye: Vec3, out: Float32Array): void {
    const count = this.begin(eye, out);
    const { gathered } = this.grid;
    const { seeThroughWithin, seeThroughCount } = this.store;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      if (seeThroughCount === 0 || seeThroughWithin[slot] === 0) {
        this.castOn(slot, out);
      } else if (seeThroughWithin[slot] < this.radius) {
        this.nearest = seeThroughWithin[slot];
        this.castEveryRay(slot, out);
        this.nearest = 0;
      }
    }
  }

  /** Gives every ray its full length. Returns how many blockers in reach the grid has gathered. */
  begin(eye: Vec3, out: Float32Array): number {
    const { area, radius } = this;
    if (this.fan.count !== out.length) this.fan = fanOf(out.length);
    for (let ray = 0; ray < out.length; ray++) out[ray] = radius;

    this.eyeX = eye.x;
    this.eyeY = eye.y;
    this.eyeZ = eye.z;
    const magnitude = Math.abs(this.eyeX) + Math.abs(this.eyeY) + Math.abs(this.eyeZ);
    this.skin = SKIN + magnitude * SKIN_PER_UNIT;
    this.growth = this.store.padding + this.skin;
    area.minX = this.eyeX - radius;
    area.maxX = this.eyeX + radius;
    area.minZ = this.eyeZ - radius;
    area.maxZ = this.eyeZ + radius;

    this.nearest = 0;
    return this.keepThoseInReach(this.grid.gather(area));
  }

  /** Shortens the rays that meet this blocker, and leaves their span in `firstRay` and `endRay`. */
  castOn(slot: number, out: Float32Array): void {
    if (this.store.records[slot * RECORD + HALF_Z] < 0) this.castOnCircle(slot, out);
    else this.castOnBox(slot, out);
  }

  /** Free of branches, so that the processor fetches many records from memory at once. */
  private keepThoseInReach(count: number): number {
    const { gathered } = this.grid;
    const { records } = this.store;
    const { eyeX, eyeY, eyeZ, growth } = this;
    const slack = this.radius + 2 * growth;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      const at = slot * RECORD;
      const offsetX = records[at + CENTRE_X] - eyeX;
      const offsetZ = records[at + CENTRE_Z] - eyeZ;
      const reach = slack + records[at + HALF_X] + Math.abs(records[at + HALF_Z]);
      gathered[kept] = slot;
      kept +=
        +(offsetX * offsetX + offsetZ * offsetZ <= reach * reach) &
        +(eyeY >= records[at + MIN_Y] - growth) &
        +(eyeY <= records[at + MAX_Y] + growth);
    }
    return kept;
  }

  private castOnCircle(slot: number, out: Float32Array): void {
    const { records } = this.store;
    const at = slot * RECORD;
    const offsetX = records[at + CENTRE_X] - this.eyeX;
    const offsetZ = records[at + CENTRE_Z] - this.eyeZ;
    const radius = records[at + HALF_X] + this.growth;
    const tangentSquared = offsetX * offsetX + offsetZ * offsetZ - radius * radius;
    if (tangentSquared <= 0) return this.castEveryRay(slot, out);

    const tangent = Math.sqrt(tangentSquared);
    this.firstEdgeX = offsetX * tangent + offsetZ * radius;
    this.firstEdgeZ = offsetZ * tangent - offsetX * radius;
    this.lastEdgeX = offsetX * tangent - offsetZ * radius;
    this.lastEdgeZ = offsetZ * tangent + offsetX * radius;
    this.chooseRaysBetweenEdges();

    const { directions, count } = this.fan;
    const { endRay } = this;
    for (let index = this.firstRay; index < endRay; index++) {
      const ray = index < count ? index : index - count;
      const along = offsetX * directions[index * 2] + offsetZ * directions[index * 2 + 1];
      const entryDistance = along - Math.sqrt(Math.abs(along * along - tangentSquared));
      if (entryDistance < out[ray]) out[ray] = entryDistance;
    }
  }

  private castOnBox(slot: number, out: Float32Array): void {
    const { records } = this.store;
    const at = slot * RECORD;
    const offsetX = records[at + CENTRE_X] - this.eyeX;
    const offsetZ = records[at + CENTRE_Z] - this.eyeZ;
    const cos = records[at + COS];
    const sin = records[at + SIN];
    const halfX = records[at + HALF_X] + this.growth;
    const halfZ = records[at + HALF_Z] + this.growth;
    // The box's centre as the eye sees it, along the box's own axes.
    const localX = offsetX * cos + offsetZ * sin;
    const localZ = offsetZ * cos - offsetX * sin;
    const gapX = Math.abs(localX) - halfX;
    const gapZ = Math.abs(localZ) - halfZ;
    // -1, 0 or 1: on which side of the eye the box lies along each axis.
    const sideX = +(localX > halfX) - +(localX < -halfX);
    const sideZ = +(localZ > halfZ) - +(localZ < -halfZ);
    if ((sideX | sideZ) === 0) return this.castEveryRay(slot, out);

    // Each edge is a corner. Facing a corner, they are its two neighbours; facing a side, its ends.
    const onlyX = sideX & ((sideZ & 1) - 1);
    const onlyZ = sideZ & ((sideX & 1) - 1);
    const firstX = localX + halfX * (sideZ - onlyX);
    const firstZ = localZ - halfZ * (sideX + onlyZ);
    const lastX = localX - halfX * (sideZ + onlyX);
    const lastZ = localZ + halfZ * (sideX - onlyZ);
    this.firstEdgeX = firstX * cos - firstZ * sin;
    this.firstEdgeZ = firstX * sin + firstZ * cos;
    this.lastEdgeX = lastX * cos - lastZ * sin;
    this.lastEdgeZ = lastX * sin + lastZ * cos;
    this.chooseRaysBetweenEdges();

    const { directions, count } = this.fan;
    const { endRay } = this;
    for (let index = this.firstRay; index < endRay; index++) {
      const ray = index < count ? index : index - count;
      const directionX = directions[index * 2];
      const directionZ = directions[index * 2 + 1];
      const speedX = Math.abs(directionX * cos + directionZ * sin);
      const speedZ = Math.abs(directionZ * cos - directionX * sin);
      // The ray enters by whichever face it reaches later.
      const entryDistance = gapX * speedZ > gapZ * speedX ? gapX / speedX : gapZ / speedZ;
      if (entryDistance < out[ray]) out[ray] = entryDistance;
    }
  }

  /** The general case: an eye on or in the shape, or a shape that can be seen into. */
  private castEveryRay(slot: number, out: Float32Array): void {
    const { crossing } = this;
    const { directions } = this.fan;
    const { nearest } = this;
    this.firstRay = 0;
    this.endRay = out.length;
    crossing.startX = this.eyeX;
    crossing.startZ = this.eyeZ;
    crossing.growth = this.growth;
    crossing.stepLength = 1;
    for (let ray = 0; ray < out.length; ray++) {
      crossing.stepX = directions[ray * 2];
      crossing.stepZ = directions[ray * 2 + 1];
      crossing.enter = nearest;
      crossing.exit = out[ray];
      // A ray that only leaves the surface on which the eye stands is not stopped by it.
      if (crossing.clipTo(slot) && crossing.exit > nearest + this.skin * END_SKINS) {
        out[ray] = crossing.enter;
      }
    }
  }

  private chooseRaysBetweenEdges(): void {
    const { firstRayAt, stepsPerBearing, directions, count } = this.fan;
    const { firstEdgeX, firstEdgeZ, lastEdgeX, lastEdgeZ } = this;
    // bearingOf, written out without branches: a call that is not inlined would box its doubles.
    const firstShare = firstEdgeX / (Math.abs(firstEdgeX) + Math.abs(firstEdgeZ));
    const lastShare = lastEdgeX / (Math.abs(lastEdgeX) + Math.abs(lastEdgeZ));
    let first = 2 + (2 * +(firstEdgeZ < 0) - 1) * (1 + firstShare) - BEARING_MARGIN;
    let last = 2 + (2 * +(lastEdgeZ < 0) - 1) * (1 + lastShare) + BEARING_MARGIN;
    if (first < 0) first += 4;
    if (last >= 4) last -= 4;
    const firstRay = firstRayAt[(first * stepsPerBearing) | 0];
    const endRay = firstRayAt[((last * stepsPerBearing) | 0) + 1] + (last < first ? count : 0);

    // The table may give one ray too many at each end.
    const lastRay = endRay > 0 ? endRay - 1 : 0;
    const startsEarly =
      firstEdgeX * directions[firstRay * 2 + 1] < firstEdgeZ * directions[firstRay * 2];
    const endsLate = lastEdgeX * directions[lastRay * 2 + 1] > lastEdgeZ * directions[lastRay * 2];
    this.firstRay = firstRay + +startsEarly;
    this.endRay = endRay - +endsLate;
  }
}
