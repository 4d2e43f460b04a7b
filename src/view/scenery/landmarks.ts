// Things by which a place is known again.
import type { Floor } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import { Shapes, type Triple } from '../shapes.js';
import { SceneryBuilder } from './scenery-builder.js';
import { alignWith, runs } from './walls.js';
import type { MeasuredSolid } from './measured-solid.js';

const UPRIGHT_WHEEL: Triple = [Math.PI / 2, 0, 0];
const SPINES = [0x7a4a3a, 0x35607a, 0x4a6a4a, 0xb09a66, 0x5a4488, 0xd8ccb0];

function addWheels(shapes: Shapes, x: number, halfTrack: number): void {
  for (const z of [-halfTrack, halfTrack]) {
    shapes.prism(9, {
      at: [x, 0.42, z],
      size: [0.9, 0.12, 0.9],
      turn: UPRIGHT_WHEEL,
      color: PALETTE.bark,
    });
    shapes.prism(6, {
      at: [x, 0.42, z],
      size: [0.26, 0.2, 0.26],
      turn: UPRIGHT_WHEEL,
      color: PALETTE.steel,
    });
  }
}

export function buildCart({ shapes, random }: SceneryBuilder, { x, z }: MeasuredSolid): void {
  shapes.moveTo(x, z, random.spread(0.5));
  addWheels(shapes, -0.2, 0.72);
  shapes.box({
    at: [-0.1, 0.6, 0],
    size: [1.8, 0.4, 1.1],
    taper: 1.15,
    color: PALETTE.wood[0],
    brightness: 1.3,
  });
  for (const side of [-0.4, 0.4]) {
    shapes.box({
      at: [1.05, 0.3, side],
      size: [1.1, 0.1, 0.1],
      turn: [0, 0, -0.45],
      color: PALETTE.wood[2],
    });
  }
  for (let sack = 0; sack < 5; sack++) {
    shapes.ball({
      at: [sack * 0.3 - 0.7, 0.85, sack % 2 ? 0.25 : -0.25],
      size: [0.7, 0.45, 0.6],
      turn: [0, random.spread(1), 0],
      color: 0xc9b280,
      brightness: random.between(0.8, 1.1),
    });
  }
}

export function buildBallista({ shapes, random }: SceneryBuilder, { x, z }: MeasuredSolid): void {
  shapes.moveTo(x, z, random.between(0.2, 0.9));
  addWheels(shapes, -0.4, 0.6);
  shapes.box({ at: [-0.2, 0.4, 0], size: [1.3, 0.24, 1], color: PALETTE.wood[1] });
  shapes.box({
    at: [0, 0.78, 0],
    size: [2.3, 0.2, 0.34],
    turn: [0, 0, 0.12],
    color: PALETTE.wood[0],
    brightness: 1.4,
  });
  shapes.prism(4, {
    at: [0.5, 1, 0],
    size: [0.2, 1.9, 0.2],
    turn: [0, 0, 0.12 - Math.PI / 2],
    taper: 0.2,
    color: PALETTE.steel,
  });
  for (const side of [-1, 1]) {
    shapes.box({
      at: [0.55, 0.9, side * 0.62],
      size: [0.18, 0.16, 1.3],
      turn: [0, -side * 0.4, 0],
      color: PALETTE.iron,
      brightness: 1.5,
    });
    shapes.box({
      at: [-0.2, 0.88, side * 0.6],
      size: [0.04, 0.04, 1.56],
      turn: [0, side * 0.7, 0],
      color: PALETTE.cap[2],
    });
  }
}

/** A chest of stone, with its keeper carved on the lid. */
export function buildTomb({ shapes, palette }: SceneryBuilder, { x, z }: MeasuredSolid): void {
  const [stone, effigy] = [palette.wall[0], palette.cap[2]];
  shapes.moveTo(x, z);
  shapes.box({ at: [0, 0.08, 0], size: [2.2, 0.16, 1.5], color: stone, brightness: 0.7 });
  shapes.box({ at: [0, 0.4, 0], size: [1.9, 0.55, 1.15], color: stone });
  shapes.box({
    at: [0, 0.72, 0],
    size: [2.1, 0.14, 1.3],
    taper: 0.93,
    color: stone,
    brightness: 1.3,
  });
  shapes.prism(6, {
    at: [0.15, 0.85, 0],
    size: [0.3, 1.3, 0.5],
    turn: [0, 0, Math.PI / 2],
    taper: 1.5,
    color: effigy,
    brightness: 0.8,
  });
  shapes.ball({ at: [-0.68, 0.92, 0], size: [0.42, 0.38, 0.42], color: effigy });
  shapes.box({ at: [0.25, 1.06, 0], size: [1, 0.04, 0.1], color: PALETTE.gold });
  shapes.box({ at: [-0.08, 1.08, 0], size: [0.08, 0.04, 0.44], color: PALETTE.gold });
}

