// The keep's common dead.
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';
import type { Figure } from '../rig.js';
import { addEyes, FORWARD, limbsOf } from './anatomy.js';

/** Hunched and broad, bone over dark rags, with a cleaver. */
export function husk(): Figure {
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

/** Tall and thin, in a pointed violet hood, with a bow as long as itself. */
export function archer(): Figure {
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
