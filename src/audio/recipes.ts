import type { EventType } from '../protocol/player-view.js';

/** One voice: a tone, or filtered noise, gliding between two pitches in hertz as it dies away. */
export interface Voice {
  wave: OscillatorType | 'noise';
  from: number;
  to: number;
  seconds: number;
  /** 0 to 1. */
  gain: number;
  /** Seconds before it starts. */
  delay: number;
}

export const voice = (
  wave: Voice['wave'],
  from: number,
  to: number,
  seconds: number,
  gain: number,
  delay = 0,
): Voice => ({
  wave,
  from,
  to,
  seconds,
  gain,
  delay,
});

const chime = (pitches: number[], gap: number, seconds: number, gain: number): Voice[] =>
  pitches.map((pitch, index) => voice('triangle', pitch, pitch, seconds, gain, index * gap));

const THUD = voice('sine', 150, 45, 0.16, 0.6);
const CRUNCH = voice('noise', 2200, 500, 0.1, 0.7);

/** The events that announce a wind-up. An actor's looks choose one of these sounds, or give another. */
export const WIND_UPS = {
  growl: [voice('sawtooth', 62, 105, 0.55, 0.2), voice('noise', 220, 620, 0.55, 0.35)],
  draw: [voice('sawtooth', 95, 240, 0.7, 0.07), voice('noise', 900, 2100, 0.7, 0.16)],
  hiss: [voice('noise', 4200, 7600, 0.42, 0.4)],
  bellow: [voice('sawtooth', 48, 88, 0.85, 0.3), voice('square', 72, 60, 0.7, 0.1, 0.1)],
  kindle: [voice('sawtooth', 110, 880, 2.2, 0.12), voice('noise', 300, 5200, 2.2, 0.35)],
};

