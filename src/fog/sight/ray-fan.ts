import { cosineOfTurns, sineOfTurns } from './trig.js';

/** Steps of the bearing table for each ray. More steps waste fewer ray tests at a shape's edge. */
const STEPS_PER_RAY = 4;
const MAX_CACHED_FANS = 16;

/**
 * A stand-in for the angle of (x, z) that needs no trigonometry. It rises with the angle, from 0
 * at +X through 1 at +Z to 4 after a full turn.
 */
export function bearingOf(x: number, z: number): number {
  const share = x / (Math.abs(x) + Math.abs(z));
  return z >= 0 ? 1 - share : 3 + share;
}

/** The directions of evenly spread rays, and a table from bearing to ray. */
export class RayFan {
  /** Pairs of (x, z), twice round, so that a span across +X needs no wrapping. */
  readonly directions: Float64Array;
  readonly stepsPerBearing: number;
  /** For each step of bearing, the first ray at or after its start. */
  readonly firstRayAt: Int32Array;

  constructor(readonly count: number) {
    const directions = new Float64Array(count * 4 + 2);
    for (let ray = 0; ray < count; ray++) {
      directions[ray * 2] = cosineOfTurns(ray / count);
      directions[ray * 2 + 1] = sineOfTurns(ray / count);
    }
    this.directions = directions.copyWithin(count * 2, 0);
    this.stepsPerBearing = count * STEPS_PER_RAY;
    this.firstRayAt = new Int32Array(4 * this.stepsPerBearing + 2);
    let ray = 0;
    for (let step = 0; step < this.firstRayAt.length; step++) {
      const bearing = step / this.stepsPerBearing;
      while (ray < count && bearingOf(directions[ray * 2], directions[ray * 2 + 1]) < bearing)
        ray++;
      this.firstRayAt[step] = ray;
    }
  }
}

const fans = new Map<number, RayFan>();

export function fanOf(count: number): RayFan {
  let fan = fans.get(count);
  if (!fan) {
    if (fans.size === MAX_CACHED_FANS) fans.clear();
    fan = new RayFan(count);
    fans.set(count, fan);
  }
  return fan;
}
