// The keep's rarer dead, and their master.
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';
import type { Figure } from '../rig.js';
import { addEyes, FORWARD, limbsOf } from './anatomy.js';

/** Low and thin, all black but for a white mask, two long blades and a whip of a tail. */
export function stalker(): Figure {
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

/** A wall of shoulders on short legs, behind a horned ram of a helm. */
export function brute(): Figure {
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

/** Black plate under a spiked crown, with a great axe, and a lamp that answers the hero's. */
export function warden(): Figure {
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
