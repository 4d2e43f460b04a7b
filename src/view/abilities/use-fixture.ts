import { voice } from '../../audio/recipes.js';
import { type Keyframes, REACH } from '../actors/poses.js';
import { DUST } from '../effects/bursts.js';
import type { AbilityLooks } from './ability-looks.js';

const REACH_OUT: Keyframes = [
  [0, {}],
  [0.3, REACH],
  [0.9, REACH],
  [1, {}],
];

export const useFixture: AbilityLooks<'interact'> = {
  clips: { use: REACH_OUT, douse: REACH_OUT },
  cues: {
    douse: {
      sound: [voice('noise', 5200, 1400, 0.45, 0.3)],
      burst: { ...DUST, count: 12, height: 1.1, speed: 1, rise: 3, color: 0x77747c },
    },
  },
};
