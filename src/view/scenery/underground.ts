// Rock, and the works that were built in it.
import { Color } from 'three';
import type { SeededRandom } from '../seeded-random.js';
import { PALETTE } from '../palette.js';
import type { Shapes, Triple } from '../shapes.js';
import { patchAt, type SceneryBuilder } from './scenery-builder.js';
import { alignWith, layRing } from './walls.js';
import { boundsOf } from '../../world/footprint.js';
import type { MeasuredSolid } from './measured-solid.js';

const SIDES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
];

/** A rough column of rock that fills a unit square from the floor to `height`. */
export function addCrag(
  shapes: Shapes,
  random: SeededRandom,
  x: number,
  z: number,
  height: number,
): void {
  shapes.box({ at: [x, height * 0.42, z], size: [1, height * 0.84, 1], color: PALETTE.bedrock });
  for (const [level, girth, brightness] of [
    [0.2, 1.35, 0.75],
    [0.72, 1.3, 1.1],
  ]) {
    const width = girth * random.between(0.9, 1.25);
    shapes.ball({
      at: [x + random.spread(0.14), height * level + random.spread(0.15), z + random.spread(0.14)],
      size: [width, height * 0.66, width],
      turn: [random.spread(0.35), random.spread(3), random.spread(0.35)],
      color: random.pick(PALETTE.rock),
      brightness,
    });
  }
}

/** Pale crags along each open face, and dark facets over the mass behind them. */
export function buildRock(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random } = builder;
  const { minX, minZ, maxX, maxZ } = boundsOf(solid);
  const corner = (x: number, z: number) => ({
    at: [x, solid.maxY - 0.2 + 0.3 * patchAt(x, z, 1.37), z] as Triple,
    color: new Color(PALETTE.bedrock).multiplyScalar(1 + 0.7 * patchAt(x, z, 4.3)),
  });
  shapes.moveTo(0, 0);
  for (let z = minZ; z < maxZ; z++) {
    for (let x = minX; x < maxX; x++) {
      shapes.blend(
        [corner(x, z), corner(x, z + 1), corner(x + 1, z + 1)],
        random.between(0.9, 1.1),
      );
      shapes.blend(
        [corner(x, z), corner(x + 1, z + 1), corner(x + 1, z)],
        random.between(0.9, 1.1),
      );
      const isFace = SIDES.some(
        ([across, down]) => !builder.isRock({ x: x + 0.5 + across, z: z + 0.5 + down }),
      );
      if (isFace) addCrag(shapes, random, x + 0.5, z + 0.5, solid.maxY);
    }
  }
}

export function buildForge(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes } = builder;
  layRing(builder, solid, 1.1, 0.55);
  shapes.prism(8, { at: [0, 1, 0], size: [1.4, 0.2, 1.4], color: PALETTE.ember, brightness: 1.6 });
  shapes.box({
    at: [0, 1.6, -0.6],
    size: [1.7, 1.2, 0.7],
    taper: 0.6,
    color: PALETTE.iron,
    brightness: 1.5,
  });
}

/** A frame of great wheels. */
export function buildMachine(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes } = builder;
  const half = alignWith(builder, solid);
  shapes.box({ at: [0, 0.15, 0], size: [2 * half, 0.3, solid.thickness], color: PALETTE.wood[1] });
  shapes.box({
    at: [0, solid.maxY - 0.1, -0.2],
    size: [2 * half, 0.22, 0.4],
    color: PALETTE.wood[0],
  });
  for (const side of [-1, 1]) {
    shapes.box({
      at: [side * (half - 0.12), solid.maxY / 2, -0.2],
      size: [0.24, solid.maxY, 0.4],
      color: PALETTE.wood[0],
    });
    addWheel(shapes, [(side * half) / 2.2, 1.3, 0.25], 0.9, PALETTE.gold);
  }
}

/** Upright, and facing the camera. */
export function addWheel(shapes: Shapes, [x, y, z]: Triple, radius: number, color: number): Shapes {
  for (let spoke = 0; spoke < 8; spoke++) {
    const angle = (spoke * Math.PI) / 4;
    const out = (share: number): Triple => [
      x + Math.cos(angle) * radius * share,
      y + Math.sin(angle) * radius * share,
      z,
    ];
    shapes.box({
      at: out(0.6),
      size: [radius * 1.2, 0.1, 0.12],
      turn: [0, 0, angle],
      color,
      brightness: 0.7,
    });
    shapes.box({ at: out(0.9), size: [0.16, radius * 0.8, 0.22], turn: [0, 0, angle], color });
  }
  return shapes;
}
