import { chime, voice } from '../../audio/recipes.js';
import { CROUCH, REACH } from '../actors/poses.js';
import { MOTES } from '../effects/bursts.js';
import { PALETTE } from '../palette.js';
import type { AbilityLooks } from './ability-looks.js';

export const ward: AbilityLooks<'ward'> = {
  clips: {
    plant: [
      [0, {}],
      [0.45, { ...REACH, ...CROUCH }],
      [0.7, { ...REACH, ...CROUCH }],
      [1, {}],
    ],
  },
  cues: {
    plant: {
      sound: [voice('sine', 160, 70, 0.08, 0.4), ...chime([988, 1319], 0.08, 0.6, 0.1)],
      burst: { ...MOTES, count: 10, color: PALETTE.ally },
    },
  },
};
