// What each character is made of. Held things point along +Z from the hand.
import type { ActorKind } from '../../protocol/player-view.js';
import { PALETTE } from '../palette.js';
import { Shapes, type Triple } from '../shapes.js';
import type { Build, Figure } from './rig.js';

const FORWARD: Triple = [Math.PI / 2, 0, 0];

interface Limbs {
  girth: number;
  sleeve: number;
  hand: number;
  legs: number;
  boots: number;
}

function limbsOf({ arm, leg }: Build, { girth, sleeve, hand, legs, boots }: Limbs) {
  const segment = (length: number, color: number, width: number) =>
    new Shapes().box({
      at: [0, -length / 4, 0],
      size: [width, length / 2 + 0.06, width],
      taper: 1.2,
      color,
    });
  const forearm = () =>
    segment(arm, sleeve, girth * 0.9).ball({
      at: [0, -arm / 2, 0],
      size: [0.24, 0.24, 0.24],
      color: hand,
    });
  const shin = () =>
    segment(leg, boots, girth).box({
      at: [0, 0.07 - leg / 2, 0.08],
      size: [girth + 0.04, 0.14, 0.38],
      taper: 0.8,
      color: boots,
    });
  return {
    rightArm: segment(arm, sleeve, girth),
    leftArm: segment(arm, sleeve, girth),
    rightForearm: forearm(),
    leftForearm: forearm(),
    rightThigh: segment(leg, legs, girth * 1.15),
    leftThigh: segment(leg, legs, girth * 1.15),
    rightShin: shin(),
    leftShin: shin(),
  };
}

function addEyes(head: Shapes, y: number, z: number, color: number): Shapes {
  for (const x of [-0.1, 0.1])
    head.box({ at: [x, y, z], size: [0.1, 0.09, 0.06], color, brightness: 4 });
  return head;
}

/** A lantern-bearer in an amber hood and cloak: the only warm figure on the screen. */
function hero(): Figure {
  const build = { leg: 0.72, torso: 0.62, shoulders: 0.74, arm: 0.64 };
  const [cloak, tunic, leather] = [0xdd9433, 0x24506b, 0x4a3328];
  const limbs = limbsOf(build, {
    girth: 0.19,
    sleeve: 0xe9e2cf,
    hand: leather,
    legs: 0x222c40,
    boots: leather,
  });
  const head = new Shapes()
    .ball({ at: [0, 0.27, -0.02], size: [0.62, 0.6, 0.62], color: cloak, brightness: 1.25 })
    .prism(4, {
      at: [0, 0.36, -0.38],
      size: [0.36, 0.5, 0.36],
      taper: 0,
      turn: [-1.75, 0, 0],
      color: cloak,
    })
    .box({ at: [0, 0.22, 0.2], size: [0.38, 0.34, 0.2], color: 0x2a1d1c })
    .box({ at: [0, 0.18, 0.25], size: [0.28, 0.22, 0.14], color: 0xf5cfa5, brightness: 1.3 });
  const parts = {
    ...limbs,
    head,
    hips: new Shapes()
      .prism(6, { at: [0, -0.08, 0], size: [0.72, 0.34, 0.56], taper: 0.75, color: tunic })
      .box({ at: [0, 0.1, 0], size: [0.54, 0.1, 0.44], color: leather })
      .box({ at: [0, 0.1, 0.22], size: [0.14, 0.12, 0.04], color: PALETTE.gold }),
    torso: new Shapes()
      .box({
        at: [0, 0.3, 0],
        size: [0.46, 0.52, 0.34],
        taper: 1.25,
        color: tunic,
        brightness: 1.3,
      })
      .prism(7, {
        at: [0, 0.56, -0.02],
        size: [0.98, 0.24, 0.66],
        taper: 0.55,
        color: cloak,
        brightness: 0.85,
      }),
    cape: new Shapes()
      .box({
        at: [0, -0.46, -0.06],
        size: [0.9, 0.95, 0.1],
        taper: 0.62,
        color: cloak,
        brightness: 0.8,
      })
      .box({ at: [0, -0.9, -0.06], size: [0.92, 0.1, 0.12], color: 0xfbe9c0 }),
    weapon: new Shapes()
      .box({ at: [0, 0, 0.14], size: [0.36, 0.09, 0.08], color: PALETTE.gold })
      .box({
        at: [0, 0, 0.62],
        size: [0.15, 0.9, 0.06],
        turn: FORWARD,
        color: PALETTE.steel,
        brightness: 1.4,
      })
      .box({
        at: [0, 0, 1.17],
        size: [0.15, 0.2, 0.06],
        turn: FORWARD,
        taper: 0,
        color: PALETTE.steel,
        brightness: 1.4,
      }),
    crossbow: new Shapes()
      .box({ at: [0, -0.25, 0.08], size: [0.13, 0.85, 0.13], color: PALETTE.wood[0] })
      .box({
        at: [0.2, -0.52, 0.08],
        size: [0.46, 0.08, 0.08],
        turn: [0, 0, 0.35],
        color: PALETTE.steel,
      })
      .box({
        at: [-0.2, -0.52, 0.08],
        size: [0.46, 0.08, 0.08],
        turn: [0, 0, -0.35],
        color: PALETTE.steel,
      }),
    offhand: new Shapes()
      .prism(6, { at: [0, -0.14, 0], size: [0.28, 0.12, 0.28], taper: 0.3, color: PALETTE.iron })
      .prism(6, {
        at: [0, -0.34, 0],
        size: [0.32, 0.3, 0.32],
        color: PALETTE.amber,
        brightness: 2.6,
      })
      .prism(6, { at: [0, -0.51, 0], size: [0.34, 0.05, 0.34], color: PALETTE.iron }),
  };
  return { build, parts };
}

/** Hunched and broad, bone over dark rags, with a cleaver. */
function husk(): Figure {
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
function archer(): Figure {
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

export const FIGURES: Record<ActorKind, () => Figure> = { hero, husk, archer };
