// Solids that are not masonry, and the wood round the keep.
import type { Solid } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import type { Triple } from '../shapes.js';
import { MARGIN, type SceneryBuilder } from './scenery-builder.js';
import { alignWith, layRing, runs } from './walls.js';
import type { MeasuredSolid } from './measured-solid.js';

/** World units above the ground at which a brazier burns. */
export const FIRE_HEIGHT = 1;

const ASH = 0x6a6668;

export const burns = (solid: Solid) => solid.kind === 'brazier' || solid.kind === 'forge';

export function buildPillar(
  { shapes, random, palette }: SceneryBuilder,
  { x, z, radius, maxY }: MeasuredSolid,
): void {
  const width = radius * 2;
  const color = random.pick(palette.sandstone);
  shapes.moveTo(x, z);
  shapes.box({
    at: [0, 0.12, 0],
    size: [width * 0.98, 0.24, width * 0.98],
    color,
    brightness: 0.6,
  });
  shapes.prism(10, {
    at: [0, 0.36, 0],
    size: [width, 0.24, width],
    taper: 0.85,
    color,
    brightness: 0.8,
  });
  const drum = (maxY - 0.9) / 3;
  for (let level = 0; level < 3; level++) {
    const size: Triple = [width * 0.82, drum - 0.03, width * 0.82];
    const turn: Triple = [0, random.spread(0.3), 0];
    shapes.prism(10, {
      at: [0, 0.48 + (level + 0.5) * drum, 0],
      size,
      turn,
      color,
      brightness: random.between(0.85, 1.1),
    });
  }
  // Even a broken one keeps its full width at the top, where the fog's height map has it.
  shapes.prism(10, {
    at: [0, maxY - 0.3, 0],
    size: [width * 0.8, 0.26, width * 0.8],
    taper: 1.25,
    color,
  });
  if (random.chance(0.35)) {
    shapes.prism(5, {
      at: [0.1, maxY - 0.05, 0],
      size: [width * 0.6, 0.4, width * 0.6],
      taper: 0.4,
      color,
    });
    return;
  }
  shapes.box({
    at: [0, maxY - 0.1, 0],
    size: [width * 0.92, 0.2, width * 0.92],
    taper: 0.9,
    color,
  });
  shapes.prism(7, {
    at: [random.spread(0.2), maxY, random.spread(0.2)],
    size: [0.55, 0.05, 0.45],
    color: palette.moss,
  });
}

export function buildWell(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, palette } = builder;
  const width = solid.radius * 2 - 0.5;
  layRing(builder, solid, solid.maxY, solid.maxY / 2);
  shapes.prism(12, {
    at: [0, 0.2, 0],
    size: [width, 0.4, width],
    color: palette.banner,
    brightness: 0.8,
  });
  shapes.prism(8, { at: [0.25, 0.41, -0.1], size: [0.4, 0.01, 0.4], color: PALETTE.steel });
  shapes.prism(7, {
    at: [-solid.radius + 0.25, 1, 0.35],
    size: [0.34, 0.34, 0.34],
    taper: 1.2,
    color: PALETTE.wood[0],
  });
}

/** A hooded keeper, leaning on a sword. */
export function buildStatue(
  { shapes, palette }: SceneryBuilder,
  { x, z, radius }: MeasuredSolid,
): void {
  const color = 0x86aaa6;
  const width = radius * 2;
  shapes.moveTo(x, z);
  shapes.prism(8, {
    at: [0, 0.18, 0],
    size: [width + 0.1, 0.36, width + 0.1],
    color: palette.wall[2],
  });
  shapes.prism(8, {
    at: [0, 0.55, 0],
    size: [width - 0.2, 0.4, width - 0.2],
    color: palette.cap[1],
  });
  shapes.prism(7, { at: [0, 1.55, -0.1], size: [1.3, 1.7, 1], taper: 0.6, color });
  shapes.box({ at: [0, 2.35, -0.1], size: [1.25, 0.35, 0.6], taper: 0.7, color });
  shapes.ball({ at: [0, 2.75, -0.1], size: [0.62, 0.7, 0.62], color, brightness: 1.2 });
  shapes.box({ at: [0, 2.68, 0.18], size: [0.28, 0.3, 0.1], color: palette.mortar });
  shapes.box({ at: [0, 1.3, 0.55], size: [0.18, 1.2, 0.06], color: PALETTE.steel });
  shapes.box({ at: [0, 1.9, 0.55], size: [0.65, 0.1, 0.12], color: PALETTE.gold });
  for (const side of [-1, 1]) {
    shapes.box({
      at: [side * 0.3, 2.1, 0.28],
      size: [0.24, 0.24, 0.8],
      turn: [0.3, -side * 0.6, 0],
      color,
    });
  }
}

