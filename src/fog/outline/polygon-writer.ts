import { A_X, A_Z, CURVE, type Curves, FULL_TURN, K, SLIVER } from './curves.js';
import type { Horizon } from './horizon.js';

/** World units by which a chord may stray from its arc: an ordinary one, and the last of an arc. */
const STRAY = 0.016;
const LAST_STRAY = 0.0195;
/** The same as a share of the radius, so that a small circle still has a dozen sides. */
const MAX_SHARE = 0.034;
/** Two curves whose numbers differ by a smaller share than this are one, like tiles of a wall. */
const SAME_CURVE = 1e-12;

/** Turns a horizon into the points of a polygon. */
export class PolygonWriter {
  /** World units. Points that are closer together count as one. */
  weld = 0.5;
  private length = 0;
  private from = 0.5;
  private to = 0.5;
  /** The next point, measured from the eye. */
  private x = 0.5;
  private z = 0.5;

  constructor(
    private readonly curves: Curves,
    private readonly horizon: Horizon,
  ) {}

  write(out: number[]): void {
    const { ends, curves, count } = this.horizon.stretches;
    // Bearing 0 is no corner when it falls in the middle of a straight side.
    const isStraight = this.curves.values[curves[0] * CURVE + K] === 0;
    const hasSeam = isStraight && this.areSame(curves[0], curves[count - 1]);
    this.length = 0;
    this.to = 0;
    for (let index = 0; index < count; index++) {
      const curve = curves[index];
      index = this.lastOfRun(index);
      this.from = this.to;
      this.to = ends[index];
      if (this.to - this.from < SLIVER) continue;
      this.curves.bearing = this.from;
      this.locate(curve);
      if (!hasSeam || this.from > 0) this.addPoint(out);
      if (this.curves.values[curve * CURVE + K] !== 0) this.addArc(curve, out);
      this.curves.bearing = this.to;
      this.locate(curve);
      if (!hasSeam || this.to < FULL_TURN) this.addPoint(out);
    }
    this.close(out);
  }

  /** Leaves `out` with no points. */
  clear(out: number[]): void {
    this.length = 0;
    this.close(out);
  }

  private close(out: number[]): void {
    const last = this.length - 2;
    if (last > 0 && Math.abs(out[last] - out[0]) + Math.abs(out[last + 1] - out[1]) < this.weld) {
      this.length = last;
    }
    if (this.length < 6) this.length = 0;
    // Setting `length` would make V8 give back memory, which the next call would allocate again.
    while (out.length > this.length) out.pop();
  }

  /** The last of the stretches that carry on the curve of this one, with only slivers between. */
  private lastOfRun(first: number): number {
    const { ends, curves, count } = this.horizon.stretches;
    let last = first;
    for (let index = first + 1; index < count; index++) {
      if (this.areSame(curves[first], curves[index])) last = index;
      else if (ends[index] - ends[index - 1] >= SLIVER) break;
    }
    return last;
  }

  private areSame(one: number, other: number): boolean {
    const { values } = this.curves;
    let size = 0;
    let difference = 0;
    for (let field = A_X; field <= K; field++) {
      size += Math.abs(values[one * CURVE + field]);
      difference += Math.abs(values[one * CURVE + field] - values[other * CURVE + field]);
    }
    return difference <= size * SAME_CURVE;
  }

  /** Moves to where `curves.bearing` meets the curve. */
  private locate(curve: number): void {
    const { curves } = this;
    curves.aim();
    curves.measure(curve);
    this.x = curves.directionX / curves.nearness;
    this.z = curves.directionZ / curves.nearness;
  }

  /** Adds the points between the current one and the end of the stretch. */
  private addArc(curve: number, out: number[]): void {
    const { values } = this.curves;
    const k = values[curve * CURVE + K];
    const centreX = values[curve * CURVE + A_X] / k;
    const centreZ = values[curve * CURVE + A_Z] / k;
    let spokeX = this.x - centreX;
    let spokeZ = this.z - centreZ;
    const radius = Math.sqrt(spokeX * spokeX + spokeZ * spokeZ);
    if (radius < STRAY) return;
    this.curves.bearing = this.to;
    this.locate(curve);
    const endX = this.x - centreX;
    const endZ = this.z - centreZ;

    // A chord strays by radius × (1 − cos(half its angle)).
    const share = Math.min(STRAY / radius, MAX_SHARE);
    const lastShare = share * (LAST_STRAY / STRAY);
    const lastChordSquared = 4 * radius * radius * lastShare * (2 - lastShare);
    const cos = 1 - 2 * share * (2 - share);
    // The near side of a pillar turns the other way from a circle round the eye.
    const sin = (k < 0 ? 2 : -2) * (1 - share) * Math.sqrt(share * (2 - share));
    // An arc of almost a full turn starts close to its own end.
    for (let stepsDue = this.to - this.from > 2 ? 2 : 0; ; stepsDue--) {
      const restSquared = (endX - spokeX) * (endX - spokeX) + (endZ - spokeZ) * (endZ - spokeZ);
      const isPastEnd = (spokeX * endZ - spokeZ * endX) * sin < 0 && k > 0;
      if (stepsDue <= 0 && (restSquared <= lastChordSquared || isPastEnd)) return;
      const turnedX = spokeX * cos - spokeZ * sin;
      spokeZ = spokeX * sin + spokeZ * cos;
      spokeX = turnedX;
      this.x = centreX + spokeX;
      this.z = centreZ + spokeZ;
      this.addPoint(out);
    }
  }

  private addPoint(out: number[]): void {
    const { length } = this;
    const x = this.curves.eyeX + this.x;
    const z = this.curves.eyeZ + this.z;
    if (length > 0 && Math.abs(out[length - 2] - x) + Math.abs(out[length - 1] - z) < this.weld) {
      return;
    }
    out[length] = x;
    out[length + 1] = z;
    this.length += 2;
  }
}