export function buildCrystal(
  { shapes, random }: SceneryBuilder,
  { x, z, radius, maxY }: MeasuredSolid,
): void {
  shapes
    .moveTo(x, z)
    .ball({ at: [0, 0.1, 0], size: [radius * 2.2, 0.6, radius * 2.2], color: PALETTE.bedrock });
  for (let shard = 0; shard < 7; shard++) {
    const [lean, height] =
      shard === 0 ? [0.05, maxY + 0.4] : [random.between(0.25, 0.55), random.between(0.9, 1.7)];
    shapes.moveTo(x, z, shard * 1.05).prism(5, {
      at: [(shard === 0 ? 0 : 0.2) + (lean * height) / 2, height / 2, 0],
      size: [radius, height, radius],
      turn: [0, 0, -lean],
      taper: 0.2,
      color: PALETTE.crystal,
      brightness: random.between(0.9, 1.9),
    });
  }
}

export function buildShelves(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random } = builder;
  const half = alignWith(builder, solid);
  const { maxY, thickness } = solid;
  shapes.box({
    at: [0, maxY / 2, -0.1],
    size: [2 * half, maxY - 0.1, thickness - 0.3],
    color: PALETTE.bark,
    brightness: 0.4,
  });
  for (const y of [0.1, 0.8, 1.5, maxY - 0.06]) {
    shapes.box({
      at: [0, y, 0.03],
      size: [2 * half + 0.1, 0.12, thickness - (y > 2 ? 0.25 : 0)],
      color: PALETTE.bark,
      brightness: 1.5,
    });
  }
  for (const x of [-half, 0, half]) {
    shapes.box({
      at: [x, maxY / 2, 0],
      size: [0.18, maxY + 0.1, thickness + 0.06],
      color: PALETTE.wood[1],
    });
  }
  for (const y of [0.16, 0.86, 1.56]) {
    for (const [x, width] of runs(builder, 0.1 - half, half - 0.1, 0.24)) {
      const height = random.between(0.4, 0.6);
      if (random.chance(0.85))
        shapes.box({
          at: [x, y + height / 2, 0.36],
          size: [width - 0.03, height, 0.3],
          color: random.pick(SPINES),
          brightness: 1.8,
        });
    }
  }
  for (const [x] of runs(builder, 0.4 - half, half - 0.4, 1.3)) {
    shapes.box({
      at: [x, maxY + 0.06, 0],
      size: [0.5, 0.14, 0.36],
      turn: [0, random.spread(1), 0],
      color: random.pick(SPINES),
      brightness: 1.4,
    });
  }
}

/** The ring in the floor from which a pillar rises, so that a player knows where the next will be. */
export function buildSocket(
  { shapes, palette }: SceneryBuilder,
  { x, z, radius }: MeasuredSolid,
): void {
  const ring = (width: number, y: number, color: number, brightness = 1) =>
    shapes.prism(8, {
      at: [0, y, 0],
      size: [radius * width, 0.01, radius * width],
      color,
      brightness,
    });
  shapes.moveTo(x, z);
  ring(2.6, 0.005, PALETTE.gold, 0.7);
  ring(2.3, 0.01, palette.mortar);
  ring(1.9, 0.015, palette.sandstone[1], 0.45);
  ring(0.7, 0.02, PALETTE.gold, 0.7);
}

/** Rings of inlay that fill a square of floor. */
export function layMosaic(
  { shapes, palette }: SceneryBuilder,
  { minX, minZ, maxX, maxZ }: Floor,
): void {
  const [x, z, radius] = [(minX + maxX) / 2, (minZ + maxZ) / 2, (maxX - minX) / 2];
  const point = (step: number, share: number): Triple => [
    x + Math.cos((step * Math.PI) / 16) * radius * share,
    -0.004,
    z - Math.sin((step * Math.PI) / 16) * radius * share,
  ];
  const rims = [0.16, 0.4, 0.43, 0.62, 0.8, 0.83, 0.97, 1];
  for (let band = 1; band < rims.length; band++) {
    const [inner, outer] = [rims[band - 1], rims[band]];
    for (let step = 0; step < 32; step++) {
      const piece = [
        point(step, inner),
        point(step, outer),
        point(step + 1, outer),
        point(step + 1, inner),
      ];
      if (outer - inner < 0.05) shapes.polygon(piece, PALETTE.gold, 0.6);
      else shapes.polygon(piece, palette.tiles[((step >> 1) + band) % 2], band === 3 ? 0.65 : 0.95);
    }
  }
}
