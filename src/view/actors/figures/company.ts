// Soldiers, the companion and wards. Foes wear horns and spikes, so that they differ by more than colour.
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';
import type { Figure } from '../rig.js';
import { FORWARD, limbsOf } from './anatomy.js';

const SKIN = 0xf5cfa5;
const BONE = 0xdcdcc0;
const LIVERIES = {
  ally: { coat: 0x2f7fc4, trim: 0xeef4ff, helm: PALETTE.steel },
  foe: { coat: 0x8f2433, trim: 0x1b141c, helm: 0x3a3340 },
};

/** Few triangles, since there may be two hundred. Each limb is one piece. */
function footSoldier(isFoe: boolean): Figure {
  const { coat, trim, helm } = LIVERIES[isFoe ? 'foe' : 'ally'];
  const build = { leg: 0.58, torso: 0.52, shoulders: 0.64, arm: 0.56 };
  const limb = (length: number, width: number, color: number) =>
    new Shapes().box({ at: [0, -length / 2, 0], size: [width, length, width], color });
  const head = new Shapes()
    .box({ at: [0, 0.14, 0.03], size: [0.34, 0.3, 0.34], color: isFoe ? BONE : SKIN })
    .prism(6, { at: [0, 0.38, 0], size: [0.58, 0.26, 0.58], taper: 0.3, color: helm });
  for (const side of isFoe ? [-1, 1] : []) {
    head.prism(3, {
      at: [side * 0.32, 0.55, 0],
      size: [0.18, 0.46, 0.18],
      taper: 0,
      turn: [0, 0, -side * 0.6],
      color: BONE,
    });
  }
  const parts = {
    head,
    torso: new Shapes()
      .box({
        at: [0, 0.16, 0],
        size: [0.56, 0.72, 0.42],
        taper: 1.15,
        color: coat,
        brightness: 1.2,
      })
      .box({ at: [0, 0.16, 0], size: [0.16, 0.74, 0.5], color: trim }),
    rightArm: limb(build.arm, 0.17, coat),
    leftArm: limb(build.arm, 0.17, coat),
    rightThigh: limb(build.leg, 0.2, 0x222c40),
    leftThigh: limb(build.leg, 0.2, 0x222c40),
  };
  return { build, parts };
}

function bowOf(color: number, length: number): Shapes {
  const bow = new Shapes();
  for (const side of [-1, 1]) {
    bow.box({
      at: [0, 0.08, (side * length) / 4.4],
      size: [0.09, 0.09, length / 2],
      turn: [-side * 0.42, 0, 0],
      color,
    });
  }
  return bow.box({ at: [0, 0.24, 0], size: [0.03, 0.03, length * 0.9], color: BONE });
}

export function spearman(isFoe: boolean): Figure {
  const { build, parts } = footSoldier(isFoe);
  const { coat, trim } = LIVERIES[isFoe ? 'foe' : 'ally'];
  const weapon = new Shapes()
    .box({ at: [0, 0, 0.35], size: [0.07, 0.07, 1.6], color: PALETTE.wood[2] })
    .prism(3, {
      at: [0, 0, 1.3],
      size: [0.22, 0.4, 0.22],
      turn: FORWARD,
      taper: 0,
      color: PALETTE.steel,
    });
  const offhand = new Shapes()
    .prism(isFoe ? 3 : 7, {
      at: [0, -0.05, 0],
      size: isFoe ? [0.95, 0.08, 0.95] : [0.72, 0.08, 0.72],
      color: coat,
      brightness: 1.5,
    })
    .box({ at: [0, -0.1, 0], size: [0.2, 0.08, 0.2], color: trim });
  return { build, parts: { ...parts, weapon, offhand } };
}

export function bowman(isFoe: boolean): Figure {
  const { build, parts } = footSoldier(isFoe);
  const cape = new Shapes().box({
    at: [-0.1, 0, -0.12],
    size: [0.18, 0.75, 0.18],
    turn: [0, 0, 0.4],
    color: PALETTE.wood[1],
  });
  return { build, parts: { ...parts, cape, offhand: bowOf(PALETTE.sandstone[0], 1.5) } };
}

/** Wren: slight, in a blue cape and a feathered cap. */
export function scout(): Figure {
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

/** A lantern on a stake. */
export function ward(isFoe: boolean): Figure {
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
