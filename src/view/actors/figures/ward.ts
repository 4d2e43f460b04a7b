import type { Looks, Side } from '../looks.js';
import type { Figure } from '../rig.js';
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';

export const ward: Looks = {
  name: 'Rival ward',
  description: 'It shows them all round it. Two blows break it.',
  asAlly: { name: 'Ward', description: 'You see all that it sees.' },
  figure,
  isInstanced: true,
  stance: {},
  clips: {
    dead: [
      [0, {}],
      [0.5, { hips: [1.4, 0.6, 0] }],
      [1, { hips: [1.5, 0.6, 0] }],
    ],
  },
};

/** A lantern on a stake. */
function figure(side: Side): Figure {
  const isFoe = side === 'foe';
  const light = isFoe ? PALETTE.rival : PALETTE.ally;
  const hips = new Shapes()
    .prism(3, {
      at: [0, 0.15, 0],
      size: [0.7, 0.4, 0.7],
      taper: 0.15,
      color: PALETTE.iron,
      brightness: 1.6,
    })
    .prism(4, { at: [0, 0.6, 0], size: [0.12, 1, 0.12], color: PALETTE.wood[2] })
    .prism(6, { at: [0, 1.08, 0], size: [0.5, 0.08, 0.5], color: PALETTE.iron })
    .prism(6, {
      at: [0, 1.35, 0],
      size: [0.44, 0.5, 0.44],
      taper: 1.25,
      color: light,
      brightness: 3,
    })
    .prism(6, {
      at: [0, isFoe ? 1.95 : 1.7, 0],
      size: [0.42, isFoe ? 0.7 : 0.2, 0.42],
      taper: 0,
      color: PALETTE.iron,
    });
  return { build: { leg: 0, torso: 0, shoulders: 0, arm: 0 }, parts: { hips } };
}
