import { PRESETS, type Tuning } from '../../content/tuning.js';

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
});

export type ViewOptions = ReturnType<typeof defaultOptions>;

export const isFogged = ({ sight, explored, team }: ViewOptions) => sight || explored || team;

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
