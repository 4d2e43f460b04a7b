import { REACH } from '../actors/poses.js';
import type { AbilityLooks } from './ability-looks.js';

export const useFixture: AbilityLooks<'interact'> = {
  clips: {
    use: [
      [0, {}],
      [0.3, REACH],
      [0.9, REACH],
      [1, {}],
    ],
  },
  cues: {},
};
