import { WIND_UPS } from '../../audio/recipes.js';
import { addEyes, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { BOW_SHOT, BOW_STANCE } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

export const archer: FighterLooks<'archer'> = {
  name: 'Archer',
  description: 'Sees farther than you, and needs a clear line.',
  figure,
  modelsReady: 5,
  stance: BOW_STANCE,
  attacks: { marksman: { ...BOW_SHOT, sound: WIND_UPS.draw } },
};

/** Tall and thin, in a pointed violet hood, with a bow as long as itself. */
function figure(): Figure {
  const build = { leg: 0.88, torso: 0.62, shoulders: 0.6, arm: 0.74 };
  const [robe, dark, bone] = [0x5b3a8c, 0x221a33, 0xdcdcc0];
  const limbs = limbsOf(build, { girth: 0.14, sleeve: robe, hand: bone, legs: dark, boots: dark });
  const bow = new Shapes().box({ at: [0, 0.3, 0], size: [0.03, 0.03, 1.7], color: bone });
  for (const side of [-1, 1]) {
    bow.box({
      at: [0, -0.03, side * 0.24],
      size: [0.1, 0.1, 0.52],
      turn: [-side * 0.18, 0, 0],
      color: bone,
    });
    bow.box({
      at: [0, 0.16, side * 0.68],
      size: [0.08, 0.08, 0.54],
      turn: [-side * 0.62, 0, 0],
      color: bone,
    });
  }
  const head = new Shapes()
    .prism(6, {
      at: [0, 0.48, -0.08],
      size: [0.62, 0.95, 0.62],
      taper: 0,
      turn: [-0.22, 0, 0],
      color: robe,
      brightness: 1.5,
    })
    .box({ at: [0, 0.15, 0.19], size: [0.34, 0.26, 0.16], color: 0x0d0914 });
  const parts = {
    ...limbs,
    head: addEyes(head, 0.17, 0.28, PALETTE.danger),
    hips: new Shapes()
      .prism(6, {
        at: [0, -0.2, 0],
        size: [0.74, 0.62, 0.6],
        taper: 0.5,
        color: robe,
        brightness: 0.8,
      })
      .box({ at: [0, 0.1, 0], size: [0.42, 0.08, 0.36], color: bone }),
    torso: new Shapes()
      .box({ at: [0, 0.3, 0], size: [0.34, 0.55, 0.28], taper: 1.4, color: dark })
      .prism(5, { at: [0, 0.54, 0], size: [0.88, 0.26, 0.58], taper: 0.4, color: robe }),
    cape: new Shapes()
      .prism(6, {
        at: [-0.1, -0.2, -0.1],
        size: [0.22, 0.7, 0.22],
        turn: [0, 0, 0.4],
        color: PALETTE.wood[1],
      })
      .prism(5, {
        at: [-0.3, 0.26, -0.1],
        size: [0.14, 0.3, 0.14],
        taper: 2,
        turn: [0, 0, 0.4],
        color: bone,
      }),
    offhand: bow,
  };
  return { build, parts };
}
