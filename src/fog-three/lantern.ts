// The maths of lantern.glsl as a pure function. A browser test compares pixels with it.
import { Color, MathUtils, SRGBColorSpace } from 'three';
import type { Sight } from './opacity.js';
import type { ResolvedSettings } from './settings.js';

const OUT_OF_SIGHT = [0.62, 0.73, 0.96];
const IN_SIGHT = [0.98, 0.98, 0.98];
const LANTERN_LIGHT = [1.3, 1.14, 0.88];
const FIRELIGHT = [1.46, 1.14, 0.7];
const POOL_RIM = 0.14;
const MID_GREY = 0.5;

/** What the overlay multiplies the scene's red, green and blue by, in sRGB, with `lantern` above 0. */
export function lanternTint(sight: Sight, settings: ResolvedSettings): number[] {
  const { fog, seen, warmth, pool } = sight;
  const { lerp } = MathUtils;
  const { r, g, b } = new Color(settings.color).getRGB(new Color(), SRGBColorSpace);
  return [r, g, b].map((fogColor, channel) => {
    let tint = lerp(OUT_OF_SIGHT[channel], IN_SIGHT[channel], seen);
    tint += (LANTERN_LIGHT[channel] - IN_SIGHT[channel]) * warmth;
    tint = lerp(tint, FIRELIGHT[channel], pool * seen);
    tint *= 1 + POOL_RIM * 4 * pool * (1 - pool) * seen;
    return lerp(lerp(1, tint, settings.lantern), fogColor / MID_GREY, settings.maxOpacity * fog);
  });
}
