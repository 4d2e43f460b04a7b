import type { BlockerGrid } from './blocker-grid.js';
import type { BlockerStore } from './blocker-store.js';
import { Crossing } from './crossing.js';
import { fanOf, type RayFan } from './ray-fan.js';
import { END_SKINS, SKIN, SKIN_PER_UNIT } from './tolerance.js';
import { emptyArea, type Vec3 } from '../types.js';
import {
  RECORD,
  CENTRE_X,
  CENTRE_Z,
  HALF_X,
  HALF_Z,
  MIN_Y,
  MAX_Y,
  type Surface,
} from '../shapes/shape.js';
import { Slicer } from '../surfaces/slicer.js';

/** Widens the range of bearings that a shape covers, so that rounding loses no ray. */
const BEARING_MARGIN = 1e-7;

/**
 * Casts level rays all round an eye. Each nearby blocker shortens only the rays between its two
 * edges, as the eye sees them. `Crossing` explains why the numbers are fields.
 */
export class RayCaster {
  radius = 0.5;
  eyeX = 0.5;
  eyeY = 0.5;
  eyeZ = 0.5;
  skin = 0.5;
  /** Padding and skin. */
  growth = 0.5;
  /** From the eye to the two edges of the current blocker, in order of angle. */
  firstEdgeX = 0.5;
  firstEdgeZ = 0.5;
  lastEdgeX = 0.5;
  lastEdgeZ = 0.5;
  /** The rays between them. Indices from the ray count on wrap round to 0. */
  firstRay = 0;
  endRay = 0;
  /** The current blocker's `seeThroughWithin`. */
  private nearest = 0.5;
  fan: RayFan = fanOf(0);
  readonly slicer: Slicer = new Slicer(this);
  private readonly area = emptyArea();
  private readonly crossing: Crossing;

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.crossing = new Crossing(store);
    this.crossing.stepY = 0;
    this.crossing.stepLength = 1;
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

  /** Gives every ray its full length. Returns the number of nearby blockers in `grid.gathered`. */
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

  /** Shortens the rays that meet this blocker. */
  castOn(slot: number, out: Float32Array): void {
    const { shapes, records } = this.store;
    const shape = shapes[slot];
    if (shape.isSurface) this.castOnSurface(shape, out);
    else if (!shape.castRays(this, records, slot * RECORD, out)) this.castEveryRay(slot, out);
  }

  private castOnSurface(surface: Surface, out: Float32Array): void {
    this.slicer.rays = out;
    if (surface.buriesEye(this)) out.fill(0);
    else surface.slice(this.slicer);
  }

  /** It has no branches, so that the processor fetches many records from memory at once. */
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
      const reach = slack + records[at + HALF_X] + records[at + HALF_Z];
      gathered[kept] = slot;
      kept +=
        +(offsetX * offsetX + offsetZ * offsetZ <= reach * reach) &
        +(eyeY >= records[at + MIN_Y] - growth) &
        +(eyeY <= records[at + MAX_Y] + growth);
    }
    return kept;
  }

  /** The slow way, which suits every case, such as an eye on or inside the blocker, or smoke. */
  private castEveryRay(slot: number, out: Float32Array): void {
    const { crossing } = this;
    const { directions } = this.fan;
    const { nearest } = this;
    crossing.startX = this.eyeX;
    crossing.startY = this.eyeY;
    crossing.startZ = this.eyeZ;
    crossing.growth = this.growth;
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

  /** Sets `firstRay` and `endRay`. A shape calls it after it has set the two edges. */
  chooseRaysBetweenEdges(): void {
    const { firstRayAt, stepsPerBearing, directions, count } = this.fan;
    const { firstEdgeX, firstEdgeZ, lastEdgeX, lastEdgeZ } = this;
    // This repeats `bearingOf` without branches, because a call would allocate for its doubles.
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
