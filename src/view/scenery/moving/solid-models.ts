// Solids that come and go, each built along local X from its centre.
import { Color, MathUtils } from 'three';
import type { Solid, SolidKind } from '../../../world/level.js';
import type { SeededRandom } from '../../seeded-random.js';
import { PALETTE } from '../../palette.js';
import { Shapes, type Triple } from '../../shapes.js';
import type { Model } from './model.js';
import { patchAt } from '../scenery-builder.js';
import { addCrag } from '../underground.js';
import { laySheet } from '../water.js';
import type { MeasuredSolid } from '../measured-solid.js';

function gateModel(solid: MeasuredSolid): Model {
  const { halfLength } = solid;
  const moving = new Shapes();
  const planks = Math.round(halfLength * 4);
  for (let plank = 0; plank < planks; plank++) {
    const x = ((plank + 0.5) / planks - 0.5) * 2 * halfLength;
    const size: Triple = [(2 * halfLength) / planks - 0.03, solid.maxY, solid.thickness];
    moving.box({
      at: [x, solid.maxY / 2, 0],
      size,
      color: PALETTE.wood[plank % 3],
      brightness: 1.2,
    });
    moving.ball({
      at: [x, 1.3, 0],
      size: [0.16, 0.16, solid.thickness + 0.2],
      color: PALETTE.gold,
    });
  }
  for (const y of [0.5, 1.3, 2.1]) {
    moving.box({
      at: [0, y, 0],
      size: [2 * halfLength, 0.2, solid.thickness + 0.08],
      color: PALETTE.iron,
    });
  }
  return { moving, hinge: [0, 0, 0], motion: { sink: solid.maxY - 0.02 } };
}

/** It goes wholly under the floor. */
function sinking(moving: Shapes, solid: Solid): Model {
  return { moving, vanishes: true, hinge: [0, 0, 0], motion: { sink: solid.maxY + 0.6 } };
}

function barsModel(solid: MeasuredSolid): Model {
  const { halfLength } = solid;
  const moving = new Shapes();
  const color = solid.kind === 'grate' ? PALETTE.gold : PALETTE.steel;
  for (let x = 0.25 - halfLength; x < halfLength; x += 0.5) {
    moving.prism(4, {
      at: [x, solid.maxY / 2, 0],
      size: [0.16, solid.maxY, 0.16],
      color,
      brightness: 0.55,
    });
  }
  for (const y of [0.15, 1.1, solid.maxY - 0.1]) {
    moving.box({
      at: [0, y, 0],
      size: [2 * halfLength, 0.14, solid.thickness],
      color,
      brightness: 0.35,
    });
  }
  return sinking(moving, solid);
}

function rubbleModel(solid: MeasuredSolid, random: SeededRandom): Model {
  const moving = new Shapes();
  for (let stone = 0; stone < 20; stone++) {
    const rise = stone / 20;
    const size = random.between(0.65, 1.05);
    const spread = 0.85 - 0.5 * rise;
    moving.ball({
      at: [
        Math.cos(stone * 2.4) * spread,
        0.2 + rise * (solid.maxY - 0.5),
        Math.sin(stone * 2.4) * spread,
      ],
      size: [size, size * 0.8, size],
      turn: [random.spread(3), random.spread(3), 0],
      color: random.pick(PALETTE.sandstone),
      brightness: random.between(0.4, 0.75),
    });
  }
  return sinking(moving, solid);
}

/** Loose blocks, with a dark split running over the top and down the face. */
function crackedModel(solid: MeasuredSolid, random: SeededRandom): Model {
  const { halfLength, halfWidth } = solid;
  const moving = new Shapes();
  const [across, deep, height] = [
    Math.round(2 * halfLength),
    Math.round(2 * halfWidth),
    solid.maxY / 4,
  ];
  moving.box({
    at: [0, solid.maxY / 2 - 0.1, 0],
    size: [across - 0.2, solid.maxY - 0.2, deep - 0.2],
    color: PALETTE.night,
  });
  for (let block = 0; block < across * deep * 4; block++) {
    const [column, row, course] = [
      block % across,
      Math.floor(block / across) % deep,
      Math.floor(block / across / deep),
    ];
    moving.box({
      at: [
        column + 0.5 - halfLength + random.spread(0.08),
        (course + 0.5) * height,
        row + 0.5 - halfWidth,
      ],
      size: [0.88, height - 0.07, 0.92],
      turn: [0, random.spread(0.14), random.spread(0.1)],
      color: random.pick(PALETTE.sandstone),
      brightness: random.between(0.4, 0.6),
    });
  }
  for (let bend = -2; bend <= 2; bend++) {
    const lean = bend % 2 ? 0.7 : -0.7;
    const crack = { color: PALETTE.night };
    moving.box({
      ...crack,
      at: [0.3, solid.maxY + 0.04, bend * halfWidth * 0.36],
      size: [0.09, 0.06, halfWidth * 0.5],
      turn: [0, lean, 0],
    });
    moving.box({
      ...crack,
      at: [0.3, solid.maxY * (0.5 + bend * 0.19), halfWidth + 0.02],
      size: [0.09, solid.maxY * 0.26, 0.06],
      turn: [0, 0, lean],
    });
  }
  return sinking(moving, solid);
}

