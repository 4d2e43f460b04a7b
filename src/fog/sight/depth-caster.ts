import type { BlockerGrid } from './blocker-grid.js';
import { type BlockerStore, STOPS_EXPLORATION } from './blocker-store.js';
import { Crossing } from './crossing.js';
import { RayCaster } from './ray-caster.js';
import { fanOf, type RayFan } from './ray-fan.js';
import { CENTRE_X, CENTRE_Z, RECORD } from '../shapes/shape.js';
import type { Vec3 } from '../types.js';

/** Blockers that are this close together along a ray count as one. It is a share of the reach. */
const SEAM = 1e-5;

/**
 * Casts level rays at the blockers that stop exploration. It finds where each ray enters the first,
 * and where it comes out of that one and those that touch it.
 */
export class DepthCaster {
  readonly fan: RayFan;
  /**
   * Wedge n lies between rays n - 1 and n, and the first comes again at the end. It has the lesser
   * of their distances, so that nothing shows behind a thin wall.
   */
  readonly wedgeEntries: Float64Array;
  readonly wedgeExits: Float64Array;
  private readonly entries: Float32Array;
  private readonly exits: Float32Array;
  /** For each ray, the nearest entry that was passed over because of a gap before it. */
  private readonly passed: Float32Array;
  /** Of the blocker in hand. Between blockers, every entry is `far`. */
  private readonly ownEntries: Float32Array;
  private readonly ownExits: Float32Array;
  /** The first ray and the end ray of each gathered blocker. */
  private spans = new Int32Array(64);
  /** Beyond every exit that matters. */
  private readonly far: number;
  private readonly seam: number;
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
    this.seam = SEAM * reach;
    this.wedgeEntries = new Float64Array(rays + 1);
    this.wedgeExits = new Float64Array(rays + 1);
    this.entries = new Float32Array(rays);
    this.exits = new Float32Array(rays);
    this.passed = new Float32Array(rays);
    this.ownEntries = new Float32Array(rays).fill(this.far);
    this.ownExits = new Float32Array(rays);
    this.caster = new RayCaster(store, grid);
    this.caster.radius = reach;
    this.crossing = new Crossing(store);
    this.crossing.stepY = 0;
    this.crossing.stepLength = 1;
  }

  cast(eye: Vec3): void {
    const { caster, entries } = this;
    const { flags, shapes } = this.store;
    const count = caster.begin(eye, entries);
    const { gathered } = this.grid;
    let solids = 0;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      if ((flags[slot] & STOPS_EXPLORATION) === 0) continue;
      const shape = shapes[slot];
      if (shape.isSurface && !shape.isSolid) caster.castOn(slot, entries);
      else gathered[solids++] = slot;
    }
    this.exits.set(entries);
    this.putNearFirst(solids);
    if (this.spans.length < 2 * solids) this.spans = new Int32Array(4 * solids);
    this.passed.fill(Infinity);
    for (let index = 0; index < solids; index++) {
      this.join(gathered[index]);
      this.spans[2 * index] = caster.firstRay;
      this.spans[2 * index + 1] = caster.endRay;
    }
    this.fillWedges(solids);
  }

  /** Near blockers hide most of the others, whose exits are then not needed. */
  private putNearFirst(count: number): void {
    const { gathered } = this.grid;
    const { records } = this.store;
    const { eyeX, eyeZ, radius } = this.caster;
    let near = 0;
    for (let index = 0; index < count; index++) {
      const slot = gathered[index];
      const offsetX = records[slot * RECORD + CENTRE_X] - eyeX;
      const offsetZ = records[slot * RECORD + CENTRE_Z] - eyeZ;
      gathered[index] = gathered[near];
      gathered[near] = slot;
      near += +(offsetX * offsetX + offsetZ * offsetZ < (radius * radius) / 4);
    }
  }

  /** Joins the blocker's part of each ray to the nearest solid stretch, or puts it in its place. */
  private join(slot: number): void {
    const { caster, entries, exits, passed, ownEntries, ownExits, far, seam } = this;
    const { count } = this.fan;
    caster.castOn(slot, ownEntries);
    const { endRay } = caster;
    let hasExits = false;
    for (let index = caster.firstRay; index < endRay; index++) {
      const ray = index < count ? index : index - count;
      const entry = ownEntries[ray];
      ownEntries[ray] = far;
      if (entry > exits[ray] + seam) {
        if (entry < passed[ray]) passed[ray] = entry;
        continue;
      }
      if (!hasExits) this.findExits(slot);
      hasExits = true;
      const exit = ownExits[ray] > entry ? ownExits[ray] : entry;
      if (exit + seam < entries[ray]) {
        passed[ray] = entries[ray];
        exits[ray] = exit;
      } else if (exit > exits[ray]) {
        exits[ray] = exit;
      }
      if (entry < entries[ray]) entries[ray] = entry;
    }
  }

  private findExits(slot: number): void {
    const { caster, crossing, ownExits } = this;
    const shape = this.store.shapes[slot];
    if (!shape.isSurface)
      return shape.findExits(caster, this.store.records, slot * RECORD, ownExits);
    const { directions, count } = this.fan;
    crossing.startX = caster.eyeX;
    crossing.startY = caster.eyeY;
    crossing.startZ = caster.eyeZ;
    for (let ray = 0; ray < count; ray++) {
      crossing.stepX = directions[ray * 2];
      crossing.stepZ = directions[ray * 2 + 1];
      crossing.enter = 0;
      crossing.exit = this.far;
      ownExits[ray] = crossing.clipTo(slot) ? crossing.exit : 0;
    }
  }

  /** A later blocker has closed the gap before one that this ray passed over. */
  private joinAgain(ray: number, solids: number): void {
    const { spans } = this;
    this.passed[ray] = Infinity;
    for (let index = 0; index < solids; index++) {
      const unwrapped = ray < spans[2 * index] ? ray + this.fan.count : ray;
      if (unwrapped < spans[2 * index + 1]) this.join(this.grid.gathered[index]);
    }
  }

  private fillWedges(solids: number): void {
    const { entries, exits, passed, wedgeEntries, wedgeExits, depth, seam } = this;
    const { count } = this.fan;
    const { radius } = this.caster;
    let lastEntry = Infinity;
    let lastExit = Infinity;
    for (let ray = 0; ray < count; ray++) {
      const entry = entries[ray];
      let exit = exits[ray];
      while (passed[ray] <= exit + seam && exit < entry + depth && exit + seam < radius) {
        this.joinAgain(ray, solids);
        exit = exits[ray];
      }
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
