import { Color, type ColorRepresentation } from 'three';
import { checkObject, checkSize, reject } from '../fog/checks.js';
import { warnOfUnknown, warnOnce } from '../fog/unknown-options.js';

/** Distances are in world units. */
export interface FogSettings {
  /** The number of rays, a whole number from 32 to 256. Default 192. */
  rays: number;
  /** The distance from the player at which the fog is full. Default 14. */
  radius: number;
  /** The distance at which the fog begins. Until you set it, it stays at about 80% of `radius`. */
  clearRadius: number;
  /** Height of the rays above the player's feet. Default 1.18. */
  eyeHeight: number;
  /** The colour of the fog, in sRGB as in CSS. Default `#07101a`. */
  color: ColorRepresentation;
  /** Opacity of full fog, 0 to 1. Default 0.42. */
  maxOpacity: number;
  /** The strength of the shadow behind a blocker, as a fraction of full fog. Default 0.6. */
  wallWeight: number;
  /** The distance behind a blocker over which its shadow fades in, at least 0.05. Default 1.2. */
  wallSoftness: number;
  /** Half the width of a shadow's side edge, in rays, 1.5 to 3. Default 3. */
  angularSmoothing: number;
  /** How much ground in sight is warmed, and other ground is cooled, 0 to 1. Default 0. */
  lantern?: number;
}

export type ResolvedSettings = Readonly<Required<FogSettings>>;

export const DEFAULT_SETTINGS: ResolvedSettings = {
  rays: 192,
  radius: 14,
  clearRadius: 11.25,
  eyeHeight: 1.18,
  color: '#07101a',
  maxOpacity: 0.42,
  wallWeight: 0.6,
  wallSoftness: 1.2,
  angularSmoothing: 3,
  lantern: 0,
};

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS);

const BOUNDS = {
  rays: [32, 256],
  maxOpacity: [0, 1],
  wallWeight: [0, 1],
  wallSoftness: [0.05, 1e9],
  angularSmoothing: [1.5, 3],
  lantern: [0, 1],
} as const;

function checkColor(color: ColorRepresentation): void {
  // three only warns about a colour that it cannot read, and leaves the target as it was.
  const { r, g, b } = new Color(NaN, NaN, NaN).set(color);
  const isBadNumber = typeof color === 'number' && !Number.isInteger(color);
  if (isBadNumber || Number.isNaN(r + g + b)) reject('color', 'a colour such as "#07101a"', color);
}

/** The settings in `options` that have a value. Throws if one is wrong. */
export function givenSettings(options: Partial<FogSettings>): Partial<FogSettings> {
  checkObject('options', options);
  const given: Partial<FogSettings> = Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => name in DEFAULT_SETTINGS && value !== undefined,
    ),
  );
  const settings = { ...DEFAULT_SETTINGS, ...given };
  for (const [name, [low, high]] of Object.entries(BOUNDS)) {
    const value = settings[name as keyof typeof BOUNDS];
    if (typeof value !== 'number' || !(value >= low && value <= high)) {
      reject(name, `a number from ${low} to ${high}`, value);
    }
  }
  if (!Number.isInteger(settings.rays)) reject('rays', 'a whole number', settings.rays);
  checkSize('radius', settings.radius);
  checkSize('clearRadius', settings.clearRadius);
  checkSize('eyeHeight', settings.eyeHeight);
  checkColor(settings.color);
  return given;
}

/** For `configure`, which cannot change the options that are `fixed` when its owner is made. */
export function warnOfUnsettable(
  owner: string,
  settings: object,
  fixed: readonly string[],
  known = SETTING_NAMES,
): void {
  const changeable = Object.entries(settings).filter(([name]) => !fixed.includes(name));
  warnOfUnknown(`${owner}.configure`, Object.fromEntries(changeable), known);
  for (const name of fixed.filter((each) => each in settings))
    warnOnce(`${owner}.configure cannot change "${name}". Make a new ${owner} for that.`);
}

/** Fills in the defaults, and keeps the clear radius inside the radius. */
export function resolveSettings(given: Partial<FogSettings>): ResolvedSettings {
  const settings = { ...DEFAULT_SETTINGS, ...given };
  const clearShare = DEFAULT_SETTINGS.clearRadius / DEFAULT_SETTINGS.radius;
  const clearRadius = given.clearRadius ?? settings.radius * clearShare;
  return { ...settings, clearRadius: Math.min(clearRadius, settings.radius) };
}
