// The maths of rays.glsl and sight.glsl as pure functions. A browser test compares pixels with them.
import type { Vec3 } from '../fog/index.js';
import { EyeShape } from './eye-shape.js';
import type { ResolvedSettings } from './settings.js';
import type { FogEye, FogLight } from './sources.js';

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

/** World units: half the width of the edge of a light's pool. */
export const POOL_EDGE = 0.2;

/**
 * `fine` holds FINE_RAYS ray lengths for each of the settings' rays, as bytes in which 255 is the
 * length that was cast: the longer of an eye's radius and the settings', or a pool's outer edge.
 */
type WithRays<Source> = Source & { fine: Uint8Array };

export interface FogSources {
  eyes: readonly WithRays<FogEye>[];
  lights?: readonly WithRays<FogLight>[];
}

/** Each is from 0 to 1. */
export interface Sight {
  /** The share of full fog. */
  fog: number;
  /** In sight, with a wider edge than the fog's. */
  seen: number;
  /** Lantern light. */
  warmth: number;
  /** Reached by a light. */
  pool: number;
  /** 0 on the ground, and 1 from eye height up. */
  raised: number;
}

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

const rangeTo = (from: Vec3, to: Vec3) => Math.hypot(to.x - from.x, to.z - from.z);
const turnsTo = (from: Vec3, to: Vec3) => Math.atan2(to.z - from.z, to.x - from.x) / (2 * Math.PI);

const raisedAt = ({ y }: Vec3, { eyeHeight }: ResolvedSettings) => clamp01(y / eyeHeight || 0);

/** 0 before a blocker, and 1 behind it. */
function shadeAt(
  source: WithRays<Vec3>,
  castLength: number,
  settings: ResolvedSettings,
  place: Vec3,
): number {
  const { fine } = source;
  const reach = FACE_REACH + TOP_REACH * raisedAt(place, settings);
  const depth = rangeTo(source, place) - reach;
  const position = turnsTo(source, place) * settings.rays;
  let shade = 0;
  let totalWeight = 0;
  for (let tap = FIRST_TAP; tap <= LAST_TAP; tap++) {
    const ray = Math.floor(position) + tap;
    const weight = tapWeight(ray - position, settings.angularSmoothing);
    for (let side = -2; side <= 2; side++) {
      const byte = fine[(ray * FINE_RAYS + side + fine.length) % fine.length];
      const past = depth - (byte / 255) * castLength;
      shade += weight * clamp01(past / settings.wallSoftness);
      totalWeight += weight;
    }
  }
  return shade / totalWeight;
}

function poolOf(light: WithRays<FogLight>, settings: ResolvedSettings, place: Vec3): number {
  const outer = light.radius + POOL_EDGE;
  const falloff = smoothstep(light.radius - POOL_EDGE, outer, rangeTo(light, place));
  return falloff === 1
    ? 0
    : (1 - falloff) * (1 - shadeAt(light, outer, settings, { ...place, y: 0 }));
}

function sightOf(eye: WithRays<FogEye>, settings: ResolvedSettings, place: Vec3, pool: number) {
  const shape = new EyeShape().set(eye, settings);
  const range = rangeTo(eye, place);
  const seenPool = pool * (1 - smoothstep(settings.clearRadius, settings.radius, range));
  const turns = turnsTo(eye, place) - shape.facing;
  const aside = Math.abs(turns - Math.round(turns));
  const radial = Math.max(
    smoothstep(shape.clearRadius, shape.radius, range) * (1 - seenPool),
    shape.coneClear < 0.5 ? smoothstep(shape.coneClear, shape.coneEnd, aside) : 0,
  );
  const shade = shadeAt(eye, Math.max(shape.radius, settings.radius), settings, place);
  const seen = (1 - radial) * (1 - shade);
  const falloff = range < shape.radius ? 1 - (range / shape.radius) ** 2 : 0;
  const fog = Math.max(radial, settings.wallWeight * smoothstep(0, 1, shade));
  return { fog, seen, warmth: seen * shape.glow * falloff };
}

/** `place.y` is the height above the ground there. */
export function sightAt(sources: FogSources, settings: ResolvedSettings, place: Vec3): Sight {
  const { eyes, lights = [] } = sources;
  const pool = Math.max(0, ...lights.map((light) => poolOf(light, settings, place)));
  const sights = eyes.map((eye) => sightOf(eye, settings, place, pool));
  return {
    fog: Math.min(1, ...sights.map(({ fog }) => fog)),
    seen: Math.max(0, ...sights.map(({ seen }) => seen)),
    warmth: Math.max(0, ...sights.map(({ warmth }) => warmth)),
    pool,
    raised: raisedAt(place, settings),
  };
}

/** The overlay's alpha at a place. */
export function fogOpacity(sources: FogSources, settings: ResolvedSettings, place: Vec3): number {
  return settings.maxOpacity * sightAt(sources, settings, place).fog;
}
