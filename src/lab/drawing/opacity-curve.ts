import { MathUtils } from 'three';
import type { Tuning } from '../../content/tuning.js';

/** World units that the overlay lets sight reach into a blocker's face. */
const FACE_REACH = 0.35;

/** The overlay's opacity on the ground at `distance`, along a ray that a wide blocker stops at `stop`. */
export function opacityAt(tuning: Tuning, distance: number, stop: number): number {
  const radius = tuning.playerVisionRadius;
  const radial =
    distance >= radius
      ? 1
      : MathUtils.smoothstep(distance, Math.min(tuning.clearRadius, radius), radius);
  const shade = MathUtils.smoothstep(distance - FACE_REACH - stop, 0, tuning.wallSoftness);
  return tuning.maxOpacity * Math.max(radial, tuning.wallWeight * shade);
}