function plantPine(
  { shapes, random, palette }: SceneryBuilder,
  x: number,
  z: number,
  height: number,
): void {
  const color = random.pick(palette.leaves);
  shapes.moveTo(x, z, random.spread(3));
  shapes.prism(4, {
    at: [0, height * 0.15, 0],
    size: [0.7, height * 0.3, 0.7],
    taper: 0.6,
    color: PALETTE.bark,
  });
  for (let tier = 0; tier < 3; tier++) {
    const width = height * (0.68 - tier * 0.17);
    shapes.prism(6, {
      at: [0, height * (0.45 + tier * 0.2), 0],
      size: [width, height * 0.38, width],
      turn: [0, tier * 0.5, 0],
      taper: tier === 2 ? 0 : 0.3,
      color,
      brightness: 0.9 + tier * 0.25,
    });
  }
}

export function buildTree(builder: SceneryBuilder, { x, z, maxY }: MeasuredSolid): void {
  plantPine(builder, x, z, maxY + 0.6);
}

export function buildBarrel(
  { shapes, random }: SceneryBuilder,
  { x, z, radius, maxY }: MeasuredSolid,
): void {
  const color = random.pick(PALETTE.wood);
  const width = radius * 2;
  shapes.moveTo(x, z, random.spread(1));
  shapes.prism(9, {
    at: [0, maxY * 0.25, 0],
    size: [width * 0.85, maxY / 2, width * 0.85],
    taper: 1.18,
    color,
  });
  shapes.prism(9, { at: [0, maxY * 0.75, 0], size: [width, maxY / 2, width], taper: 0.85, color });
  for (const y of [0.3, 0.72]) {
    shapes.prism(9, { at: [0, maxY * y, 0], size: [width, 0.08, width], color: PALETTE.iron });
  }
  shapes.prism(9, {
    at: [0, maxY, 0],
    size: [width * 0.68, 0.02, width * 0.68],
    color,
    brightness: 0.6,
  });
}

export function buildBrazier({ shapes, palette }: SceneryBuilder, { x, z }: MeasuredSolid): void {
  shapes.moveTo(x, z);
  shapes.prism(6, { at: [0, 0.1, 0], size: [0.85, 0.2, 0.85], taper: 0.8, color: palette.wall[0] });
  shapes.prism(6, { at: [0, 0.42, 0], size: [0.36, 0.5, 0.36], taper: 0.6, color: PALETTE.iron });
  shapes.prism(8, { at: [0, 0.8, 0], size: [0.45, 0.3, 0.45], taper: 2.1, color: PALETTE.iron });
  // Cold ash. The embers are part of the flame, so that they go out with it.
  shapes.prism(8, { at: [0, 0.96, 0], size: [0.74, 0.04, 0.74], color: ASH });
}

export function buildHedge(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  const half = alignWith(builder, solid);
  const height = solid.maxY - 0.35;
  shapes.box({
    at: [0, height / 2, 0],
    size: [2 * half, height, solid.thickness],
    taper: 0.95,
    color: palette.leaves[2],
  });
  for (const [x] of runs(builder, -half, half, 0.6)) {
    for (const y of [0.5, 1.15, height - 0.1]) {
      const at: Triple = [x, y + random.spread(0.12), random.spread(0.12)];
      const turn: Triple = [random.spread(0.4), random.spread(0.4), random.spread(3)];
      shapes.ball({
        at,
        size: [1, 1, solid.thickness + 0.2],
        turn,
        color: random.pick(palette.leaves),
        brightness: 0.9 + y * 0.3,
      });
    }
  }
}

