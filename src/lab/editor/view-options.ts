import type { FogSettings } from 'duskward/fog/three';
import { overlaySettingsOf, PRESETS, type Tuning } from '../../content/tuning.js';

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
export const CAMERAS = ['orthographic', 'perspective'] as const;

/** How the lab shows a level. None of it is part of the level. */
export const defaultOptions = () => ({
  sight: true,
  explored: false,
  team: false,
  camera: 'orthographic' as (typeof CAMERAS)[number],
  /** The preset on the other half of a split screen. */
  compare: 'off' as PresetName | 'off',
  alliesWalk: false,
  cones: false,
  lanternOpen: true,
  /** A steep camera, so that walls do not hide the corridors of a dense map. */
  fromAbove: false,
  /** An opened map's own look, on the ground. */
  art: true,
});

export type ViewOptions = ReturnType<typeof defaultOptions>;

export const isFogged = ({ sight, explored, team }: ViewOptions) => sight || explored || team;

/** With its own sight off, the eye lights nothing. With the team's off too, there is no fog to lift. */
export function fogSettingsOf(tuning: Tuning, { sight, team }: ViewOptions): Partial<FogSettings> {
  return {
    ...overlaySettingsOf(tuning),
    radius: sight ? tuning.playerVisionRadius : 0,
    maxOpacity: sight || team ? tuning.maxOpacity : 0,
    lantern: sight || team ? tuning.lantern : 0,
  };
}

export function presetOf(tuning: Tuning): PresetName | 'custom' {
  const matches = (name: PresetName) =>
    Object.entries(PRESETS[name]).every(
      ([field, value]) => tuning[field as keyof Tuning] === value,
    );
  return PRESET_NAMES.find(matches) ?? 'custom';
}

/** Why some of the tuning changes nothing in the picture, or ''. */
export function idleTuningNote({ sight, team }: ViewOptions): string {
  if (sight) return '';
  return team
    ? 'Own sight is off, so the ranges, the wall values and the rays change nothing here.'
    : 'Own sight is off, so there is no fog for presets and tuning to change. Tick it under Fog.';
}
