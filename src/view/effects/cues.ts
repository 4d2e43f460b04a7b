import { chime, CRUNCH, THUD, voice, WIND_UPS } from '../../audio/recipes.js';
import type { EventType } from '../../protocol/player-view.js';
import { ABILITY_CUES } from '../abilities/looks-table.js';
import { PALETTE } from '../palette.js';
import { type Cue, DUST, MOTES, SPARKS } from './bursts.js';

/** Every event must have a row. Those of the hero's abilities are in view/abilities/. */
export const CUES: Record<EventType, Cue> = {
  ...ABILITY_CUES,
  empty: {
    sound: [voice('square', 150, 120, 0.05, 0.1), voice('square', 120, 95, 0.06, 0.1, 0.07)],
  },
  lock: { sound: [voice('triangle', 1180, 1500, 0.06, 0.14)] },
  hurt: {
    sound: [THUD, voice('sawtooth', 260, 110, 0.22, 0.22), CRUNCH],
    burst: { ...SPARKS, color: PALETTE.danger },
    shake: 0.85,
  },
  fall: {
    sound: [THUD, ...chime([294, 262, 220, 147], 0.26, 0.9, 0.25)],
    burst: { ...SPARKS, count: 24, color: PALETTE.amber },
    shake: 1,
  },
  notice: { sound: [voice('triangle', 330, 440, 0.16, 0.16)] },
  alert: {
    sound: [voice('sawtooth', 311, 330, 0.2, 0.09), voice('sawtooth', 440, 466, 0.24, 0.09, 0.05)],
  },
  lunge: {
    sound: [voice('noise', 1300, 280, 0.2, 0.6), voice('sine', 100, 45, 0.14, 0.35, 0.04)],
    burst: { ...DUST, count: 5 },
  },
  loose: { sound: [voice('triangle', 420, 160, 0.14, 0.3), voice('noise', 3400, 1800, 0.24, 0.3)] },
  hit: { sound: [THUD, CRUNCH], burst: SPARKS, shake: 0.42 },
  charge: {
    sound: [0, 0.14, 0.28, 0.42, 0.56].map((delay) => voice('sine', 110, 40, 0.11, 0.55, delay)),
    burst: { ...DUST, count: 16, speed: 6, size: 0.3 },
    shake: 0.4,
  },
  crash: {
    sound: [voice('sine', 95, 28, 0.5, 0.9), voice('noise', 900, 110, 0.5, 0.9)],
    burst: { ...SPARKS, count: 26, color: 0xcbbfa8, size: 0.2, seconds: 0.8 },
    shake: 0.9,
  },
  flare: {
    sound: [voice('noise', 5200, 160, 1, 0.9), voice('sine', 130, 32, 0.8, 0.7)],
    shake: 0.8,
  },
  roar: {
    sound: [
      voice('sawtooth', 70, 46, 1.2, 0.3),
      voice('sawtooth', 104, 66, 1.2, 0.2),
      voice('noise', 300, 700, 1, 0.5),
    ],
    burst: { ...DUST, count: 40, speed: 16, size: 0.3 },
    shake: 1,
  },
  daze: {
    sound: chime([1568, 1319, 1568, 1319], 0.08, 0.16, 0.07),
    burst: { ...MOTES, count: 8, height: 2.2, rise: 1 },
  },
  relic: {
    sound: chime([523, 659, 784, 1047, 1319, 1568], 0.09, 1.2, 0.14),
    burst: { ...MOTES, count: 44, color: PALETTE.relic, speed: 7 },
  },
  beacon: {
    sound: [
      voice('noise', 200, 2400, 1.6, 0.5),
      ...chime([262, 330, 392, 523, 659, 784], 0.2, 3, 0.16),
    ],
    burst: { ...MOTES, count: 90, color: PALETTE.flame, height: 2, speed: 12, rise: 8 },
  },
  ambush: {
    sound: [THUD, CRUNCH, ...chime([1175, 1760], 0.04, 0.4, 0.16)],
    burst: { ...SPARKS, count: 26, color: PALETTE.amber, speed: 14, size: 0.17 },
    shake: 0.7,
  },
  kill: {
    sound: [0.05, 0.14, 0.2, 0.31].map((delay) =>
      voice('noise', 1700 - delay * 3000, 400, 0.07, 0.5, delay),
    ),
    burst: { ...SPARKS, count: 14, color: 0xdcdcc0, speed: 5, rise: 7, size: 0.16, seconds: 0.9 },
    shake: 0.55,
  },
  ricochet: {
    sound: [voice('triangle', 2300, 1500, 0.09, 0.12), voice('noise', 3000, 1200, 0.04, 0.3)],
    burst: { ...SPARKS, count: 6, speed: 4, size: 0.09 },
  },
  shield: {
    sound: [voice('triangle', 1500, 1450, 0.3, 0.14), voice('square', 740, 700, 0.08, 0.08)],
    burst: { ...SPARKS, count: 12, color: PALETTE.amber, speed: 6 },
  },
  lever: {
    sound: [
      voice('square', 130, 80, 0.06, 0.2),
      voice('noise', 900, 300, 0.1, 0.6, 0.1),
      { ...THUD, delay: 0.12 },
    ],
    burst: { ...SPARKS, count: 5, height: 0.6, speed: 3 },
    shake: 0.4,
  },
  gate: {
    sound: [
      voice('noise', 170, 80, 0.9, 0.9),
      voice('sawtooth', 55, 42, 0.7, 0.16),
      { ...THUD, delay: 0.36 },
    ],
    burst: { ...DUST, count: 22, speed: 7, size: 0.3, seconds: 0.9 },
    shake: 0.55,
  },
  chest: {
    sound: [
      voice('sawtooth', 140, 210, 0.18, 0.08),
      ...chime([587, 740, 880, 1175], 0.07, 0.45, 0.15),
    ],
    burst: MOTES,
  },
  shrine: {
    sound: chime([294, 440, 587, 659, 880], 0.11, 1.5, 0.14),
    burst: { ...MOTES, count: 32, color: PALETTE.shrine, speed: 6 },
  },
  stairs: { sound: chime([587, 440, 349, 440, 587, 740], 0.16, 1.1, 0.18) },
  winch: {
    sound: [0, 0.1, 0.2, 0.3, 0.4].map((delay) => voice('square', 190, 120, 0.04, 0.16, delay)),
  },
  pump: { sound: [voice('noise', 700, 150, 1.3, 0.6), voice('sine', 180, 70, 0.9, 0.25, 0.1)] },
  mould: {
    sound: [voice('noise', 5200, 2600, 0.7, 0.3), ...chime([1397, 1397], 0.22, 0.35, 0.18)],
    burst: { ...SPARKS, count: 28, height: 0.6, color: PALETTE.amber },
  },
  site: {
    sound: [0, 0.13, 0.26].map((delay) => voice('triangle', 260, 120, 0.07, 0.5, delay)),
    burst: { ...DUST, count: 18, speed: 6 },
    shake: 0.4,
  },
  chip: {
    sound: [voice('triangle', 1500, 900, 0.06, 0.2), voice('noise', 1100, 300, 0.12, 0.7)],
    burst: { ...SPARKS, color: 0xcbbfa8, speed: 5, size: 0.16 },
    shake: 0.4,
  },
  crumble: {
    sound: [THUD, voice('noise', 420, 90, 0.6, 0.9)],
    burst: { ...DUST, count: 26, height: 0.8, speed: 6, size: 0.3, seconds: 0.8 },
    shake: 0.6,
  },
  ore: { sound: chime([1319, 1976], 0.07, 0.4, 0.15), burst: MOTES },
  cage: {
    sound: [voice('square', 190, 120, 0.05, 0.16), ...chime([440, 554, 659], 0.12, 0.6, 0.15)],
  },
  shatter: {
    sound: [voice('noise', 6000, 2500, 0.25, 0.5), ...chime([2093, 1568, 1175], 0.04, 0.15, 0.1)],
    burst: { ...SPARKS, count: 18, color: PALETTE.ally },
  },
  send: {
    sound: [voice('sawtooth', 220, 222, 0.14, 0.1), voice('sawtooth', 330, 333, 0.35, 0.1, 0.14)],
  },
  recall: {
    sound: [voice('sawtooth', 330, 333, 0.14, 0.1), voice('sawtooth', 220, 222, 0.35, 0.1, 0.14)],
  },
  noise: { sound: [] },
  openLantern: {
    sound: [voice('triangle', 900, 1400, 0.04, 0.14), voice('noise', 400, 1200, 0.2, 0.2)],
  },
  shutLantern: {
    sound: [voice('triangle', 1100, 600, 0.04, 0.14), voice('square', 160, 110, 0.04, 0.08, 0.05)],
  },
  lens: { sound: [voice('sine', 700, 1300, 0.12, 0.1)] },
  relight: {
    sound: [voice('noise', 300, 1500, 0.4, 0.4)],
    burst: { ...SPARKS, color: PALETTE.amber },
  },
  refused: {
    sound: [voice('square', 130, 90, 0.09, 0.14), voice('square', 110, 70, 0.12, 0.14, 0.1)],
  },
  parting: { sound: chime([659, 554, 440], 0.14, 0.7, 0.1) },
  rise: {
    sound: chime([392, 587], 0.08, 0.4, 0.07),
    burst: { ...MOTES, count: 8, color: PALETTE.shrine },
  },
  taken: {
    sound: chime([392, 494, 587, 784], 0.1, 0.8, 0.18),
    burst: { ...MOTES, count: 36, color: PALETTE.ally, speed: 10 },
  },
  lost: { sound: chime([466, 370, 311], 0.16, 0.7, 0.18) },
  objective: { sound: chime([659, 880], 0.1, 0.55, 0.1) },
  growl: { sound: WIND_UPS.growl },
  draw: { sound: WIND_UPS.draw },
  hiss: { sound: WIND_UPS.hiss },
  bellow: { sound: WIND_UPS.bellow },
  kindle: { sound: WIND_UPS.kindle },
  jingle: { sound: WIND_UPS.jingle },
  bell: {
    // Three strokes. A bell's overtones are a minor third and a fifth above its octave.
    sound: [0, 0.36, 0.72].flatMap((delay) =>
      [440, 880, 1047, 1319].map((pitch) => voice('sine', pitch, pitch, 1.3, 130 / pitch, delay)),
    ),
    shake: 0.5,
  },
  listen: {
    sound: [0, 0.07, 0.13, 0.18, 0.22].map((delay) =>
      voice('square', 2400, 900, 0.025, 0.13, delay),
    ),
  },
  dazzle: {
    sound: [voice('noise', 7000, 2000, 0.3, 0.4), voice('sine', 1400, 2800, 0.25, 0.14)],
    burst: { ...SPARKS, count: 48, color: PALETTE.flame, speed: 16, rise: 1 },
    shake: 0.3,
  },
  warm: { sound: [], burst: { ...MOTES, count: 2, color: PALETTE.amber, speed: 1.5 } },
};
