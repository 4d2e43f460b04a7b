import { WIND_UPS } from '../../audio/recipes.js';
import { addEyes, limbsOf } from '../actors/figures/anatomy.js';
import type { FighterLooks } from '../actors/looks.js';
import { CHARGING } from '../actors/poses.js';
import type { Figure } from '../actors/rig.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

export const brute: FighterLooks<'brute'> = {
  name: 'Brute',
  description: 'Its charge breaks cracked walls. Sound stone dazes it.',
  figure,
  size: 1.3,
  stance: {
    torso: [0.25, 0, 0],
    head: [-0.3, 0, 0],
    rightArm: [-0.3, 0, -0.25],
    leftArm: [-0.3, 0, 0.25],
    rightForearm: [-0.5, 0, 0],
    leftForearm: [-0.5, 0, 0],
  },
  attacks: { charger: { ...CHARGING, sound: WIND_UPS.bellow } },
};

/** A wall of shoulders on short legs, behind a horned ram of a helm. */
function figure(): Figure {
  const build = { leg: 0.56, torso: 0.86, shoulders: 1.3, arm: 1.06 };
  const [flesh, iron, horn] = [0x76866a, 0x3a3e4c, 0xeee4c8];
  const limbs = limbsOf(build, {
    girth: 0.34,
    sleeve: flesh,
    hand: iron,
    legs: 0x3c2e2a,
    boots: iron,
  });
  const fist = () =>
    new Shapes().box({
      at: [0, -0.06, 0],
      size: [0.48, 0.46, 0.5],
      taper: 0.8,
      color: iron,
      brightness: 1.6,
    });
  const torso = new Shapes()
    .ball({ at: [0, 0.3, 0.06], size: [0.98, 0.8, 0.84], color: flesh })
    .ball({ at: [0, 0.68, -0.1], size: [1.3, 0.8, 0.94], color: flesh, brightness: 0.8 })
    .box({ at: [0, 0.05, 0.04], size: [0.9, 0.18, 0.78], color: PALETTE.bark });
  const head = new Shapes()
    .box({ at: [0, 0.08, 0.3], size: [0.54, 0.5, 0.54], taper: 0.75, color: iron, brightness: 2.4 })
    .box({ at: [0, 0.06, 0.54], size: [0.4, 0.12, 0.08], color: PALETTE.night });
  for (const side of [-1, 1]) {
    torso.ball({
      at: [side * 0.66, 0.86, 0],
      size: [0.66, 0.46, 0.7],
      color: iron,
      brightness: 1.4,
    });
    torso.prism(4, {
      at: [side * 0.8, 1.18, 0],
      size: [0.2, 0.44, 0.2],
      turn: [0, 0, -side * 0.5],
      taper: 0,
      color: horn,
    });
    head.prism(5, {
      at: [side * 0.42, 0.3, 0.6],
      size: [0.24, 0.8, 0.24],
      turn: [1, 0, -side * 0.5],
      taper: 0,
      color: horn,
    });
  }
  return {
    build,
    parts: {
      ...limbs,
      torso,
      head: addEyes(head, 0.06, 0.58, PALETTE.danger),
      weapon: fist(),
      offhand: fist(),
    },
  };
}
