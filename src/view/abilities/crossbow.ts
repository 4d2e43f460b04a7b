import { voice } from '../../audio/recipes.js';
import type { Pose } from '../actors/poses.js';
import type { AbilityLooks } from './ability-looks.js';

const AIM_CROSSBOW: Pose = {
  torso: [0, 0.4, 0],
  head: [0, -0.4, 0],
  rightArm: [-1.55, -0.4, 0],
  rightForearm: [0, 0, 0],
  leftArm: [-1, -0.6, 0],
};

export const crossbow: AbilityLooks<'shoot'> = {
  clips: {
    shoot: [
      [0, AIM_CROSSBOW],
      [0.3, AIM_CROSSBOW],
      [0.4, { ...AIM_CROSSBOW, torso: [-0.3, 0.4, 0] }],
      [1, AIM_CROSSBOW],
    ],
  },
  cues: {
    shoot: { sound: [voice('square', 320, 90, 0.07, 0.16), voice('noise', 4200, 1500, 0.16, 0.4)] },
  },
};
