import { voice } from '../../audio/recipes.js';
import { chop, LUNGE, sweep } from '../actors/poses.js';
import { DUST, SPARKS } from '../effects/bursts.js';
import { PALETTE } from '../palette.js';
import type { AbilityLooks } from './ability-looks.js';

export const sword: AbilityLooks<'attack'> = {
  clips: {
    slash: [
      [0, sweep(-1)],
      [0.16, sweep(-1.3)],
      [0.36, sweep(1.1)],
      [0.7, sweep(1.2)],
      [1, {}],
    ],
    backslash: [
      [0, sweep(1.1)],
      [0.16, sweep(1.3)],
      [0.36, sweep(-1.1)],
      [0.7, sweep(-1.2)],
      [1, {}],
    ],
    smash: [
      [0, chop(-2.4, -0.2)],
      [0.22, { ...chop(-3.3, -0.45), drop: -0.4 }],
      [0.35, { ...chop(-1.5, 0.75), ...LUNGE, cape: [1, 0, 0] }],
      [0.75, { ...chop(-1.4, 0.65), ...LUNGE }],
      [1, {}],
    ],
  },
  cues: {
    swing: { sound: [voice('noise', 900, 3600, 0.14, 0.5)] },
    heavySwing: {
      sound: [voice('noise', 400, 2400, 0.22, 0.65), voice('sine', 110, 40, 0.22, 0.4)],
      burst: { ...DUST, speed: 7 },
      shake: 0.35,
    },
    whirl: {
      sound: [voice('noise', 1600, 5200, 0.3, 0.4), voice('triangle', 1760, 1750, 0.4, 0.07)],
      burst: {
        ...SPARKS,
        count: 36,
        color: PALETTE.steel,
        speed: 13,
        rise: 0,
        gravity: 0,
        height: 1,
      },
    },
  },
};