/** Every event must have a sound here. An empty list makes it silent. */
export const RECIPES: Record<EventType | 'step', Voice[]> = {
  ...WIND_UPS,
  step: [voice('noise', 520, 240, 0.06, 0.16)],
  swing: [voice('noise', 900, 3600, 0.14, 0.5)],
  heavySwing: [voice('noise', 400, 2400, 0.22, 0.65), voice('sine', 110, 40, 0.22, 0.4)],
  dodge: [voice('noise', 1400, 300, 0.28, 0.4)],
  shoot: [voice('square', 320, 90, 0.07, 0.16), voice('noise', 4200, 1500, 0.16, 0.4)],
  empty: [voice('square', 150, 120, 0.05, 0.1), voice('square', 120, 95, 0.06, 0.1, 0.07)],
  drink: [
    voice('sine', 240, 420, 0.09, 0.3),
    voice('sine', 280, 520, 0.09, 0.3, 0.11),
    voice('triangle', 880, 880, 0.5, 0.14, 0.22),
  ],
  lock: [voice('triangle', 1180, 1500, 0.06, 0.14)],
  hurt: [THUD, voice('sawtooth', 260, 110, 0.22, 0.22), CRUNCH],
  fall: [THUD, ...chime([294, 262, 220, 147], 0.26, 0.9, 0.25)],
  notice: [voice('triangle', 330, 440, 0.16, 0.16)],
  alert: [voice('sawtooth', 311, 330, 0.2, 0.09), voice('sawtooth', 440, 466, 0.24, 0.09, 0.05)],
  lunge: [voice('noise', 1300, 280, 0.2, 0.6), voice('sine', 100, 45, 0.14, 0.35, 0.04)],
  loose: [voice('triangle', 420, 160, 0.14, 0.3), voice('noise', 3400, 1800, 0.24, 0.3)],
  hit: [THUD, CRUNCH],
  charge: [0, 0.14, 0.28, 0.42, 0.56].map((delay) => voice('sine', 110, 40, 0.11, 0.55, delay)),
  crash: [voice('sine', 95, 28, 0.5, 0.9), voice('noise', 900, 110, 0.5, 0.9)],
  flare: [voice('noise', 5200, 160, 1, 0.9), voice('sine', 130, 32, 0.8, 0.7)],
  roar: [
    voice('sawtooth', 70, 46, 1.2, 0.3),
    voice('sawtooth', 104, 66, 1.2, 0.2),
    voice('noise', 300, 700, 1, 0.5),
  ],
  daze: chime([1568, 1319, 1568, 1319], 0.08, 0.16, 0.07),
  whirl: [voice('noise', 1600, 5200, 0.3, 0.4), voice('triangle', 1760, 1750, 0.4, 0.07)],
  relic: chime([523, 659, 784, 1047, 1319, 1568], 0.09, 1.2, 0.14),
  beacon: [
    voice('noise', 200, 2400, 1.6, 0.5),
    ...chime([262, 330, 392, 523, 659, 784], 0.2, 3, 0.16),
  ],
  ambush: [THUD, CRUNCH, ...chime([1175, 1760], 0.04, 0.4, 0.16)],
  kill: [0.05, 0.14, 0.2, 0.31].map((delay) =>
    voice('noise', 1700 - delay * 3000, 400, 0.07, 0.5, delay),
  ),
  ricochet: [voice('triangle', 2300, 1500, 0.09, 0.12), voice('noise', 3000, 1200, 0.04, 0.3)],
  lever: [
    voice('square', 130, 80, 0.06, 0.2),
    voice('noise', 900, 300, 0.1, 0.6, 0.1),
    { ...THUD, delay: 0.12 },
  ],
  gate: [
    voice('noise', 170, 80, 0.9, 0.9),
    voice('sawtooth', 55, 42, 0.7, 0.16),
    { ...THUD, delay: 0.36 },
  ],
  chest: [
    voice('sawtooth', 140, 210, 0.18, 0.08),
    ...chime([587, 740, 880, 1175], 0.07, 0.45, 0.15),
  ],
  shrine: chime([294, 440, 587, 659, 880], 0.11, 1.5, 0.14),
  stairs: chime([587, 440, 349, 440, 587, 740], 0.16, 1.1, 0.18),
  winch: [0, 0.1, 0.2, 0.3, 0.4].map((delay) => voice('square', 190, 120, 0.04, 0.16, delay)),
  pump: [voice('noise', 700, 150, 1.3, 0.6), voice('sine', 180, 70, 0.9, 0.25, 0.1)],
  mould: [voice('noise', 5200, 2600, 0.7, 0.3), ...chime([1397, 1397], 0.22, 0.35, 0.18)],
  site: [0, 0.13, 0.26].map((delay) => voice('triangle', 260, 120, 0.07, 0.5, delay)),
  chip: [voice('triangle', 1500, 900, 0.06, 0.2), voice('noise', 1100, 300, 0.12, 0.7)],
  crumble: [THUD, voice('noise', 420, 90, 0.6, 0.9)],
  ore: chime([1319, 1976], 0.07, 0.4, 0.15),
  smoke: [voice('sine', 220, 70, 0.1, 0.4), voice('noise', 3200, 700, 0.9, 0.35)],
  cage: [voice('square', 190, 120, 0.05, 0.16), ...chime([440, 554, 659], 0.12, 0.6, 0.15)],
  plant: [voice('sine', 160, 70, 0.08, 0.4), ...chime([988, 1319], 0.08, 0.6, 0.1)],
  shatter: [voice('noise', 6000, 2500, 0.25, 0.5), ...chime([2093, 1568, 1175], 0.04, 0.15, 0.1)],
  send: [voice('sawtooth', 220, 222, 0.14, 0.1), voice('sawtooth', 330, 333, 0.35, 0.1, 0.14)],
  recall: [voice('sawtooth', 330, 333, 0.14, 0.1), voice('sawtooth', 220, 222, 0.35, 0.1, 0.14)],
  parting: chime([659, 554, 440], 0.14, 0.7, 0.1),
  rise: chime([392, 587], 0.08, 0.4, 0.07),
  taken: chime([392, 494, 587, 784], 0.1, 0.8, 0.18),
  lost: chime([466, 370, 311], 0.16, 0.7, 0.18),
  objective: chime([659, 880], 0.1, 0.55, 0.1),
};
