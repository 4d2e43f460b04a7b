import { FORWARD, limbsOf } from './anatomy.js';
import type { Looks, Side } from '../looks.js';
import { HERO_CLIPS, HERO_KEEPS_GAIT } from '../../abilities/looks-table.js';
import type { Figure } from '../rig.js';
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';

export const hero: Looks = {
  name: 'Rival hero',
  description: 'Fights as you do, and leads a squad.',
  asAlly: { name: 'Allied hero', description: 'You see all that it sees.' },
  figure,
  stance: {
    rightArm: [-0.1, -0.3, -0.25],
    rightForearm: [-0.6, 0, 0],
    weapon: [0.5, 0, 0],
    leftArm: [-0.3, 0.4, 0.3],
    leftForearm: [-0.9, 0, 0],
    offhand: [1.2, 0, 0],
    cape: [0.2, 0, 0],
  },
  clips: HERO_CLIPS,
  keepsGait: HERO_KEEPS_GAIT,
};

/** The player's own hero is the only warm figure on the screen. */
const CLOTHES = {
  player: { cloak: 0xdd9433, tunic: 0x24506b },
  ally: { cloak: 0x3a9be0, tunic: 0xdfe6f0 },
  foe: { cloak: 0xa8283a, tunic: 0x241b26 },
};

/** Hooded and cloaked. A rival wears horns, so that it differs by more than colour. */
function figure(side: Side): Figure {
  const { cloak, tunic } = CLOTHES[side];
  const build = { leg: 0.72, torso: 0.62, shoulders: 0.74, arm: 0.64 };
  const leather = 0x4a3328;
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
  for (const edge of side === 'foe' ? [-1, 1] : []) {
    head.prism(4, {
      at: [edge * 0.42, 0.62, 0],
      size: [0.22, 0.7, 0.22],
      taper: 0,
      turn: [0, 0, -edge * 0.55],
      color: 0xdcdcc0,
    });
  }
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
      .prism(6, { at: [0, -0.34, 0], size: [0.28, 0.3, 0.28], color: PALETTE.iron })
      .prism(6, { at: [0, -0.51, 0], size: [0.34, 0.05, 0.34], color: PALETTE.iron }),
    // It encloses the iron shutter, which shows when the flame is scaled away.
    flame: new Shapes().prism(6, {
      at: [0, 0, 0],
      size: [0.36, 0.3, 0.36],
      color: PALETTE.amber,
      brightness: 3.2,
    }),
  };
  return { build, parts };
}
