import { voice } from '../../audio/recipes.js';
import { LUNGE } from '../actors/poses.js';
import { DUST } from '../effects/bursts.js';
import type { AbilityLooks } from './ability-looks.js';

export const smokePot: AbilityLooks<'smoke'> = {
  clips: {
    throw: [
      [0, {}],
      [0.25, { leftArm: [1.2, 0, 0.6], torso: [-0.2, 0.5, 0] }],
      [0.5, { ...LUNGE, leftArm: [-2.2, 0, 0.2], torso: [0.3, -0.4, 0] }],
      [1, {}],
    ],
  },
  cues: {
    smoke: {
      sound: [voice('sine', 220, 70, 0.1, 0.4), voice('noise', 3200, 700, 0.9, 0.35)],
      burst: { ...DUST, count: 14, speed: 8 },
    },
  },
};