function oreModel(solid: MeasuredSolid, random: SeededRandom): Model {
  const [moving, warm] = [new Shapes(), new Shapes()];
  for (const x of [-0.5, 0.5])
    for (const z of [-0.5, 0.5]) addCrag(moving, random, x, z, solid.maxY - 0.15);
  for (let crystal = 0; crystal < 13; crystal++) {
    const isOnTop = crystal < 8;
    warm.prism(4, {
      at: isOnTop
        ? [random.spread(0.7), solid.maxY, random.spread(0.7)]
        : [random.spread(0.7), random.between(0.5, 1.7), 1.08],
      size: [0.42, random.between(0.45, 0.8), 0.42],
      turn: [random.spread(0.5) + (isOnTop ? 0 : 1), 0, random.spread(0.6)],
      taper: 0.15,
      color: PALETTE.gold,
      brightness: random.between(1.2, 2),
    });
  }
  return { ...sinking(moving, solid), warm };
}

function barricadeModel(solid: MeasuredSolid, random: SeededRandom): Model {
  const { halfLength } = solid;
  const moving = new Shapes();
  for (let x = 0.2 - halfLength; x < halfLength; x += 0.4) {
    const stake = { color: random.pick(PALETTE.wood), brightness: 1.3 };
    moving.prism(5, { ...stake, at: [x, 0.75, 0], size: [0.46, 1.5, 0.46] });
    moving.prism(5, {
      ...stake,
      at: [x, 1.7, 0],
      size: [0.46, 0.4, 0.46],
      taper: 0,
      brightness: 2,
    });
  }
  moving.box({
    at: [0, 0.9, 0],
    size: [2 * halfLength, 0.2, solid.thickness],
    color: PALETTE.iron,
  });
  return sinking(moving, solid);
}

function deepWaterModel(solid: MeasuredSolid, random: SeededRandom): Model {
  const { halfLength, halfWidth } = solid;
  const moving = new Shapes();
  laySheet(
    moving,
    { minX: -halfLength, minZ: -halfWidth, maxX: halfLength, maxZ: halfWidth },
    (x, z) => {
      const depth = MathUtils.smoothstep(halfWidth - Math.abs(z) + patchAt(x, z, 1.7) * 0.5, 0, 1);
      return {
        at: [x, 0.008, z],
        color: new Color(PALETTE.water).lerp(new Color(PALETTE.deepWater), depth),
      };
    },
  );
  for (let ripple = 0; ripple < halfLength * 4; ripple++) {
    const at: Triple = [random.spread(halfLength - 0.3), 0.01, random.spread(halfWidth - 0.5)];
    moving.box({ at, size: [0.05, 0.008, random.between(0.3, 0.9)], color: PALETTE.water });
  }
  return { moving, hinge: [0, 0, 0], motion: { sink: 0.05 } };
}

function pistonModel(solid: MeasuredSolid): Model {
  const { radius, maxY } = solid;
  const drum = (y: number, width: number, height: number) => ({
    at: [0, y, 0] as Triple,
    size: [radius * width, height, radius * width] as Triple,
  });
  const moving = new Shapes()
    .prism(8, { ...drum(maxY / 2, 1.9, maxY), color: PALETTE.cap[2] })
    .prism(8, { ...drum(maxY, 1.5, 0.04), color: PALETTE.iron, brightness: 2 })
    .prism(8, { ...drum(maxY + 0.1, 0.7, 0.2), taper: 0.3, color: PALETTE.gold });
  for (const y of [0.3, maxY / 2, maxY - 0.25])
    moving.prism(8, { ...drum(y, 2.05, 0.2), color: PALETTE.gold });
  return sinking(moving, solid);
}

/** A kind of solid that never moves has no entry. */
export const SOLID_MODELS: Partial<
  Record<SolidKind, (solid: MeasuredSolid, random: SeededRandom) => Model>
> = {
  gate: gateModel,
  bars: barsModel,
  grate: barsModel,
  rubble: rubbleModel,
  cracked: crackedModel,
  ore: oreModel,
  barricade: barricadeModel,
  deepWater: deepWaterModel,
  piston: pistonModel,
};
