import { WIND_UPS } from '../../audio/recipes.js';
import { addEyes, FORWARD, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { CROUCH, LUNGE, type Pose } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

const POUNCE_READY: Pose = {
  ...CROUCH,
  torso: [0.9, 0, 0],
  head: [-0.9, 0, 0],
  rightArm: [0.9, 0, -0.9],
  leftArm: [0.9, 0, 0.9],
};
const POUNCE: Pose = {
  ...LUNGE,
  torso: [1, 0, 0],
  rightArm: [-2.2, 0.5, 0],
  leftArm: [-2.2, -0.5, 0],
  weapon: [1.2, 0, 0],
  offhand: [1.2, 0, 0],
};

export const stalker: FighterLooks<'stalker'> = {
  name: 'Stalker',
  description: 'Comes from cover to cover. Keep to open ground.',
  figure,
  stance: {
    torso: [0.85, 0, 0],
    head: [-0.85, 0, 0],
    cape: [0.2, 0, 0],
    rightArm: [-0.7, 0, -0.5],
    leftArm: [-0.7, 0, 0.5],
    rightForearm: [-0.6, 0, 0],
    leftForearm: [-0.6, 0, 0],
    weapon: [0.6, 0, 0],
    offhand: [0.6, 0, 0],
    leftThigh: [-0.6, 0, 0.2],
    rightThigh: [-0.6, 0, -0.2],
    leftShin: [1, 0, 0],
    rightShin: [1, 0, 0],
    drop: 0.12,
  },
  attacks: {
    brawler: {
      windUp: [
        [0, {}],
        [0.4, POUNCE_READY],
        [1, POUNCE_READY],
      ],
      strike: [
        [0, POUNCE],
        [0.55, POUNCE],
        [1, {}],
      ],
      sound: WIND_UPS.hiss,
    },
  },
};

/** Low and thin, all black but for a white mask, two long blades and a whip of a tail. */
function figure(): Figure {
  const build = { leg: 0.84, torso: 0.7, shoulders: 0.62, arm: 0.96 };
  const [hide, mask] = [0x16303a, 0xf0f4ee];
  const limbs = limbsOf(build, {
    girth: 0.13,
    sleeve: hide,
    hand: hide,
    legs: hide,
    boots: 0x0e1a22,
  });
  const blade = () =>
    new Shapes().prism(4, {
      at: [0, 0, 0.5],
      size: [0.2, 1.1, 0.1],
      turn: FORWARD,
      taper: 0,
      color: 0x9fe8d8,
      brightness: 1.3,
    });
  const head = new Shapes()
    .ball({ at: [0, 0.14, 0.04], size: [0.42, 0.42, 0.46], color: hide })
    .prism(4, {
      at: [0, 0.12, 0.4],
      size: [0.46, 0.62, 0.4],
      turn: FORWARD,
      taper: 0,
      color: mask,
    });
  const cape = new Shapes();
  for (const side of [-1, 1]) {
    head.prism(4, {
      at: [side * 0.22, 0.5, -0.08],
      size: [0.16, 0.66, 0.16],
      turn: [-0.4, 0, -side * 0.35],
      taper: 0,
      color: mask,
    });
  }
  for (let link = 0; link < 4; link++) {
    cape.prism(4, {
      at: [0, -0.45 - link * 0.26, -0.05 - link * link * 0.06],
      size: [0.3 - link * 0.05, 0.42, 0.24],
      turn: [Math.PI + link * 0.3, 0, 0],
      taper: 0.3,
      color: link === 3 ? mask : hide,
      brightness: 1.4,
    });
  }
  const torso = new Shapes().prism(5, {
    at: [0, 0.34, 0],
    size: [0.28, 0.72, 0.26],
    taper: 2.2,
    color: hide,
    brightness: 1.6,
  });
  return {
    build,
    parts: {
      ...limbs,
      torso,
      cape,
      head: addEyes(head, 0.26, 0.28, PALETTE.danger),
      weapon: blade(),
      offhand: blade(),
    },
  };
}
