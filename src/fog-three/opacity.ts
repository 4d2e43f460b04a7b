// The maths of shaders/library/sight.glsl as pure functions. A browser test compares pixels with
// them.
import type { FogSettings } from './settings.js';

/** Rays cast for each texel of the lookup. The extra ones keep edges from crawling in motion. */
export const FINE_RAYS = 5;
/** World units that sight reaches into a blocker, so that its side is drawn clear. */
export const FACE_REACH = 0.35;
/**
 * Extra world units for a surface at eye height or above, so that the top of a seen wall is clear.
 */
export const TOP_REACH = 1.1;
/** The filter's taps, in rays from the one at or before the angle. */
export const FIRST_TAP = -2;
export const LAST_TAP = 3;

const clamp01 = (value: number) => Math.min(1, Math.max(0, value));

function smoothstep(low: number, high: number, value: number): number {
  if (value >= high) return 1;
  const share = clamp01((value - low) / (high - low));
  return share * share * (3 - 2 * share);
}

/** `away` and `halfWidth` are in rays. */
export function tapWeight(away: number, halfWidth: number): number {
  return Math.max(1 - (away / halfWidth) ** 2, 0) ** 2;
}

function wallFog(fine: Uint8Array, settings: FogSettings, angle: number, depth: number): number {
  const position = (angle / (2 * Math.PI)) * settings.rays;
  let shade = 0;
  let totalWeight = 0;
  for (let tap = FIRST_TAP; tap <= LAST_TAP; tap++) {
    const ray = Math.floor(position) + tap;
    const weight = tapWeight(ray - position, settings.angularSmoothing);
    for (let side = -2; side <= 2; side++) {
      const byte = fine[(ray * FINE_RAYS + side + fine.length) % fine.length];
      const past = depth - (byte / 255) * settings.radius;
      shade += weight * clamp01(past / settings.wallSoftness);
      totalWeight += weight;
    }
  }
  return smoothstep(0, 1, shade / totalWeight);
}

/**
 * The overlay's alpha at `offset` from the player's feet. `fine` holds FINE_RAYS ray lengths for
 * each of the settings' rays, as bytes in which 255 is the radius.
 */
export function fogOpacity(
  fine: Uint8Array,
  settings: FogSettings,
  offset: { x: number; y?: number; z: number },
): number {
  const range = Math.hypot(offset.x, offset.z);
  const reach = FACE_REACH + TOP_REACH * clamp01((offset.y ?? 0) / settings.eyeHeight || 0);
  const radial = smoothstep(settings.clearRadius, settings.radius, range);
  const wall = wallFog(fine, settings, Math.atan2(offset.z, offset.x), range - reach);
  return settings.maxOpacity * Math.max(radial, settings.wallWeight * wall);
}
