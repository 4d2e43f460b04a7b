import { resized } from '../typed-arrays.js';

/** Bearings, as `bearingOf` in ray-fan.ts measures them, run from 0 at +X to this. */
export const FULL_TURN = 4;
/** A side that covers less bearing than this is seen edge-on, and is left out. */
export const SLIVER = 1e-10;
/** Stands in for 0 when a curve runs through the eye. */
const ALMOST_ZERO = 1e-30;

/** A curve that is favoured is nearer by this factor. */
const FAVOUR = 1 + 1e-7;

export const CURVE = 5;
export const A_X = 0;
export const A_Z = 1;
export const K = 2;
/** The bearings between which the curve faces the eye. TO is past FULL_TURN if it crosses +X. */
export const FROM = 3;
export const TO = 4;

/**
 * The lines and circles round an eye, which is at the origin. Each is the set of points p with
 * k|p|² − 2a·p + 1 = 0. A line has k = 0, a pillar k > 0, and a circle round the eye k < 0, so one
 * formula serves them all. `Crossing` explains why arguments and results are fields.
 */
export class Curves {
  values = new Float64Array(64 * CURVE);
  count = 0;
  eyeX = 0.5;
  eyeZ = 0.5;
  /** World units added to each shape on every side. */
  growth = 0.5;

  /** For `addSide`: its ends. The shape lies on the +Z side of one that runs along +X. */
  startX = 0.5;
  startZ = 0.5;
  endX = 0.5;
  endZ = 0.5;
  /** For `addCircle` and `addRing`. */
  centreX = 0.5;
  centreZ = 0.5;
  radius = 0.5;

  /** A direction from the eye, both as a bearing and as a vector of any length. */
  bearing = 0.5;
  directionX = 0.5;
  directionZ = 0.5;
  /** From `measure`: the curve is met at direction / nearness. */
  nearness = 0.5;
  /** From `intersect`, in rising order. */
  readonly crossings = new Float64Array(2);

  addSide(): void {
    const { startX, startZ, endX, endZ } = this;
    const twiceArea = endX * startZ - endZ * startX || -ALMOST_ZERO;
    const at = this.append();
    this.values[at + A_X] = (startZ - endZ) / (2 * twiceArea);
    this.values[at + A_Z] = (endX - startX) / (2 * twiceArea);
    if (twiceArea > 0) this.setSpan(at);
  }

  addCircle(): void {
    const { centreX, centreZ, radius } = this;
    const tangentSquared = centreX * centreX + centreZ * centreZ - radius * radius || -ALMOST_ZERO;
    const at = this.append();
    this.values[at + A_X] = centreX / tangentSquared;
    this.values[at + A_Z] = centreZ / tangentSquared;
    this.values[at + K] = 1 / tangentSquared;
    if (tangentSquared < 0) return;
    const tangent = Math.sqrt(tangentSquared);
    this.startX = centreX * tangent - centreZ * radius;
    this.startZ = centreZ * tangent + centreX * radius;
    this.endX = centreX * tangent + centreZ * radius;
    this.endZ = centreZ * tangent - centreX * radius;
    this.setSpan(at);
  }

  /** Adds a circle round the eye, and returns its number. */
  addRing(): number {
    const at = this.append();
    this.values[at + K] = -1 / (this.radius * this.radius);
    return this.count - 1;
  }

  /** Lets the curves from `first` on win a tie, as a door that is flush with its wall should. */
  favourFrom(first: number): void {
    for (let at = first * CURVE; at < this.count * CURVE; at += CURVE) {
      this.values[at + A_X] *= FAVOUR;
      this.values[at + A_Z] *= FAVOUR;
      this.values[at + K] *= FAVOUR * FAVOUR;
    }
  }

  /** Sets the direction from `bearing`. */
  aim(): void {
    const { bearing } = this;
    const x = bearing <= 2 ? 1 - bearing : bearing - 3;
    this.directionX = x;
    this.directionZ = bearing <= 2 ? 1 - Math.abs(x) : Math.abs(x) - 1;
  }

