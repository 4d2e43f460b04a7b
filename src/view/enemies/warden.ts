import { WIND_UPS } from '../../audio/recipes.js';
import { addEyes, FORWARD, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { BELLOW, CHARGING, CROUCH, type Pose, sweep } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

const LAMP_ALOFT: Pose = {
  torso: [-0.2, 0, 0],
  head: [-0.3, 0, 0],
  leftArm: [-2.9, 0, 0.2],
  leftForearm: [0, 0, 0],
  offhand: [0, 0, 0],
  cape: [0.7, 0, 0],
};

export const warden: FighterLooks<'warden'> = {
  name: 'The Warden',
  description: 'Its lamp burns all that it sees, and blinds it if it sees nobody.',
  figure,
  size: 1.6,
  modelsReady: 1,
  stance: {
    rightArm: [-0.1, -0.3, -0.3],
    rightForearm: [-1, 0, 0],
    leftArm: [-0.4, 0.4, 0.4],
    leftForearm: [-0.9, 0, 0],
    offhand: [1.3, 0, 0],
    cape: [0.15, 0, 0],
  },
  attacks: {
    brawler: {
      windUp: [
        [0, {}],
        [0.5, sweep(-1.3)],
        [0.9, sweep(-1.5)],
        [1, sweep(-0.6)],
      ],
      strike: [
        [0, sweep(1.1)],
        [0.6, sweep(1.3)],
        [1, {}],
      ],
      sound: WIND_UPS.growl,
    },
    charger: { ...CHARGING, sound: WIND_UPS.bellow },
    flare: {
      windUp: [
        [0, {}],
        [0.25, LAMP_ALOFT],
        [1, { ...LAMP_ALOFT, drop: -0.25 }],
      ],
      strike: [
        [0, BELLOW],
        [0.6, BELLOW],
        [1, {}],
      ],
      sound: WIND_UPS.kindle,
    },
  },
  clips: {
    roar: [
      [0, CROUCH],
      [0.25, BELLOW],
      [0.8, BELLOW],
      [1, {}],
    ],
  },
};

/** Black plate under a spiked crown, with a great axe, and a lamp that answers the hero's. */
function figure(): Figure {
  const build = { leg: 0.86, torso: 0.8, shoulders: 1, arm: 0.9 };
  const [plate, cloth, gold] = [0x2a2c3e, 0x6a1c48, PALETTE.gold];
  const limbs = limbsOf(build, {
    girth: 0.22,
    sleeve: plate,
    hand: gold,
    legs: plate,
    boots: plate,
  });
  const torso = new Shapes()
    .prism(6, {
      at: [0, 0.38, 0],
      size: [0.52, 0.76, 0.42],
      taper: 1.6,
      color: plate,
      brightness: 1.8,
    })
    .box({
      at: [0, 0.48, 0.3],
      size: [0.22, 0.22, 0.06],
      turn: [0, 0, Math.PI / 4],
      color: gold,
      brightness: 2,
    });
  for (const side of [-1, 1]) {
    torso.prism(5, {
      at: [side * 0.54, 0.78, 0],
      size: [0.62, 0.26, 0.58],
      turn: [0, 0, -side * 0.35],
      taper: 0.45,
      color: gold,
      brightness: 0.8,
    });
  }
  const head = new Shapes()
    .prism(6, {
      at: [0, 0.22, 0.02],
      size: [0.46, 0.52, 0.48],
      taper: 0.9,
      color: PALETTE.steel,
      brightness: 0.7,
    })
    .box({ at: [0, 0.22, 0.22], size: [0.34, 0.12, 0.08], color: PALETTE.night });
  for (let spike = 0; spike < 6; spike++) {
    const angle = (spike * Math.PI) / 3;
    head.prism(4, {
      at: [Math.sin(angle) * 0.22, 0.64, Math.cos(angle) * 0.22],
      size: [0.15, 0.46, 0.15],
      taper: 0,
      color: gold,
      brightness: 1.6,
    });
  }
  const parts = {
    ...limbs,
    torso,
    head: addEyes(head, 0.22, 0.27, PALETTE.danger),
    hips: new Shapes().prism(7, {
      at: [0, -0.22, 0],
      size: [0.92, 0.66, 0.72],
      taper: 0.55,
      color: cloth,
    }),
    cape: new Shapes().box({
      at: [0, -0.7, -0.1],
      size: [1.3, 1.45, 0.08],
      taper: 0.65,
      color: cloth,
      brightness: 1.2,
    }),
    weapon: new Shapes()
      .box({ at: [0, 0, 0.45], size: [0.09, 0.09, 2], color: plate, brightness: 2 })
      .prism(3, {
        at: [0, -0.22, 1.15],
        size: [0.9, 0.08, 0.8],
        turn: [0, 0, Math.PI / 2],
        color: PALETTE.steel,
      })
      .prism(4, { at: [0, 0, 1.6], size: [0.16, 0.4, 0.16], turn: FORWARD, taper: 0, color: gold }),
    offhand: new Shapes()
      .prism(6, { at: [0, -0.18, 0], size: [0.52, 0.2, 0.52], taper: 0.2, color: gold })
      .prism(6, { at: [0, -0.48, 0], size: [0.42, 0.44, 0.42], color: 0xffe0f0, brightness: 5 })
      .prism(6, { at: [0, -0.73, 0], size: [0.5, 0.08, 0.5], color: gold }),
  };
  return { build, parts };
}
