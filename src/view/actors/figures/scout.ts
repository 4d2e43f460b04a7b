import { WIND_UPS } from '../../../audio/recipes.js';
import { bowOf, limbsOf, SKIN } from './anatomy.js';
import type { FighterLooks } from '../looks.js';
import { BOW_SHOT, BOW_STANCE } from '../poses.js';
import type { Figure } from '../rig.js';
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';

export const scout: FighterLooks<'scout'> = {
  name: 'Scout',
  description: 'Sees far.',
  asAlly: { name: 'Wren', description: 'You see all that she sees.' },
  figure,
  modelsReady: 1,
  stance: BOW_STANCE,
  attacks: { marksman: { ...BOW_SHOT, sound: WIND_UPS.draw } },
};

/** Wren: slight, in a blue cape and a feathered cap. */
function figure(): Figure {
  const build = { leg: 0.76, torso: 0.56, shoulders: 0.6, arm: 0.64 };
  const [cloth, leather, hair] = [0x2f9fd0, 0x6b4a30, 0xb5532a];
  const parts = {
    ...limbsOf(build, {
      girth: 0.16,
      sleeve: 0xe9e2cf,
      hand: SKIN,
      legs: 0x2c3c50,
      boots: leather,
    }),
    head: new Shapes()
      .ball({ at: [0, 0.2, 0.03], size: [0.42, 0.44, 0.42], color: SKIN, brightness: 1.2 })
      .box({
        at: [0, 0, -0.26],
        size: [0.16, 0.6, 0.14],
        turn: [0.3, 0, 0],
        taper: 1.8,
        color: hair,
      })
      .prism(5, {
        at: [0, 0.46, 0],
        size: [0.56, 0.3, 0.68],
        taper: 0.25,
        color: cloth,
        brightness: 1.3,
      })
      .prism(3, {
        at: [0.24, 0.66, -0.2],
        size: [0.2, 0.62, 0.1],
        taper: 0.2,
        turn: [-0.7, 0, -0.4],
        color: 0xffffff,
      }),
    hips: new Shapes().prism(6, {
      at: [0, -0.06, 0],
      size: [0.6, 0.32, 0.48],
      taper: 0.7,
      color: leather,
    }),
    torso: new Shapes()
      .box({
        at: [0, 0.27, 0],
        size: [0.38, 0.5, 0.3],
        taper: 1.25,
        color: leather,
        brightness: 1.4,
      })
      .prism(6, { at: [0, 0.5, 0], size: [0.8, 0.2, 0.54], taper: 0.5, color: cloth }),
    cape: new Shapes().box({
      at: [0, -0.32, -0.04],
      size: [0.72, 0.66, 0.08],
      taper: 0.65,
      color: cloth,
    }),
    offhand: bowOf(PALETTE.gold, 1.6),
  };
  return { build, parts };
}
