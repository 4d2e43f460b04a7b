import { WIND_UPS } from '../../../audio/recipes.js';
import { bowOf, FORWARD, BONE, SKIN } from './anatomy.js';
import type { FighterLooks, Side } from '../looks.js';
import { BOW_SHOT, BOW_STANCE, LUNGE, type Pose } from '../poses.js';
import type { Figure } from '../rig.js';
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';

const thrust = (reach: number): Pose => ({
  ...LUNGE,
  torso: [0.15 + reach * 0.2, reach * 0.6, 0],
  rightArm: [-reach * 1.2, -reach * 0.6, 0],
  rightForearm: [reach * 0.6 - 0.9, 0, 0],
  weapon: [reach * 0.4 + 0.75, 0, 0],
});

export const spearman: FighterLooks<'spearman'> = {
  name: 'Spearman',
  description: 'Dangerous in numbers.',
  asAlly: { name: 'Allied spearman', description: 'You see all that it sees.' },
  figure: spearmanFigure,
  isInstanced: true,
  stance: {
    rightArm: [0, 0, -0.2],
    rightForearm: [-1.1, 0, 0],
    leftArm: [-0.3, -0.2, 0.2],
    leftForearm: [-1.2, 0, 0],
  },
  attacks: {
    brawler: {
      windUp: [
        [0, {}],
        [0.5, thrust(-0.7)],
        [1, thrust(-0.9)],
      ],
      strike: [
        [0, thrust(1)],
        [0.5, thrust(1)],
        [1, {}],
      ],
      sound: WIND_UPS.growl,
    },
  },
};

export const bowman: FighterLooks<'bowman'> = {
  name: 'Bowman',
  description: 'Frail, if you can reach it.',
  asAlly: { name: 'Allied bowman', description: 'You see all that it sees.' },
  figure: bowmanFigure,
  isInstanced: true,
  stance: BOW_STANCE,
  attacks: { marksman: { ...BOW_SHOT, sound: WIND_UPS.draw } },
};

const LIVERIES = {
  ally: { coat: 0x2f7fc4, trim: 0xeef4ff, helm: PALETTE.steel },
  foe: { coat: 0x8f2433, trim: 0x1b141c, helm: 0x3a3340 },
};

/** Few triangles, since there may be two hundred. A foe wears horns, so that it differs by more than colour. */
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

function spearmanFigure(side: Side): Figure {
  const isFoe = side === 'foe';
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

function bowmanFigure(side: Side): Figure {
  const { build, parts } = footSoldier(side === 'foe');
  const cape = new Shapes().box({
    at: [-0.1, 0, -0.12],
    size: [0.18, 0.75, 0.18],
    turn: [0, 0, 0.4],
    color: PALETTE.wood[1],
  });
  return { build, parts: { ...parts, cape, offhand: bowOf(PALETTE.sandstone[0], 1.5) } };
}