export function buildCrates(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random } = builder;
  const half = alignWith(builder, solid);
  const height = solid.maxY / 2;
  for (const [x, length] of runs(builder, -half, half, 1.05)) {
    for (const [z, depth] of runs(builder, -solid.thickness / 2, solid.thickness / 2, 1.05)) {
      for (const [bottom, tall] of [
        [0, height],
        [height, height * random.between(0.65, 1)],
      ]) {
        const part = {
          at: [x, bottom + tall / 2, z] as Triple,
          turn: [0, random.spread(0.07), 0] as Triple,
          color: random.pick(PALETTE.wood),
        };
        // A pale frame, with darker panels standing just proud of its top and faces.
        shapes.box({ ...part, size: [length - 0.07, tall - 0.03, depth - 0.07], brightness: 1.25 });
        shapes.box({ ...part, size: [length - 0.3, tall - 0.02, depth - 0.3], brightness: 0.75 });
        shapes.box({ ...part, size: [length - 0.3, tall - 0.28, depth - 0.06], brightness: 0.7 });
        shapes.box({ ...part, size: [length - 0.06, tall - 0.28, depth - 0.3], brightness: 0.7 });
        shapes.box({ ...part, size: [0.14, tall - 0.01, depth - 0.05], brightness: 1.25 });
      }
    }
  }
}

export function buildTable(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  const half = alignWith(builder, solid);
  for (const [z, depth] of runs(builder, -solid.thickness / 2, solid.thickness / 2, 0.4)) {
    shapes.box({
      at: [0, solid.maxY - 0.06, z],
      size: [2 * half, 0.12, depth - 0.03],
      color: random.pick(PALETTE.wood),
      brightness: 1.3,
    });
  }
  for (const x of [0.4 - half, half - 0.4]) {
    shapes.box({
      at: [x, solid.maxY / 2 - 0.06, 0],
      size: [0.2, solid.maxY - 0.12, solid.thickness - 0.2],
      color: PALETTE.bark,
    });
  }
  for (const [x] of runs(builder, 0.3 - half, half - 0.3, 0.8)) {
    const size: Triple = random.chance(0.5) ? [0.42, 0.06, 0.42] : [0.2, 0.4, 0.2];
    shapes.prism(7, { at: [x, solid.maxY, random.spread(0.3)], size, color: palette.cap[2] });
  }
}

/** Marks the unit cells that can be reached from outside the walls. A part cannot tell, and marks none. */
function findOutside(builder: SceneryBuilder): (x: number, z: number) => boolean {
  const { width, depth } = builder.scenery;
  const outside = new Set(builder.part ? [] : [0]);
  for (const cell of outside) {
    const [x, z] = [cell % width, Math.floor(cell / width)];
    for (const [nextX, nextZ] of [
      [x + 1, z],
      [x - 1, z],
      [x, z + 1],
      [x, z - 1],
    ]) {
      const isOnMap = nextX >= 0 && nextX < width && nextZ >= 0 && nextZ < depth;
      if (isOnMap && builder.roomAt({ x: nextX + 0.5, z: nextZ + 0.5 }) > 0.3)
        outside.add(nextZ * width + nextX);
    }
  }
  return (x, z) =>
    x < 0 ||
    z < 0 ||
    x >= width ||
    z >= depth ||
    outside.has(Math.floor(z) * width + Math.floor(x));
}

export function plantWood(builder: SceneryBuilder): void {
  const { random, scenery } = builder;
  const isOutside = findOutside(builder);
  const spacing = 3.1;
  const { minX, minZ, maxX, maxZ } = builder.area(MARGIN);
  for (let row = minZ; row < maxZ; row += spacing) {
    for (let column = minX; column < maxX; column += spacing) {
      const [x, z] = [column + random.spread(1.2), row + random.spread(1.2)];
      // A tree leans up the screen, so it needs more room to its north.
      const isClear = builder.roomAt({ x, z }) > 1.4 && builder.roomAt({ x, z: z - 1.5 }) > 1;
      const isOnRoad = builder.floorAt(x, Math.min(z, scenery.depth - 1)) === 'path';
      if (isOutside(x, z) && isClear && !isOnRoad && random.chance(0.8)) {
        plantPine(builder, x, z, random.between(3, 4.8));
      }
    }
  }
}
