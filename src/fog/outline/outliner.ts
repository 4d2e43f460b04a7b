import { RECORD } from '../shapes/shape.js';
import type { BlockerGrid } from '../sight/blocker-grid.js';
import type { BlockerStore } from '../sight/blocker-store.js';
import { Crossing } from '../sight/crossing.js';
import { RayCaster } from '../sight/ray-caster.js';
import { END_SKINS } from '../sight/tolerance.js';
import type { Vec3 } from '../types.js';
import { CURVE, Curves, FROM, FULL_TURN, TO } from './curves.js';
import { Horizon, SAMPLE_AT } from './horizon.js';
import { PolygonWriter } from './polygon-writer.js';

const NO_RAYS = new Float32Array(0);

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

  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
  ) {
    this.finder = new RayCaster(store, grid);
    this.crossing = new Crossing(store);
    this.crossing.stepY = 0;
    this.crossing.stepLength = 1;
  }

  /** Set `radius` first. */
  trace(eye: Vec3, out: number[]): void {
    const { curves, finder, crossing, store, writer } = this;
    finder.radius = this.radius;
    const count = finder.begin(eye, NO_RAYS);
    // As for a sight line, a surface this close to the eye does not block.
    const endLength = finder.skin * END_SKINS;
    if (this.radius <= endLength) {
      writer.clear(out);
      return;
    }
    curves.eyeX = crossing.startX = finder.eyeX;
    curves.eyeZ = crossing.startZ = finder.eyeZ;
    crossing.startY = finder.eyeY;
    curves.growth = crossing.growth = finder.growth;
    curves.count = 0;
    curves.radius = this.radius;
    this.horizon.reset(curves.addRing());

    for (let index = 0; index < count; index++) {
      const slot = this.grid.gathered[index];
      const seeThroughWithin = store.seeThroughWithin[slot];
      if (seeThroughWithin >= this.radius) continue;
      const firstSide = curves.count;
      store.shapes[slot].addSides(curves, store.records, slot * RECORD);
      if (seeThroughWithin === 0 && this.coverWithSides(firstSide)) continue;
      this.nearest = Math.max(seeThroughWithin, endLength);
      this.coverBeyondNearest(slot, firstSide);
    }
    writer.weld = 4 * endLength;
    writer.write(out);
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
        if (turned < values[side * CURVE + TO]) horizon.cover(side);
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
