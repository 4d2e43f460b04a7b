import type { BlockerGrid } from './blocker-grid.js';
import { type BlockerStore, STOPS_EXPLORATION } from './blocker-store.js';
import { Crossing } from './crossing.js';
import { RayCaster } from './ray-caster.js';
import { RayDepths } from './ray-depths.js';
import { fanOf, type RayFan } from './ray-fan.js';
import { RECORD } from '../shapes/shape.js';
import type { Vec3 } from '../types.js';

/** Blockers that are this close together along a ray count as one. It is a share of the reach. */
const SEAM = 1e-5;
export const MAX_DEPTH_RAYS = 4096;

/**
 * What the last cast found, whichever caster made it. Wedge n lies between rays n - 1 and n, and the
 * first comes again at the end. It has the lesser of their distances, so that nothing shows behind
 * a thin wall. They are constants because V8 then reads them with fewer checks.
 */
export const wedgeEntries = /* @__PURE__ */ new Float64Array(MAX_DEPTH_RAYS + 1);
export const wedgeExits = /* @__PURE__ */ new Float64Array(MAX_DEPTH_RAYS + 1);

/**
 * Casts level rays at the blockers that stop exploration. It finds where each ray enters the first,
 * and where it comes out of that one and those that touch it.
 */
export class DepthCaster {
  readonly fan: RayFan;
  private readonly depths: RayDepths;
  /** Of the blocker in hand, when it is cast the slow way. */
  private readonly ownEntries: Float32Array;
  /** Beyond every exit that matters. */
  private readonly far: number;
  readonly caster: RayCaster;
  private readonly crossing: Crossing;

  /** Exits are followed no further than `depth` past their entries. */
  constructor(
    private readonly store: BlockerStore,
    private readonly grid: BlockerGrid,
    rays: number,
    reach: number,
    private readonly depth: number,
  ) {
    this.fan = fanOf(rays);
    this.far = Math.fround(2 * (reach + depth) + 1);
    this.depths = new RayDepths(rays, depth, SEAM * reach);
    this.ownEntries = new Float32Array(rays);
    this.caster = new RayCaster(store, grid);
    this.caster.radius = reach;
    this.crossing = new Crossing(store);
    this.crossing.stepY = 0;
    this.crossing.stepLength = 1;
  }

  cast(eye: Vec3): void {
    const { caster, depths } = this;
    const { flags, shapes, records } = this.store;
    const count = caster.begin(eye, depths.entries);
    const { gathered } = this.grid;
    let solids = 0;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      if ((flags[slot] & STOPS_EXPLORATION) === 0) continue;
      const shape = shapes[slot];
      if (shape.isSurface && !shape.isSolid) caster.castOn(slot, depths.entries);
      else gathered[solids++] = slot;
    }
    depths.begin();
    for (let index = 0; index < solids; index++) {
      const slot = gathered[index];
      const shape = shapes[slot];
      if (shape.isSurface || !shape.addStretches(caster, records, slot * RECORD, depths)) {
        this.clipEveryRay(slot);
      }
    }
    depths.join();
    this.fillWedges();
  }

  /** The slow way to add a blocker's stretches: for a terrain, or an eye on or inside a blocker. */
  private clipEveryRay(slot: number): void {
    const { caster, crossing, ownEntries, depths, far } = this;
    const { directions, count } = this.fan;
    caster.castOn(slot, ownEntries.fill(far));
    crossing.startX = caster.eyeX;
    crossing.startY = caster.eyeY;
    crossing.startZ = caster.eyeZ;
    crossing.growth = caster.growth;
    for (let ray = 0; ray < count; ray++) {
      if (ownEntries[ray] === far) continue;
      crossing.stepX = directions[ray * 2];
      crossing.stepZ = directions[ray * 2 + 1];
      crossing.enter = 0;
      crossing.exit = far;
      depths.entry = ownEntries[ray];
      depths.exit = crossing.clipTo(slot) ? crossing.exit : 0;
      depths.add(ray);
    }
  }

  private fillWedges(): void {
    const { depth } = this;
    const { entries, exits } = this.depths;
    const { count } = this.fan;
    let lastEntry = Infinity;
    let lastExit = Infinity;
    for (let ray = 0; ray < count; ray++) {
      const entry = entries[ray];
      let exit = exits[ray];
      if (exit > entry + depth) exits[ray] = exit = entry + depth;
      wedgeEntries[ray] = lastEntry < entry ? lastEntry : entry;
      wedgeExits[ray] = lastExit < exit ? lastExit : exit;
      lastEntry = entry;
      lastExit = exit;
    }
    wedgeEntries[0] = wedgeEntries[count] = Math.min(wedgeEntries[0], lastEntry);
    wedgeExits[0] = wedgeExits[count] = Math.min(wedgeExits[0], lastExit);
  }
}
