interface NumberRow {
  group: string;
  label: string;
  unit: string;
  min: number;
  max: number;
  step: number;
  value: number;
}

const row = (
  group: string,
  label: string,
  unit: string,
  [min, max, step]: [number, number, number],
  value: number,
): NumberRow => ({ group, label, unit, min, max, step, value });

/** Every fog and range value, in the order in which to tune them. */
export const TUNING_TABLE = {
  padding: row('Blockers and eye', 'Padding', 'units', [0, 0.4, 0.01], 0.08),
  eyeHeight: row('Blockers and eye', 'Eye height', 'units', [0.1, 4, 0.01], 1.18),
  playerVisionRadius: row('Ranges', 'Player', 'units', [0, 40, 0.25], 14),
  enemyVisionRadius: row('Ranges', 'Enemy', 'units', [0, 40, 0.25], 18),
  clearRadius: row('Clear radius', 'Fully clear', 'units', [0, 40, 0.25], 11.25),
  maxOpacity: row('Outer fog', 'Opacity', '', [0, 1, 0.01], 0.42),
  color: { group: 'Outer fog', label: 'Colour', value: '#07101a' },
  wallSoftness: row('Wall edge', 'Softness', 'units', [0.05, 4, 0.05], 1.2),
  angularSmoothing: row('Angular smoothing', 'Half width', 'rays', [1.5, 3, 0.1], 3),
  // Below 1, so that wall fog is always lighter than outer fog.
  wallWeight: row('Wall weight', 'Weight', '', [0, 0.95, 0.01], 0.6),
  lantern: row('Lantern light', 'Strength', '', [0, 1, 0.05], 1),
  rays: row('Ray count', 'Rays', '', [32, 256, 1], 192),
};

export type Tuning = { [Name in keyof typeof TUNING_TABLE]: (typeof TUNING_TABLE)[Name]['value'] };

const COARSE_POINTER_RAYS = 128;

export const PRESETS = {
  default: {
    maxOpacity: TUNING_TABLE.maxOpacity.value,
    wallWeight: TUNING_TABLE.wallWeight.value,
    lantern: TUNING_TABLE.lantern.value,
  },
  restrained: { maxOpacity: 0.38, wallWeight: 0.32, lantern: 0.5 },
  stark: { maxOpacity: 0.7, wallWeight: 0.85, lantern: 1 },
} satisfies Record<string, Partial<Tuning>>;

export function defaultTuning(hasCoarsePointer = false): Tuning {
  const entries = Object.entries(TUNING_TABLE).map(([name, { value }]) => [name, value]);
  const tuning = Object.fromEntries(entries) as Tuning;
  if (hasCoarsePointer) tuning.rays = COARSE_POINTER_RAYS;
  return tuning;
}

/** The part of a tuning that the overlay takes, under the overlay's names. */
export function overlaySettingsOf(tuning: Readonly<Tuning>) {
  const { padding: _padding, enemyVisionRadius: _range, playerVisionRadius, ...look } = tuning;
  return { radius: playerVisionRadius, ...look };
}
