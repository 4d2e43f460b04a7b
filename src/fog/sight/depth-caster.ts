import type { BlockerGrid } from './blocker-grid.js';
import { type BlockerStore, STOPS_EXPLORATION } from './blocker-store.js';
import { Crossing } from './crossing.js';
import { RayCaster } from './ray-caster.js';
import { fanOf, type RayFan } from './ray-fan.js';
import { CENTRE_X, CENTRE_Z, COS, HALF_X, HALF_Z, RECORD, SIN } from '../shapes/shape.js';
import { resized } from '../typed-arrays.js';
import type { Vec3 } from '../types.js';

/** World units. Blockers that are this close together along a ray count as one. */
const SEAM = 1e-4;
/** A slot, its first ray and its end ray. */
const SPAN = 3;
/** Results of `deepen`: the blocker moved an exit, or may do so after another blocker has. */
const GREW = 1;
const MAY_GROW = 2;

function fillWedges(rays: Float32Array, wedges: Float64Array): void {
  let previous = rays[rays.length - 1];
  for (let ray = 0; ray < rays.length; ray++) {
    wedges[ray] = previous < rays[ray] ? previous : rays[ray];
    previous = rays[ray];
  }
  wedges[rays.length] = wedges[0];
}

/**
 * Casts level rays at the blockers that stop exploration, and finds where each enters and exits.
 */
export class DepthCaster {
  readonly fan: RayFan;
  /**
   * Wedge n lies between rays n - 1 and n, and the first comes again at the end. It has the lesser
   * of their distances, so that nothing shows behind a thin wall.
   */
  readonly wedgeEntries: Float64Array;
  readonly wedgeExits: Float64Array;
  /** A ray that enters nearer than this is not followed, and exits where it enters. */
  ignoresWithin = -0.5;
  private readonly entries: Float32Array;
  private readonly exits: Float32Array;
  /** For each ray, the slot of the blocker that last moved its exit. */
  private readonly deepenedBy: Int32Array;
  private readonly caster: RayCaster;
  private readonly crossing: Crossing;
  private spans = new Int32Array(0);

  /** Exits are followed no further than `depth` past their entries. */
  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
    rays: number,
    reach: number,
    private readonly depth: number,
  ) {
    this.fan = fanOf(rays);
    this.entries = new Float32Array(rays);
    this.exits = new Float32Array(rays);
    this.wedgeEntries = new Float64Array(rays + 1);
    this.wedgeExits = new Float64Array(rays + 1);
    this.deepenedBy = new Int32Array(rays);
    this.caster = new RayCaster(store, grid);
    this.caster.radius = reach;
    this.crossing = new Crossing(store);
    this.crossing.stepY = 0;
    this.crossing.stepLength = 1;
  }

  cast(eye: Vec3): void {
    const { caster, entries, crossing } = this;
    const count = caster.begin(eye, entries);
    if (this.spans.length < count * SPAN) this.spans = resized(this.spans, 2 * count * SPAN);
    const { spans } = this;
    let end = 0;
    for (let index = 0; index < count; index++) {
      const slot = this.grid.gathered[index];
      if ((this.store.flags[slot] & STOPS_EXPLORATION) === 0) continue;
      caster.castOn(slot, entries);
      spans[end++] = slot;
      spans[end++] = caster.firstRay;
      spans[end++] = caster.endRay;
    }

    crossing.startX = eye.x;
    crossing.startY = eye.y;
    crossing.startZ = eye.z;
    crossing.growth = this.store.padding + SEAM;
    this.exits.set(entries);
    this.deepenedBy.fill(-1);
    // Each pass may carry a ray from one blocker on into the next that touches it.
    while (end > 0) {
      const before = end;
      end = 0;
      let hasGrown = false;
      for (let at = 0; at < before; at += SPAN) {
        const outcome = this.deepen(at);
        hasGrown ||= (outcome & GREW) !== 0;
        if ((outcome & MAY_GROW) === 0) continue;
        for (let field = 0; field < SPAN; field++) spans[end++] = spans[at + field];
      }
      if (!hasGrown) break;
    }
    fillWedges(entries, this.wedgeEntries);
    fillWedges(this.exits, this.wedgeExits);
  }

  private deepen(at: number): number {
    const { crossing, entries, exits, deepenedBy, spans, depth, ignoresWithin } = this;
    const { directions, count } = this.fan;
    const { records } = this.store;
    const slot = spans[at];
    const end = spans[at + 2];
    // No ray meets the blocker before it is as far as the blocker's bounds.
    const record = slot * RECORD;
    const offsetX = records[record + CENTRE_X] - crossing.startX;
    const offsetZ = records[record + CENTRE_Z] - crossing.startZ;
    const alongX = Math.abs(offsetX * records[record + COS] + offsetZ * records[record + SIN]);
    const alongZ = Math.abs(offsetZ * records[record + COS] - offsetX * records[record + SIN]);
    const gapX = alongX - records[record + HALF_X] - crossing.growth;
    const gapZ = alongZ - records[record + HALF_Z] - crossing.growth;
    const nearest = Math.sqrt(gapX * gapX * +(gapX > 0) + gapZ * gapZ * +(gapZ > 0)) - SEAM;
    const least = Math.max(ignoresWithin, nearest - depth);

    let outcome = 0;
    for (let index = spans[at + 1]; index < end; index++) {
      const ray = index < count ? index : index - count;
      const entry = entries[ray];
      if (entry < least || deepenedBy[ray] === slot) continue;
      if (exits[ray] < nearest) {
        outcome |= MAY_GROW;
        continue;
      }
      crossing.stepX = directions[ray * 2];
      crossing.stepZ = directions[ray * 2 + 1];
      crossing.enter = entry;
      crossing.exit = entry + depth;
      if (!crossing.clipTo(slot) || crossing.exit <= exits[ray] + SEAM) continue;
      if (crossing.enter > exits[ray] + SEAM) {
        outcome |= MAY_GROW;
      } else {
        exits[ray] = crossing.exit;
        deepenedBy[ray] = slot;
        outcome |= GREW;
      }
    }
    return outcome;
  }
}
