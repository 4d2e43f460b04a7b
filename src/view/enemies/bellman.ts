import { WIND_UPS } from '../../audio/recipes.js';
import { addEyes, BONE, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { chop, type Keyframes, type Pose } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

/** The bell is over his head, and swung to one side or the other. */
const aloft = (side: number): Pose => ({
  torso: [-0.2, 0, side * 0.12],
  head: [-0.3, 0, 0],
  rightArm: [0, 0, -2.4 + side * 0.35],
  rightForearm: [0, 0, side * 0.3],
  weapon: [0, 0, side * 0.6],
});
const swings = (times: number[], width: number): Keyframes =>
  times.map((progress, index) => [progress, aloft(index % 2 === 0 ? width : -width)]);

export const bellman: FighterLooks<'bellman'> = {
  name: 'Bellman',
  description: 'His lamp shows you. Hit him before he rings his bell.',
  figure,
  modelsReady: 2,
  stance: {
    torso: [-0.05, 0, 0],
    head: [-0.2, 0, 0],
    rightArm: [-0.2, 0, -0.45],
    rightForearm: [-0.7, 0, 0],
    weapon: [0.9, 0, 0.3],
    leftArm: [-0.4, 0, 0.35],
    leftForearm: [-1, 0, 0],
    offhand: [1.4, 0, -0.2],
  },
  // He rocks on his heels, and the lamp and the bell swing after him.
  sway: { hips: [0, 0, 0.07], weapon: [0.3, 0, 0], offhand: [0, 0, 0.08] },
  attacks: {
    ringer: {
      windUp: [[0, {}], ...swings([0.3, 0.45, 0.6, 0.72, 0.82, 0.9, 1], 0.35)],
      strike: [...swings([0, 0.15, 0.3, 0.45, 0.6, 0.78], 1.2), [1, {}]],
      sound: WIND_UPS.jingle,
    },
    brawler: {
      windUp: [
        [0, {}],
        [0.6, chop(-2.8, -0.2)],
        [1, chop(-2.4, 0.1)],
      ],
      strike: [
        [0, chop(-1.1, 0.6)],
        [0.6, chop(-1.1, 0.6)],
        [1, {}],
      ],
      sound: WIND_UPS.growl,
    },
  },
};

/** Stout, in a long coat and a wide hat. One hand has a brass bell, and the other a lamp on a pole. */
function figure(): Figure {
  const build = { leg: 0.56, torso: 0.76, shoulders: 0.9, arm: 0.78 };
  const [coat, felt] = [0x2f6b55, 0x1f2430];
  const limbs = limbsOf(build, { girth: 0.2, sleeve: coat, hand: BONE, legs: felt, boots: felt });
  const torso = new Shapes()
    .prism(7, { at: [0, 0.2, 0], size: [1.1, 1, 0.98], taper: 0.6, color: coat })
    .prism(7, { at: [0, 0.12, 0], size: [0.98, 0.12, 0.88], color: felt })
    .box({ at: [0, 0.12, 0.44], size: [0.2, 0.18, 0.06], color: PALETTE.gold })
    .prism(7, {
      at: [0, 0.64, 0],
      size: [1.14, 0.28, 0.9],
      taper: 0.45,
      color: coat,
      brightness: 1.5,
    });
  const head = new Shapes()
    .ball({ at: [0, 0.18, 0.1], size: [0.48, 0.46, 0.48], color: BONE })
    .box({ at: [0, 0.18, 0.29], size: [0.36, 0.14, 0.1], color: felt })
    .prism(8, { at: [0, 0.4, -0.04], size: [0.92, 0.06, 0.84], color: felt, brightness: 1.8 })
    .prism(6, {
      at: [0, 0.62, -0.04],
      size: [0.5, 0.44, 0.5],
      taper: 0.7,
      color: felt,
      brightness: 1.8,
    })
    .prism(6, { at: [0, 0.48, -0.04], size: [0.52, 0.1, 0.52], color: PALETTE.gold });
  const brass = { color: PALETTE.gold, brightness: 1.3 };
  const weapon = new Shapes()
    .box({ at: [0, -0.1, 0], size: [0.08, 0.3, 0.08], color: PALETTE.bark })
    .prism(7, { at: [0, -0.38, 0], size: [0.44, 0.36, 0.44], taper: 0.55, ...brass })
    .prism(7, { at: [0, -0.62, 0], size: [0.66, 0.14, 0.66], taper: 0.66, ...brass })
    .ball({ at: [0, -0.73, 0], size: [0.14, 0.14, 0.14], color: PALETTE.iron });
  const offhand = new Shapes()
    .box({ at: [0, 0.55, 0], size: [0.08, 2.3, 0.08], color: PALETTE.bark, brightness: 1.4 })
    .box({ at: [0.18, 1.66, 0], size: [0.46, 0.07, 0.07], color: PALETTE.iron })
    .prism(4, { at: [0.38, 1.54, 0], size: [0.56, 0.2, 0.56], taper: 0.1, color: PALETTE.iron })
    .prism(4, {
      at: [0.38, 1.24, 0],
      size: [0.36, 0.42, 0.36],
      taper: 1.3,
      color: PALETTE.amber,
      brightness: 3,
    })
    .prism(4, { at: [0.38, 1, 0], size: [0.42, 0.07, 0.42], color: PALETTE.iron });
  addEyes(head, 0.19, 0.34, PALETTE.danger);
  return { build, parts: { ...limbs, torso, head, weapon, offhand } };
}
