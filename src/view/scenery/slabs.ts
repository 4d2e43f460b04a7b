// Plain stone of any size and height, for levels from the lab.
import { SceneryBuilder } from './scenery-builder.js';
import { alignWith } from './walls.js';
import type { MeasuredSolid } from './measured-solid.js';

const CAP = 0.12;
/** World units across a capstone. A large slab gets larger ones, so that its cost is bounded. */
const CAPSTONE = 1.4;
const MOST_ACROSS = 24;

function buildStraightSlab(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  const { minY, maxY, thickness } = solid;
  const length = 2 * alignWith(builder, solid);
  const height = Math.max(maxY - minY - CAP, 0.01);
  shapes.box({
    at: [0, minY + height / 2, 0],
    size: [length, height, thickness],
    color: random.pick(palette.wall),
  });
  const [columns, rows] = [length, thickness].map((size) =>
    Math.min(Math.ceil(size / CAPSTONE), MOST_ACROSS),
  );
  for (let stone = 0; stone < columns * rows; stone++) {
    const x = (((stone % columns) + 0.5) / columns - 0.5) * length;
    const z = ((Math.floor(stone / columns) + 0.5) / rows - 0.5) * thickness;
    shapes.box({
      at: [x, maxY - CAP / 2, z],
      size: [length / columns, CAP, thickness / rows],
      taper: 0.93,
      color: random.pick(palette.cap),
      brightness: 0.6,
    });
  }
}

function buildRoundSlab(
  { shapes, random, palette }: SceneryBuilder,
  { x, z, radius, minY, maxY }: MeasuredSolid,
): void {
  const width = 2 * radius;
  shapes.moveTo(x, z);
  shapes.prism(14, {
    at: [0, (minY + maxY) / 2, 0],
    size: [width, maxY - minY, width],
    color: random.pick(palette.wall),
  });
  shapes.prism(14, {
    at: [0, maxY, 0],
    size: [width, CAP, width],
    taper: 0.9,
    color: random.pick(palette.cap),
    brightness: 0.6,
  });
}

export function buildSlab(builder: SceneryBuilder, solid: MeasuredSolid): void {
  if (solid.shape === 'circle') buildRoundSlab(builder, solid);
  else buildStraightSlab(builder, solid);
}