  /** Sets `nearness`, for the first point at which the direction meets the curve. */
  measure(curve: number): void {
    const { values, directionX, directionZ } = this;
    const at = curve * CURVE;
    const along = values[at + A_X] * directionX + values[at + A_Z] * directionZ;
    const bend = values[at + K] * (directionX * directionX + directionZ * directionZ);
    this.nearness = bend === 0 ? 2 * along : along + Math.sqrt(Math.abs(along * along - bend));
  }

  /** Puts in `crossings` every bearing at which two curves may cross. Returns how many. */
  intersect(one: number, other: number): number {
    const { values, crossings } = this;
    const oneAt = one * CURVE;
    const otherAt = other * CURVE;
    const apartX = values[oneAt + A_X] - values[otherAt + A_X];
    const apartZ = values[oneAt + A_Z] - values[otherAt + A_Z];
    const apartSquared = apartX * apartX + apartZ * apartZ;
    if (apartSquared === 0) return 0;
    if (values[oneAt + K] === 0 && values[otherAt + K] === 0) {
      const ahead = values[oneAt + A_Z] * apartX > values[oneAt + A_X] * apartZ ? 1 : -1;
      this.directionX = -apartZ * ahead;
      this.directionZ = apartX * ahead;
      this.takeBearing();
      crossings[0] = this.bearing;
      return 1;
    }

    // Mapping p to p / |p|² keeps bearings, and turns each curve into a circle with centre a and
    // radius² |a|² − k. Their common chord is cut with the smaller circle, which rounds less.
    const oneSize = Math.abs(values[oneAt + A_X]) + Math.abs(values[oneAt + A_Z]);
    const otherSize = Math.abs(values[otherAt + A_X]) + Math.abs(values[otherAt + A_Z]);
    const at = oneSize < otherSize ? oneAt : otherAt;
    const x = values[at + A_X];
    const z = values[at + A_Z];
    const chord = (values[oneAt + K] - values[otherAt + K]) / 2;
    const along = (chord - apartX * x - apartZ * z) / apartSquared;
    const asideSquared = (x * x + z * z - values[at + K]) / apartSquared - along * along;
    if (asideSquared < 0) return 0;
    const aside = Math.sqrt(asideSquared);
    this.directionX = x + apartX * along - apartZ * aside;
    this.directionZ = z + apartZ * along + apartX * aside;
    this.takeBearing();
    const first = this.bearing;
    this.directionX = x + apartX * along + apartZ * aside;
    this.directionZ = z + apartZ * along - apartX * aside;
    this.takeBearing();
    crossings[0] = Math.min(first, this.bearing);
    crossings[1] = Math.max(first, this.bearing);
    return 2;
  }

  /** Sets `bearing` from the direction. */
  private takeBearing(): void {
    const { directionX, directionZ } = this;
    const share = directionX / (Math.abs(directionX) + Math.abs(directionZ) || 1);
    this.bearing = directionZ >= 0 ? 1 - share : 3 + share;
  }

  /** A side that faces the eye runs against the bearings, from its end to its start. */
  private setSpan(at: number): void {
    this.directionX = this.endX;
    this.directionZ = this.endZ;
    this.takeBearing();
    const from = this.bearing;
    this.directionX = this.startX;
    this.directionZ = this.startZ;
    this.takeBearing();
    const to = this.bearing < from - 1 ? this.bearing + FULL_TURN : this.bearing;
    if (to - from < SLIVER) return;
    this.values[at + FROM] = from;
    this.values[at + TO] = to;
  }

  private append(): number {
    const at = this.count++ * CURVE;
    if (at === this.values.length) this.values = resized(this.values, 2 * at);
    for (let field = 0; field < CURVE; field++) this.values[at + field] = 0;
    return at;
  }
}
