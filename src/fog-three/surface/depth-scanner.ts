import type { SightWorld, Vec3 } from '../../fog/index.js';
import { EDGE_ROW, LEVEL_ROW, SPREAD } from './depth-layout.js';

/** Every column casts these rows, and one halfway between each two. */
const SEED_ROWS = [0, 29, 45, 55, LEVEL_ROW, 71, 81, 97, EDGE_ROW - 1];
/** Neighbours whose nearness differs by less than this share are taken for one surface. */
const SAME_SURFACE = 0.15;
/** This far from the level, rays end near the eye or high above it, and fewer will do. */
const STEEP_ROWS = 13;
/** Halvings that place a shadow's side between two columns, so that it does not crawl. */
const EDGE_STEPS = 3;
/** The nearness of a blocker that the eye is inside. */
const TOUCHING = 1e12;

const perRow = (valueAt: (rise: number) => number) =>
  Float64Array.from({ length: EDGE_ROW }, (_, row) => valueAt(row / LEVEL_ROW - 1));
const runAt = (rise: number) => SPREAD * (1 - Math.abs(rise));

// The marks let a bundler drop the tables.
const RISES = /* @__PURE__ */ perRow((rise) => rise);
const RUNS = /* @__PURE__ */ perRow(runAt);
const STEP_LENGTHS = /* @__PURE__ */ perRow((rise) => Math.hypot(rise, runAt(rise)));

/**
 * Finds the depths all round an eye, as depth-layout.ts describes them. It casts more rays only
 * where the surface bends or breaks. Fractions are fields, because V8 would allocate to pass them.
 */
export class DepthScanner {
  readonly eye: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  radius = 0.5;
  /** How far a surface may stray from what is stored, in world units. */
  tolerance = 0.5;
  private towardX = 0.5;
  private towardZ = 0.5;
  /** The result of `cast`. */
  private nearness = 0.5;
  private readonly target: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly hit = { id: 0, distance: 0.5 };
  private readonly profile = new Float64Array(EDGE_ROW);
  private out: Float32Array = new Float32Array(0);
  private columns = 0;
  /** The columns from which this one may borrow. */
  private before = 0;
  private after = 0;
  /** It borrows in rows that are at least this far from the level. */
  private borrowsFrom = 0;

  constructor(private readonly world: SightWorld) {}

  /** Set `eye`, `radius` and `tolerance` first. `out` has ROWS rows of `columns`, a multiple of 4. */
  scan(out: Float32Array, columns: number): void {
    this.out = out;
    this.columns = columns;
    // Every fourth column goes first, so that those between can borrow from both sides.
    for (let column = 0; column < columns; column += 4) this.scanColumn(column);
    for (let column = 2; column < columns; column += 4) this.scanColumn(column);
    for (let column = 1; column < columns; column += 2) this.scanColumn(column);
    for (let column = 0; column < columns; column++) this.findEdge(column);
  }

  private scanColumn(column: number): void {
    const { out, columns, profile } = this;
    this.towardX = Math.cos((2 * Math.PI * column) / columns);
    this.towardZ = Math.sin((2 * Math.PI * column) / columns);
    this.cast(LEVEL_ROW);
    profile[LEVEL_ROW] = this.nearness;
    const isOdd = column % 2 === 1;
    this.before = column - (isOdd ? 1 : 2);
    this.after = (column + (isOdd ? 1 : 2)) % columns;
    if (column % 4 === 0 || !this.isLikeNeighbour()) this.borrowsFrom = EDGE_ROW;
    else this.borrowsFrom = isOdd ? 0 : STEEP_ROWS;
    this.sample(0);
    for (let seed = 1; seed < SEED_ROWS.length; seed++) {
      if (SEED_ROWS[seed] !== LEVEL_ROW) this.sample(SEED_ROWS[seed]);
      this.refine(SEED_ROWS[seed - 1], SEED_ROWS[seed]);
    }
    for (let row = 0; row < EDGE_ROW; row++) out[row * columns + column] = profile[row];
  }

