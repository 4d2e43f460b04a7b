import { resized } from '../typed-arrays.js';
import { type Curves, FULL_TURN, SLIVER } from './curves.js';

/** Where a stretch is sampled. Not its middle, at which curves touch in a symmetrical scene. */
export const SAMPLE_AT = 0.437;

/** Stretches of bearing, each with a curve. One starts where the one before it ends. */
class Stretches {
  ends = new Float64Array(64);
  curves = new Int32Array(64);
  count = 0;

  reserve(count: number): void {
    if (count <= this.ends.length) return;
    this.ends = resized(this.ends, 2 * count);
    this.curves = resized(this.curves, 2 * count);
  }

  /** The stretch that holds `horizon.from`. */
  find({ from }: Horizon): number {
    let low = 0;
    for (let high = this.count - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] > from) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Puts `patch` in the place of the stretches from `first` up to `end`. */
  replace(first: number, end: number, patch: Stretches): void {
    const growth = patch.count - (end - first);
    this.reserve(this.count + growth);
    const { ends, curves, count } = this;
    if (growth !== 0) {
      ends.copyWithin(end + growth, end, count);
      curves.copyWithin(end + growth, end, count);
    }
    for (let index = 0; index < patch.count; index++) {
      ends[first + index] = patch.ends[index];
      curves[first + index] = patch.curves[index];
    }
    this.count += growth;
  }
}

/** The nearest curve at every bearing round an eye. Curves may be added in any order, and cross. */
export class Horizon {
  readonly stretches = new Stretches();
  /** The bearings that `cover` works on, within one turn. */
  from = 0.5;
  to = 0.5;
  private readonly patch = new Stretches();
  /** The patch is written as far as `reached`. Its next stretch ends at `next`. */
  private reached = 0.5;
  private next = 0.5;

  constructor(private readonly curves: Curves) {}

  reset(ring: number): void {
    this.stretches.count = 1;
    this.stretches.ends[0] = FULL_TURN;
    this.stretches.curves[0] = ring;
  }

  /** Between `from` and `to`, the curve takes over wherever it is the nearest. */
  cover(curve: number): void {
    const { stretches, patch, from, to } = this;
    if (to <= from) return;
    const { ends } = stretches;
    const { crossings } = this.curves;
    const first = stretches.find(this);
    patch.count = 0;
    this.reached = this.next = from;
    if (from > (first > 0 ? ends[first - 1] : 0)) this.extend(stretches.curves[first]);

    let index = first;
    for (; this.reached < to; index++) {
      const rival = stretches.curves[index];
      const end = Math.min(to, ends[index]);
      const count = this.curves.intersect(curve, rival);
      for (let crossing = 0; crossing < count; crossing++) {
        this.next = crossings[crossing];
        if (this.next > this.reached && this.next < end) this.extendNearer(curve, rival);
      }
      this.next = end;
      this.extendNearer(curve, rival);
    }
    this.next = ends[index - 1];
    if (this.next > to) this.extend(stretches.curves[index - 1]);
    stretches.replace(first, index, patch);
  }

  /** Whether any curve from `first` on is the nearest somewhere. */
  showsCurveFrom(first: number): boolean {
    const { ends, curves, count } = this.stretches;
    for (let index = 0; index < count; index++) {
      const width = ends[index] - (index > 0 ? ends[index - 1] : 0);
      if (curves[index] >= first && width >= SLIVER) return true;
    }
    return false;
  }

  /** The two do not cross before `next`, so one sample decides between them. */
  private extendNearer(curve: number, rival: number): void {
    const { curves } = this;
    curves.bearing = this.reached + (this.next - this.reached) * SAMPLE_AT;
    curves.aim();
    curves.measure(rival);
    const toBeat = curves.nearness;
    curves.measure(curve);
    this.extend(curves.nearness > toBeat ? curve : rival);
  }

  private extend(curve: number): void {
    const { patch } = this;
    if (patch.count === 0 || patch.curves[patch.count - 1] !== curve) {
      patch.reserve(patch.count + 1);
      patch.curves[patch.count++] = curve;
    }
    patch.ends[patch.count - 1] = this.reached = this.next;
  }
}
