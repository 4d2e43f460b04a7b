// Each theme's air and music. Pitches are semitones above its root.
import type { Theme } from '../world/level.js';
import { voice, type Voice } from './recipes.js';

export interface Score {
  /** Hertz. */
  root: number;
  /** Eighth notes a minute. */
  pace: number;
  /** One for each bar of eight notes. */
  chords: number[][];
  /** One note for each quarter. Those left out are rests. */
  tune: (number | undefined)[];
  /** The band of noise that is its wind, rain or rumble: its middle in hertz, its narrowness, its gain. */
  air: { pitch: number; narrowness: number; gain: number };
  /** What is heard now and then, far off. */
  distant: Voice[];
}

const _ = undefined;
const MINOR = [0, 3, 7];

export const SCORES: Record<Theme, Score> = {
  // Rain, and an owl.
  moss: {
    root: 73.42,
    pace: 208,
    chords: [MINOR, [-4, 0, 3], [-2, 2, 5], MINOR],
    tune: [7, _, 12, 10, 8, _, 7, 3, 5, _, 2, 5, 3, 2, 0, _],
    air: { pitch: 2600, narrowness: 0.4, gain: 0.3 },
    distant: [voice('sine', 410, 380, 0.22, 0.07), voice('sine', 400, 350, 0.5, 0.07, 0.42)],
  },
  // The weight of rock, and drips.
  ember: {
    root: 61.74,
    pace: 184,
    chords: [MINOR, [1, 5, 8], MINOR, [-2, 1, 5]],
    tune: [0, _, _, 3, 1, _, _, _, 7, _, 8, 7, 5, _, 1, _],
    air: { pitch: 110, narrowness: 1.2, gain: 2.2 },
    distant: [0.1, 0.04, 0.015].map((gain, echo) =>
      voice('sine', 900, 1700, 0.05, gain, echo * 0.27),
    ),
  },
  // A high wind, and ice that creaks.
  frost: {
    root: 82.41,
    pace: 224,
    chords: [MINOR, [3, 7, 10], [5, 9, 12], [-2, 2, 5]],
    tune: [12, _, 14, 15, 19, _, 15, _, 17, 14, 12, 9, 10, _, 14, _],
    air: { pitch: 640, narrowness: 5, gain: 1.7 },
    distant: [voice('sawtooth', 38, 66, 0.7, 0.035), voice('triangle', 2600, 2500, 0.4, 0.02, 0.7)],
  },
  // A great room's hush, and its bell.
  gilt: {
    root: 65.41,
    pace: 216,
    chords: [MINOR, [-4, 0, 3], [5, 8, 12], [-1, 2, 7]],
    tune: [12, 11, 12, 7, 8, _, 12, 15, 17, 15, 14, 12, 11, _, 7, _],
    air: { pitch: 260, narrowness: 2, gain: 0.9 },
    distant: [131, 262, 311, 523].map((pitch) => voice('sine', pitch, pitch, 3, 9 / pitch)),
  },
};
