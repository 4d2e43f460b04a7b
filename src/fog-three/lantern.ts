// The maths of lantern.glsl as a pure function. A browser test compares pixels with it.
import { Color, MathUtils, SRGBColorSpace } from 'three';
import type { Sight } from './opacity.js';
import type { ResolvedSettings } from './settings.js';

export const OUT_OF_SIGHT = [0.72, 0.78, 1.02];
export const FULL_FOG_DIMMING = 0.17;
export const IN_SIGHT = [0.95, 0.94, 0.94];
export const LANTERN_LIGHT = [1.38, 1.15, 0.8];
export const FIRELIGHT = [1.36, 1.08, 0.66];
export const POOL_RIM = [0.14, 0.2, 0.12];
const MID_GREY = 0.5;

/** What the overlay multiplies the scene's red, green and blue by, in sRGB, with `lantern` above 0. */
export function lanternTint(sight: Sight, settings: ResolvedSettings): number[] {
  const { fog, seen, warmth, pool, raised } = sight;
  const { lerp } = MathUtils;
  const { r, g, b } = new Color(settings.color).getRGB(new Color(), SRGBColorSpace);
  return [r, g, b].map((fogColor, channel) => {
    let tint = lerp(OUT_OF_SIGHT[channel], IN_SIGHT[channel], seen);
    tint += (LANTERN_LIGHT[channel] - IN_SIGHT[channel]) * warmth;
    tint *= 1 - FULL_FOG_DIMMING * fog ** 3;
    tint = lerp(tint, FIRELIGHT[channel], pool * seen);
    tint += POOL_RIM[channel] * 4 * pool * (1 - pool) * seen * (1 - raised);
    return lerp(lerp(1, tint, settings.lantern), fogColor / MID_GREY, settings.maxOpacity * fog);
  });
}
