import { MAX_Y, MIN_Y, RECORD } from '../shapes/shape.js';
import type { BlockerGrid } from '../sight/blocker-grid.js';
import type { BlockerStore } from '../sight/blocker-store.js';
import { Crossing } from '../sight/crossing.js';
import { RayCaster } from '../sight/ray-caster.js';
import { END_SKINS, ROUNDING } from '../sight/tolerance.js';
import { type Area, emptyArea, type Vec3 } from '../types.js';
import { CURVE, Curves, FROM, FULL_TURN, TO } from './curves.js';
import { Horizon, SAMPLE_AT } from './horizon.js';
import { PolygonWriter } from './polygon-writer.js';

const NO_RAYS = new Float32Array(0);

function overlap(one: Area, other: Area): boolean {
  return (
    one.minX <= other.maxX &&
    other.minX <= one.maxX &&
    one.minZ <= other.maxZ &&
    other.minZ <= one.maxZ
  );
}

/** Finds the polygon that level sight reaches from an eye. */
export class Outliner {
  radius = 0.5;
  private readonly curves = new Curves();
  private readonly horizon = new Horizon(this.curves);
  private readonly writer = new PolygonWriter(this.curves, this.horizon);
  /** It casts no rays here. It finds the blockers in reach at the eye's height. */
  private readonly finder: RayCaster;
  private readonly crossing: Crossing;
  /** World units. The current blocker hides nothing that is nearer to the eye. */
  private nearest = 0.5;
  /** As for a sight line, a surface this close to the eye does not block. */
  private endLength = 0.5;
  /** Holds the eye and a target, and so all that can hide it. */
  private readonly between = emptyArea();
  private readonly bounds = emptyArea();

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.finder = new RayCaster(store, grid);
    this.finder.slicer.curves = this.curves;
    this.crossing = new Crossing(store);
    this.crossing.stepY = 0;
    this.crossing.stepLength = 1;
  }

  /** Set `radius` first. */
  trace(eye: Vec3, out: number[]): void {
    const { writer } = this;
    const count = this.begin(eye);
    if (this.radius <= this.endLength) {
      writer.clear(out);
      return;
    }
    for (let index = 0; index < count; index++) this.coverWith(this.grid.gathered[index]);
    writer.weld = 4 * this.endLength;
    writer.write(out);
  }

  /** Whether any part of the blocker would be on the outline. Set `radius` first. */
  reaches(eye: Vec3, target: number): boolean {
    const { curves, store, between, bounds } = this;
    store.boundsOf(target, between);
    const gapX = Math.max(0, between.minX - eye.x, eye.x - between.maxX);
    const gapZ = Math.max(0, between.minZ - eye.z, eye.z - between.maxZ);
    if (Math.sqrt(gapX * gapX + gapZ * gapZ) > this.radius + ROUNDING) return false;
    between.minX = Math.min(between.minX, eye.x) - ROUNDING;
    between.maxX = Math.max(between.maxX, eye.x) + ROUNDING;
    between.minZ = Math.min(between.minZ, eye.z) - ROUNDING;
    between.maxZ = Math.max(between.maxZ, eye.z) + ROUNDING;
    const width = between.maxX - between.minX;
    const depth = between.maxZ - between.minZ;
    this.radius = Math.min(this.radius, Math.sqrt(width * width + depth * depth));

    const count = this.begin(eye);
    if (eye.y < store.records[target * RECORD + MIN_Y] - curves.growth) return false;
    if (eye.y > store.records[target * RECORD + MAX_Y] + curves.growth) return false;
    if (this.isEyeInside(target)) return true;
    if (this.radius <= this.endLength) return false;
    for (let index = 0; index < count; index++) {
      const slot = this.grid.gathered[index];
      store.boundsOf(slot, bounds);
      if (slot !== target && overlap(bounds, between)) this.coverWith(slot);
    }

    const firstSide = curves.count;
    this.addSides(target);
    curves.favourFrom(firstSide);
    this.coverWithSides(firstSide);
    return this.horizon.showsCurveFrom(firstSide);
  }

  /** Starts with a bare ring. Returns the number of nearby blockers in `grid.gathered`. */
  private begin(eye: Vec3): number {
    const { curves, finder, crossing } = this;
    finder.radius = this.radius;
    const count = finder.begin(eye, NO_RAYS);
    this.endLength = finder.skin * END_SKINS;
    curves.eyeX = crossing.startX = finder.eyeX;
    curves.eyeZ = crossing.startZ = finder.eyeZ;
    crossing.startY = finder.eyeY;
    curves.growth = crossing.growth = finder.growth;
    curves.count = 0;
    curves.radius = this.radius;
    this.horizon.reset(curves.addRing());
    return count;
  }

  private coverWith(slot: number): void {
    const { curves, store } = this;
    const seeThroughWithin = store.seeThroughWithin[slot];
    if (seeThroughWithin >= this.radius) return;
    const firstSide = curves.count;
    const shape = store.shapes[slot];
    const isSmoke = seeThroughWithin > 0;
    const isBuried = !isSmoke && shape.isSurface && shape.buriesEye(this.finder);
    if (!isBuried) this.addSides(slot);
    const isCovered = !isSmoke && !isBuried && (this.coverWithSides(firstSide) || shape.isSurface);
    if (isCovered) return;
    this.nearest = Math.max(seeThroughWithin, this.endLength);
    this.coverBeyondNearest(slot, firstSide);
  }

  private addSides(slot: number): void {
    const shape = this.store.shapes[slot];
    if (shape.isSurface) shape.slice(this.finder.slicer);
    else shape.addSides(this.curves, this.store.records, slot * RECORD);
  }

  private isEyeInside(slot: number): boolean {
    const { crossing } = this;
    crossing.stepX = 1;
    crossing.stepZ = crossing.enter = crossing.exit = 0;
    return crossing.clipTo(slot);
  }

  /** Returns false if no side faces the eye, which is then on or inside the blocker. */
  private coverWithSides(firstSide: number): boolean {
    const { horizon } = this;
    const { values, count } = this.curves;
    let isOutside = false;
    for (let side = firstSide; side < count; side++) {
      const to = values[side * CURVE + TO];
      if (to === 0) continue;
      isOutside = true;
      horizon.from = values[side * CURVE + FROM];
      horizon.to = Math.min(to, FULL_TURN);
      horizon.cover(side);
      if (to <= FULL_TURN) continue;
      horizon.from = 0;
      horizon.to = to - FULL_TURN;
      horizon.cover(side);
    }
    return isOutside;
  }

  /**
   * The slow way, for smoke and for an eye on or inside a blocker. Sight ends at a side or at the
   * ring of radius `nearest`, and one ray tells which for each stretch between their crossings.
   */
  private coverBeyondNearest(slot: number, firstSide: number): void {
    const { curves, horizon, crossing } = this;
    curves.radius = this.nearest;
    const ring = curves.addRing();
    for (horizon.from = 0; horizon.from < FULL_TURN; horizon.from = horizon.to) {
      this.endStretch(firstSide, ring);
      const bearing = horizon.from + (horizon.to - horizon.from) * SAMPLE_AT;
      curves.bearing = bearing;
      curves.aim();
      const { directionX, directionZ, values } = curves;
      const length = Math.sqrt(directionX * directionX + directionZ * directionZ);
      crossing.stepX = directionX / length;
      crossing.stepZ = directionZ / length;
      crossing.enter = this.nearest;
      crossing.exit = Infinity;
      if (!crossing.clipTo(slot)) continue;
      if (crossing.enter === this.nearest) {
        horizon.cover(ring);
        continue;
      }
      for (let side = firstSide; side < ring; side++) {
        const turned = bearing < values[side * CURVE + FROM] ? bearing + FULL_TURN : bearing;
        if (turned >= values[side * CURVE + TO]) continue;
        // A surface may also have sides within the ring, which hide nothing.
        curves.directionX = directionX;
        curves.directionZ = directionZ;
        curves.measure(side);
        if (length >= this.nearest * curves.nearness) horizon.cover(side);
      }
    }
  }

  /** Sets `horizon.to` to the next bearing at which a side starts, ends or crosses the ring. */
  private endStretch(firstSide: number, ring: number): void {
    const { curves, horizon } = this;
    const { values, crossings } = curves;
    const { from } = horizon;
    let to = FULL_TURN;
    for (let side = firstSide; side < ring; side++) {
      for (let field = FROM; field <= TO; field++) {
        const bearing = values[side * CURVE + field];
        const wrapped = bearing > FULL_TURN ? bearing - FULL_TURN : bearing;
        if (wrapped > from && wrapped < to) to = wrapped;
      }
      for (let index = curves.intersect(side, ring) - 1; index >= 0; index--) {
        if (crossings[index] > from && crossings[index] < to) to = crossings[index];
      }
    }
    horizon.to = to;
  }
}
