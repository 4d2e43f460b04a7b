import { voice } from '../../audio/recipes.js';
import { FORWARD, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { LUNGE, type Pose } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes, type Triple } from '../shapes.js';

const SPREAD: Pose = {
  torso: [-0.2, 0, 0],
  head: [-0.2, 0, 0],
  rightArm: [-0.4, 0, -1.9],
  leftArm: [-0.4, 0, 1.9],
};
const CLAPPED: Pose = {
  ...LUNGE,
  torso: [0.8, 0, 0],
  head: [-0.7, 0, 0],
  rightArm: [-2.1, 0, 0.2],
  leftArm: [-2.1, 0, -0.2],
  rightForearm: [0, 0, 0],
  leftForearm: [0, 0, 0],
};

export const listener: FighterLooks<'listener'> = {
  name: 'Listener',
  description: 'Blind, but it hears twice as far. Walk, and keep out of its reach.',
  figure,
  modelsReady: 2,
  stance: {
    torso: [0.4, 0, 0],
    head: [-0.55, 0, 0],
    rightArm: [-0.9, 0, -0.6],
    leftArm: [-0.9, 0, 0.6],
    rightForearm: [-0.6, 0, 0],
    leftForearm: [-0.6, 0, 0],
    weapon: [1.5, 0, 0],
    offhand: [1.5, 0, 0],
    leftThigh: [-0.35, 0, 0.1],
    rightThigh: [-0.35, 0, -0.1],
    leftShin: [0.6, 0, 0],
    rightShin: [0.6, 0, 0],
    drop: 0.05,
  },
  // It cocks one ear and then the other, and feels the air with its hands.
  sway: { head: [0, 0.5, 0.35], rightArm: [0.3, 0.4, 0], leftArm: [-0.3, 0.4, 0] },
  attacks: {
    brawler: {
      windUp: [
        [0, {}],
        [0.5, SPREAD],
        [1, SPREAD],
      ],
      strike: [
        [0, CLAPPED],
        [0.6, CLAPPED],
        [1, {}],
      ],
      sound: [voice('sawtooth', 900, 2300, 0.55, 0.08), voice('sine', 1350, 3100, 0.55, 0.1)],
    },
  },
};

/** Tall and pale, with a bat's ears, a rag over its eyes and fingers as long as its forearms. */
function figure(): Figure {
  const build = { leg: 0.9, torso: 0.72, shoulders: 0.7, arm: 1.15 };
  const [skin, flesh, rags] = [0xbcb8d4, 0x7a3058, 0x33284a];
  const limbs = limbsOf(build, { girth: 0.13, sleeve: skin, hand: skin, legs: rags, boots: skin });
  const fingers = () => {
    const hand = new Shapes();
    for (const spread of [-1, 0, 1]) {
      hand.prism(3, {
        at: [spread * 0.15, 0, 0.34],
        size: [0.11, 0.62, 0.11],
        turn: [FORWARD[0], spread * 0.4, 0],
        taper: 0,
        color: skin,
        brightness: 1.25,
      });
    }
    return hand;
  };
  const head = new Shapes()
    .ball({ at: [0, 0.18, 0.08], size: [0.46, 0.52, 0.48], color: skin, brightness: 1.1 })
    .prism(6, { at: [0, 0.24, 0.09], size: [0.54, 0.15, 0.58], color: rags })
    .box({ at: [0, 0.03, 0.3], size: [0.18, 0.13, 0.08], color: PALETTE.danger, brightness: 3 });
  for (const side of [-1, 1]) {
    const turn: Triple = [0, 0, -side * 1.05];
    const at = (out: number, z: number): Triple => [side * out, 0.12 + out * 0.57, z];
    head
      .ball({ at: at(0.46, -0.02), size: [0.74, 0.74, 0.16], turn, color: skin })
      .ball({ at: at(0.48, 0.05), size: [0.52, 0.58, 0.16], turn, color: flesh })
      .prism(4, { at: at(0.88, -0.02), size: [0.66, 0.7, 0.16], turn, taper: 0, color: skin });
  }
  const torso = new Shapes()
    .prism(5, { at: [0, 0.34, 0], size: [0.3, 0.7, 0.28], taper: 2, color: skin, brightness: 0.8 })
    .prism(6, {
      at: [0, 0.6, -0.04],
      size: [0.92, 0.3, 0.66],
      taper: 0.5,
      color: rags,
      brightness: 1.5,
    });
  const hips = new Shapes().prism(5, {
    at: [0, -0.16, 0],
    size: [0.7, 0.56, 0.56],
    taper: 0.5,
    color: rags,
    brightness: 1.3,
  });
  return { build, parts: { ...limbs, head, torso, hips, weapon: fingers(), offhand: fingers() } };
}
