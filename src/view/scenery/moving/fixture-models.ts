// What the hero uses, each built round its centre and facing the camera.
import type { Fixture } from '../../../world/level.js';
import { PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';
import type { Model } from './model.js';
import { beaconModel, relicModel } from './treasure-models.js';
import { addWheel } from '../underground.js';

function wheelOnPosts(color: number): Model {
  const fixed = new Shapes()
    .box({ at: [0, 0.12, 0], size: [1.3, 0.24, 0.9], color: PALETTE.cap[1] })
    .box({
      at: [0, 0.6, -0.15],
      size: [0.7, 1, 0.5],
      taper: 0.5,
      color: PALETTE.iron,
      brightness: 1.6,
    });
  const moving = addWheel(new Shapes(), [0, 0, 0], 0.65, color);
  return { fixed, moving, hinge: [0, 1, 0.25], motion: { turnZ: -5 } };
}

function stairsUp(): Model {
  const fixed = new Shapes();
  for (let step = 0; step < 6; step++) {
    const height = 0.3 * (step + 1);
    fixed.box({
      at: [0, height / 2, 1 - step * 0.45],
      size: [2, height, 0.45],
      color: PALETTE.cap[0],
      brightness: 0.55 + step * 0.12,
    });
    for (const x of [-1.15, 1.15]) {
      fixed.box({
        at: [x, height / 2 + 0.15, 1 - step * 0.45],
        size: [0.3, height + 0.3, 0.45],
        color: PALETTE.wall[0],
      });
    }
  }
  return { fixed, moving: new Shapes(), hinge: [0, 0, 0], motion: {} };
}

export const FIXTURE_MODELS: Record<Fixture['kind'], (fixture: Fixture) => Model> = {
  lever: () => ({
    fixed: new Shapes()
      .box({ at: [0, 0.2, 0], size: [1.15, 0.4, 0.85], taper: 0.85, color: PALETTE.cap[1] })
      .prism(10, {
        at: [0, 0.42, 0],
        size: [0.75, 0.45, 0.75],
        turn: [Math.PI / 2, 0, 0],
        color: PALETTE.iron,
      }),
    moving: new Shapes()
      .box({
        at: [-0.32, 0.5, 0],
        size: [0.13, 1.2, 0.13],
        turn: [0, 0, 0.57],
        color: PALETTE.steel,
      })
      .ball({
        at: [-0.66, 1.03, 0],
        size: [0.36, 0.36, 0.36],
        color: PALETTE.gold,
        brightness: 1.8,
      }),
    hinge: [0, 0.42, 0],
    motion: { turnZ: -1.15 },
  }),
  chest: () => ({
    fixed: new Shapes()
      .box({ at: [0, 0.27, 0], size: [1.2, 0.54, 0.8], color: PALETTE.wood[1], brightness: 1.2 })
      .box({ at: [0, 0.54, 0], size: [1, 0.02, 0.6], color: PALETTE.mortar })
      .box({ at: [-0.4, 0.26, 0], size: [0.13, 0.54, 0.84], color: PALETTE.gold })
      .box({ at: [0.4, 0.26, 0], size: [0.13, 0.54, 0.84], color: PALETTE.gold }),
    moving: new Shapes()
      .box({
        at: [0, 0.14, 0.4],
        size: [1.26, 0.28, 0.86],
        taper: 0.85,
        color: PALETTE.wood[0],
        brightness: 1.3,
      })
      .box({
        at: [-0.38, 0.15, 0.4],
        size: [0.14, 0.3, 0.9],
        taper: 0.85,
        color: PALETTE.gold,
        brightness: 1.4,
      })
      .box({
        at: [0.38, 0.15, 0.4],
        size: [0.14, 0.3, 0.9],
        taper: 0.85,
        color: PALETTE.gold,
        brightness: 1.4,
      })
      .box({ at: [0, 0, 0.84], size: [0.2, 0.26, 0.08], color: PALETTE.gold, brightness: 2 }),
    hinge: [0, 0.54, -0.4],
    motion: { turnX: -1.9 },
  }),
  shrine: () => ({
    fixed: new Shapes()
      .prism(8, { at: [0, 0.1, 0], size: [1.4, 0.2, 1.4], taper: 0.9, color: PALETTE.cap[1] })
      .prism(8, {
        at: [0, 0.45, 0],
        size: [0.6, 0.5, 0.6],
        taper: 1.6,
        color: PALETTE.cap[2],
        brightness: 1.2,
      })
      .prism(8, { at: [0, 0.71, 0], size: [0.75, 0.02, 0.75], color: PALETTE.banner }),
    moving: new Shapes()
      .prism(4, {
        at: [0, 0.35, 0],
        size: [0.5, 0.7, 0.5],
        taper: 0,
        color: PALETTE.shrine,
        brightness: 1.6,
      })
      .prism(4, {
        at: [0, -0.15, 0],
        size: [0.5, 0.3, 0.5],
        taper: 0,
        turn: [Math.PI, 0, 0],
        color: PALETTE.shrine,
      }),
    hinge: [0, 0.85, 0],
    motion: { sink: -0.75 },
  }),
  relic: relicModel,
  beacon: beaconModel,
  winch: () => wheelOnPosts(PALETTE.wood[2]),
  cage: () => wheelOnPosts(PALETTE.gold),
  pump: () => wheelOnPosts(PALETTE.shrine),
  mould: () => ({
    fixed: new Shapes()
      .box({ at: [0, 0.25, 0], size: [1.3, 0.5, 1.1], taper: 0.9, color: PALETTE.cap[1] })
      .box({ at: [0, 0.5, 0], size: [0.9, 0.03, 0.7], color: PALETTE.night }),
    moving: new Shapes(),
    warm: new Shapes().box({
      at: [0, 0, 0],
      size: [0.82, 0.1, 0.62],
      color: PALETTE.ember,
      brightness: 2.4,
    }),
    hinge: [0, 0.4, 0],
    motion: { sink: -0.1 },
  }),
  site: () => ({
    moving: new Shapes()
      .box({
        at: [0, 0.06, -0.2],
        size: [1.5, 0.12, 0.3],
        turn: [0, 0.2, 0],
        color: PALETTE.wood[0],
        brightness: 1.6,
      })
      .box({
        at: [0, 0.06, 0.25],
        size: [1.4, 0.12, 0.3],
        turn: [0, -0.1, 0],
        color: PALETTE.wood[2],
        brightness: 1.6,
      })
      .box({
        at: [0, 0.18, 0],
        size: [1.4, 0.12, 0.3],
        turn: [0, 0.9, 0],
        color: PALETTE.wood[2],
        brightness: 2,
      }),
    hinge: [0, 0, 0],
    motion: { sink: 0.4 },
  }),
  stairs: (stairs) => {
    if (stairs.kind === 'stairs' && stairs.goesUp) return stairsUp();
    const fixed = new Shapes();
    const moving = new Shapes();
    for (let step = 0; step < 6; step++) {
      const z = 0.95 - step * 0.38;
      fixed.box({ at: [0, 0.02, z], size: [2, 0.04, 0.38], color: PALETTE.night });
      fixed.box({
        at: [0, 0.03, z],
        size: [1.9 - step * 0.1, 0.05, 0.28],
        color: PALETTE.cap[0],
        brightness: 0.5 ** step,
      });
      moving.box({
        at: [step * 0.36 - 0.9, 0, 1.1],
        size: [0.08, 0.08, 2.2],
        color: PALETTE.iron,
        brightness: 1.6,
      });
    }
    for (const side of [-1.15, 1.15]) {
      fixed.box({ at: [side, 0.25, 0], size: [0.36, 0.5, 2.4], color: PALETTE.cap[0] });
      fixed.prism(4, { at: [side, 0.7, 1], size: [0.5, 0.45, 0.5], taper: 0, color: PALETTE.gold });
    }
    moving.box({ at: [0, 0.02, 2.1], size: [2, 0.1, 0.12], color: PALETTE.iron, brightness: 1.6 });
    moving.box({
      at: [0, 0.08, 2.1],
      size: [0.36, 0.16, 0.36],
      color: PALETTE.gold,
      brightness: 1.8,
    });
    return { fixed, moving, hinge: [0, 0.16, -1.1], motion: { turnX: -1.4 } };
  },
};
