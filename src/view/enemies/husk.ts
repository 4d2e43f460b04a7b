import { WIND_UPS } from '../../audio/recipes.js';
import { addEyes, FORWARD, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { chop, LUNGE, type Pose } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

const RAISED: Pose = { ...chop(-3.1, -0.35), leftArm: [-1, 0, 0.7], head: [0.1, 0, 0] };
const LANDED: Pose = { ...chop(-1.3, 0.95), ...LUNGE, leftArm: [0.5, 0, 0.4] };

export const husk: FighterLooks<'husk'> = {
  name: 'Husk',
  description: 'Slow to strike. Dodge when its arm is raised.',
  figure,
  modelsReady: 5,
  stance: {
    torso: [0.5, 0, 0.06],
    head: [-0.65, 0, 0.15],
    rightArm: [-0.6, 0, -0.2],
    rightForearm: [-0.4, 0, 0],
    weapon: [0.6, 0, 0],
    leftArm: [-0.7, 0, 0.2],
    leftForearm: [-0.3, 0, 0],
  },
  attacks: {
    brawler: {
      windUp: [
        [0, {}],
        [0.55, RAISED],
        [0.9, RAISED],
        [1, chop(-2.2, 0.4)],
      ],
      strike: [
        [0, LANDED],
        [0.6, LANDED],
        [1, {}],
      ],
      sound: WIND_UPS.growl,
    },
  },
};

/** Hunched and broad, bone over dark rags, with a cleaver. */
function figure(): Figure {
  const build = { leg: 0.64, torso: 0.74, shoulders: 0.98, arm: 0.9 };
  const [bone, rags] = [0xdcdcc0, 0x2a2433];
  const limbs = limbsOf(build, {
    girth: 0.19,
    sleeve: 0xa3ad94,
    hand: bone,
    legs: rags,
    boots: 0x7c8672,
  });
  const torso = new Shapes()
    .box({ at: [0, 0.34, 0], size: [0.46, 0.62, 0.36], taper: 1.7, color: rags })
    .ball({ at: [0, 0.58, -0.14], size: [0.86, 0.62, 0.66], color: rags, brightness: 1.5 })
    .ball({ at: [-0.48, 0.7, 0], size: [0.44, 0.32, 0.44], color: 0x6e5a4c });
  for (let rib = 0; rib < 3; rib++) {
    torso.box({
      at: [0, 0.22 + rib * 0.14, 0.2 + rib * 0.04],
      size: [0.36 + rib * 0.1, 0.06, 0.1],
      color: bone,
    });
    torso.prism(4, {
      at: [0, 0.78 - rib * 0.22, -0.48],
      size: [0.18, 0.42, 0.18],
      taper: 0,
      turn: [-1.1 - rib * 0.3, 0, 0],
      color: bone,
    });
  }
  const head = new Shapes()
    .ball({ at: [0, 0.16, 0.14], size: [0.5, 0.48, 0.52], color: bone, brightness: 1.15 })
    .box({ at: [0, 0.14, 0.34], size: [0.38, 0.15, 0.1], color: 0x140d12 })
    .box({ at: [0, -0.09, 0.28], size: [0.26, 0.12, 0.24], color: bone, brightness: 0.7 });
  const parts = {
    ...limbs,
    torso,
    head: addEyes(head, 0.15, 0.39, PALETTE.danger),
    hips: new Shapes().prism(5, {
      at: [0, -0.1, 0],
      size: [0.8, 0.42, 0.6],
      taper: 0.6,
      color: rags,
      brightness: 1.3,
    }),
    weapon: new Shapes()
      .box({ at: [0, 0, 0.15], size: [0.09, 0.09, 0.55], color: PALETTE.bark })
      .box({
        at: [0, -0.08, 0.68],
        size: [0.1, 0.72, 0.3],
        turn: FORWARD,
        taper: 1.45,
        color: 0x9a8878,
      }),
  };
  return { build, parts };
}
