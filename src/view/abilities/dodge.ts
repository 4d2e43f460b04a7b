import { voice } from '../../audio/recipes.js';
import { CROUCH, type Pose } from '../actors/poses.js';
import { DUST } from '../effects/bursts.js';
import type { AbilityLooks } from './ability-looks.js';

const TUCK: Pose = {
  ...CROUCH,
  torso: [1, 0, 0],
  head: [0.6, 0, 0],
  leftArm: [-1, 0, 0],
  rightArm: [-1, 0, 0],
  cape: [0, 0, 0],
  drop: 0.15,
};

export const dodge: AbilityLooks<'dodge'> = {
  clips: {
    dodge: [
      [0, TUCK],
      [0.7, TUCK],
      [1, {}],
    ],
  },
  cues: {
    dodge: { sound: [voice('noise', 1400, 300, 0.28, 0.4)], burst: DUST },
  },
};
