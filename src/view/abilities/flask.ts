import { voice } from '../../audio/recipes.js';
import type { Pose } from '../actors/poses.js';
import { MOTES } from '../effects/bursts.js';
import type { AbilityLooks } from './ability-looks.js';

const DRINK: Pose = {
  head: [-0.6, 0, 0],
  torso: [-0.2, 0, 0],
  leftArm: [-1.7, -0.6, 0],
  leftForearm: [-1.7, 0, 0],
};

export const flask: AbilityLooks<'flask'> = {
  clips: {
    drink: [
      [0, {}],
      [0.25, DRINK],
      [0.75, DRINK],
      [1, {}],
    ],
  },
  keepsGait: ['drink'],
  cues: {
    drink: {
      sound: [
        voice('sine', 240, 420, 0.09, 0.3),
        voice('sine', 280, 520, 0.09, 0.3, 0.11),
        voice('triangle', 880, 880, 0.5, 0.14, 0.22),
      ],
      burst: { ...MOTES, color: 0xa6f0a0 },
    },
  },
};