  /** Fills the rows between two that are known. */
  private refine(low: number, high: number): void {
    if (high - low < 2) return;
    const middle = (low + high) >> 1;
    this.sample(middle);
    if (this.isStraight(low, middle, high)) {
      this.interpolate(low, middle);
      this.interpolate(middle, high);
    } else {
      this.refine(low, middle);
      this.refine(middle, high);
    }
  }

  /** Whether the middle hit lies on the line between the others, as judged at the farthest. */
  private isStraight(low: number, middle: number, high: number): boolean {
    const { profile, radius } = this;
    if (profile[low] + profile[middle] + profile[high] === 0) return true;
    const lowSteps = Math.min(1 / profile[low], radius / STEP_LENGTHS[low]);
    const middleSteps = Math.min(1 / profile[middle], radius / STEP_LENGTHS[middle]);
    const highSteps = Math.min(1 / profile[high], radius / STEP_LENGTHS[high]);
    const chordRun = highSteps * RUNS[high] - lowSteps * RUNS[low];
    const chordRise = highSteps * RISES[high] - lowSteps * RISES[low];
    const run = middleSteps * RUNS[middle] - lowSteps * RUNS[low];
    const rise = middleSteps * RISES[middle] - lowSteps * RISES[low];
    const area = Math.abs(run * chordRise - rise * chordRun);
    const chord = Math.sqrt(chordRun * chordRun + chordRise * chordRise);
    const farthest = Math.max(lowSteps, middleSteps, highSteps);
    return area * farthest <= this.tolerance * chord * middleSteps;
  }

  private interpolate(low: number, high: number): void {
    const { profile } = this;
    const step = (profile[high] - profile[low]) / (high - low);
    for (let row = low + 1; row < high; row++) profile[row] = profile[low] + step * (row - low);
  }

  private sample(row: number): void {
    const { out, columns } = this;
    if (Math.abs(row - LEVEL_ROW) >= this.borrowsFrom) {
      const before = out[row * columns + this.before];
      const after = out[row * columns + this.after];
      this.profile[row] = (before + after) / 2;
      if (Math.abs(before - after) <= SAME_SURFACE * before) return;
    }
    this.cast(row);
    this.profile[row] = this.nearness;
  }

  /** False if the level ray met a pole or a slit that both its neighbours missed. */
  private isLikeNeighbour(): boolean {
    const { out, columns } = this;
    const before = out[LEVEL_ROW * columns + this.before];
    const after = out[LEVEL_ROW * columns + this.after];
    const own = this.profile[LEVEL_ROW];
    return Math.min(Math.abs(own - before), Math.abs(own - after)) <= SAME_SURFACE * own;
  }

  private findEdge(column: number): void {
    const { out, columns } = this;
    const own = out[LEVEL_ROW * columns + column];
    const next = out[LEVEL_ROW * columns + ((column + 1) % columns)];
    const steps = Math.abs(own - next) > SAME_SURFACE * own ? EDGE_STEPS : 0;
    let edge = 0.5;
    for (let step = 0; step < steps; step++) {
      this.towardX = Math.cos((2 * Math.PI * (column + edge)) / columns);
      this.towardZ = Math.sin((2 * Math.PI * (column + edge)) / columns);
      this.cast(LEVEL_ROW);
      const isOwn = Math.abs(this.nearness - own) < Math.abs(this.nearness - next);
      edge += (isOwn ? 0.25 : -0.25) / (1 << step);
    }
    out[EDGE_ROW * columns + column] = edge;
  }

  private cast(row: number): void {
    const { eye, target } = this;
    const steps = this.radius / STEP_LENGTHS[row];
    target.x = eye.x + steps * RUNS[row] * this.towardX;
    target.y = eye.y + steps * RISES[row];
    target.z = eye.z + steps * RUNS[row] * this.towardZ;
    const hit = this.world.raycast(eye, target, undefined, this.hit);
    this.nearness = hit ? Math.min(STEP_LENGTHS[row] / hit.distance, TOUCHING) : 0;
  }
}
