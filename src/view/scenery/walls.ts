// Masonry. Each builder works along local X, from the solid's centre.
import { Color } from 'three';
import { endsOf } from '../../world/footprint.js';
import type { Point } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import type { Triple } from '../shapes.js';
import type { SceneryBuilder } from './scenery-builder.js';
import { dress } from './wall-dressing.js';
import type { MeasuredSolid } from './measured-solid.js';

const COURSE = 0.58;
const CAP = 0.16;
const JOINT = 0.045;

/** Puts the pen at the solid's centre, along it. Returns half its length. */
export function alignWith(builder: SceneryBuilder, solid: MeasuredSolid): number {
  const { x, z, alongX, alongZ, halfLength } = solid;
  builder.shapes.moveTo(x, z, Math.atan2(alongZ, alongX));
  return halfLength;
}

/** Splits [from, to] into runs of about `length`. */
export function runs(
  builder: SceneryBuilder,
  from: number,
  to: number,
  length: number,
): [middle: number, length: number][] {
  const pieces: [number, number][] = [];
  for (let start = from, end = from; start < to; start = end) {
    end = start + length * builder.random.between(0.7, 1.3);
    if (to - end < length * 0.45) end = to;
    pieces.push([(start + end) / 2, end - start]);
  }
  return pieces;
}

function stoneColor(
  { random, palette }: SceneryBuilder,
  colors: readonly number[],
  mossChance: number,
): Color {
  const color = new Color(random.pick(colors));
  return random.chance(mossChance)
    ? color.lerp(new Color(palette.moss), random.between(0.3, 0.7))
    : color;
}

function layCourse(
  builder: SceneryBuilder,
  [from, to]: number[],
  bottom: number,
  height: number,
  thickness: number,
): void {
  const { shapes, random, palette } = builder;
  const y = bottom + height / 2;
  const core: Triple = [to - from - 0.1, height - 0.06, thickness - 0.12];
  shapes.box({ at: [(from + to) / 2, y - 0.03, 0], size: core, color: palette.mortar });
  for (const [x, length] of runs(builder, from, to, 1.15)) {
    const size: Triple = [length - JOINT, height - JOINT, thickness + random.spread(0.05)];
    shapes.box({
      at: [x, y, 0],
      size,
      color: stoneColor(builder, palette.wall, bottom === 0 ? 0.4 : 0.07),
    });
  }
}

function layCaps(
  builder: SceneryBuilder,
  [from, to]: number[],
  bottom: number,
  thickness: number,
): void {
  const { shapes, random, palette } = builder;
  // A dark lip under the caps outlines the wall, which matters most where it runs up the screen.
  const lip: Triple = [to - from + 0.06, 0.04, thickness + 0.3];
  shapes.box({ at: [(from + to) / 2, bottom, 0], size: lip, color: palette.mortar });
  for (const [x, length] of runs(builder, from, to, 1.1)) {
    shapes.box({
      at: [x, bottom + CAP / 2 + random.spread(0.02), 0],
      size: [length - JOINT, CAP, thickness + 0.16],
      turn: [0, random.spread(0.03), 0],
      taper: 0.93,
      color: stoneColor(builder, palette.cap, 0.12),
      brightness: 0.6,
    });
  }
}

/** Only where +Z, the side that the camera sees, is one of the wall's long faces. */
function dressFace(builder: SceneryBuilder, [from, to]: number[], top: number, face: number): void {
  for (const [x, length] of runs(builder, from + 0.6, to - 0.6, 4.2)) {
    if (length > 2 && builder.random.chance(0.75)) dress(builder, x, top, face);
  }
}

/** A wall that runs up the screen shows no face, so piers break its line. */
function addPiers(
  { shapes, palette }: SceneryBuilder,
  { maxY, thickness }: MeasuredSolid,
  half: number,
): void {
  const piers = Math.floor(half / 3);
  const width = thickness + 0.4;
  for (let pier = 0; pier < piers; pier++) {
    const x = ((2 * pier + 1) / piers - 1) * half;
    shapes.box({
      at: [x, maxY / 2 - 0.1, 0],
      size: [1.1, maxY - 0.2, width],
      color: palette.wall[1],
    });
    shapes.box({ at: [x, maxY - 0.2, 0], size: [1.3, 0.06, width + 0.2], color: palette.mortar });
    shapes.box({
      at: [x, maxY, 0],
      size: [1.2, 0.36, width + 0.08],
      taper: 0.35,
      color: palette.cap[0],
      brightness: 0.85,
    });
  }
}

/** An end that meets nothing has crumbled, though never below the eye. */
function isFreeEnd(builder: SceneryBuilder, solid: MeasuredSolid, { x, z }: Point): boolean {
  const isUnderArch = builder.solids.some(
    (arch) =>
      arch.kind === 'arch' && endsOf(arch).some((end) => Math.hypot(end.x - x, end.z - z) < 1),
  );
  return !isUnderArch && builder.roomAt({ x, z }, solid) > 0.6;
}

export function buildWall(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  const half = alignWith(builder, solid);
  const { thickness } = solid;
  const freeEnds = endsOf(solid).map((end) => Number(isFreeEnd(builder, solid, end)));
  const courses = Math.floor((solid.maxY - 0.5) / COURSE);
  const span = [-half, half];
  for (let course = 0; course < courses; course++) {
    const crumbled = course < 3 ? 0 : Math.min(half / 3, random.between(0.5, 0.9));
    span[0] += crumbled * freeEnds[0];
    span[1] -= crumbled * freeEnds[1];
    layCourse(builder, span, course * COURSE, COURSE, thickness);
  }
  const top = courses * COURSE;
  span[0] += 0.35 * freeEnds[0];
  span[1] -= 0.35 * freeEnds[1];
  layCaps(builder, span, top, thickness);

  const merlons = Math.floor((span[1] - span[0]) / 1.9);
  for (let merlon = 0; merlon < merlons; merlon++) {
    const x = span[0] + ((merlon + 0.5) * (span[1] - span[0])) / merlons;
    const height = (solid.maxY - top - CAP) * (random.chance(0.2) ? 0.4 : 1);
    const size: Triple = [0.95, height, thickness];
    shapes.box({
      at: [x, top + CAP + height / 2, 0],
      size,
      taper: 0.9,
      color: random.pick(palette.cap),
      brightness: 0.85,
    });
  }
  if (solid.alongX === 1) dressFace(builder, span, top, thickness / 2 + 0.1);
  else addPiers(builder, solid, half);
}

export function buildLowWall(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const half = alignWith(builder, solid);
  const course = (solid.maxY - CAP) / 2;
  layCourse(builder, [-half, half], 0, course, solid.thickness);
  layCourse(builder, [-half, half], course, course, solid.thickness);
  layCaps(builder, [-half, half], 2 * course, solid.thickness - 0.1);
}

export function buildArch(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  const half = alignWith(builder, solid) + 0.25;
  const stones = 9;
  for (let stone = 0; stone < stones; stone++) {
    const along = (2 * (stone + 0.5)) / stones - 1;
    const isKeystone = along === 0;
    shapes.box({
      at: [along * half, solid.maxY - 0.3 - along * along * 0.75, 0],
      size: [
        (2 * half) / stones + 0.02,
        isKeystone ? 0.85 : 0.62,
        solid.thickness + (isKeystone ? 0.2 : 0),
      ],
      turn: [0, 0, -along * 0.6],
      color: random.pick(palette.cap),
      brightness: stone % 2 ? 0.7 : 0.85,
    });
  }
  for (const x of [-half - 0.1, half + 0.1]) {
    const size: Triple = [0.7, solid.minY, solid.thickness + 0.3];
    shapes.box({ at: [x, solid.minY / 2, 0], size, color: palette.cap[1], brightness: 0.7 });
  }
}

/** Courses of stones round a circle, for towers and wells. */
export function layRing(
  builder: SceneryBuilder,
  solid: MeasuredSolid,
  top: number,
  course: number,
): void {
  const { shapes, random, palette } = builder;
  const stones = Math.round(solid.radius * 7);
  const width = (2 * Math.PI * solid.radius) / stones - JOINT;
  for (let level = 0; (level + 0.5) * course < top; level++) {
    const isTop = (level + 1.5) * course >= top;
    for (let stone = 0; stone < stones; stone++) {
      shapes.moveTo(solid.x, solid.z, ((stone + level / 2) / stones) * 2 * Math.PI);
      shapes.box({
        at: [solid.radius - 0.22 + random.spread(0.025), (level + 0.5) * course, 0],
        size: [0.44, course - JOINT, width],
        color: stoneColor(builder, isTop ? palette.cap : palette.wall, level === 0 ? 0.4 : 0.08),
        brightness: isTop ? 0.8 : 1,
      });
    }
  }
  shapes.moveTo(solid.x, solid.z);
}

export function buildTower(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  const top = Math.floor((solid.maxY - 0.5) / COURSE) * COURSE;
  const width = solid.radius * 2 - 0.4;
  layRing(builder, solid, top, COURSE);
  shapes.prism(12, { at: [0, top / 2 - 0.1, 0], size: [width, top, width], color: palette.mortar });
  for (let plank = -2; plank <= 2; plank++) {
    const length = Math.sqrt(width * width - plank * plank) - 0.3;
    shapes.box({
      at: [0, top - 0.1, plank * 0.5],
      size: [length, 0.08, 0.46],
      color: random.pick(PALETTE.planks),
      brightness: 0.7,
    });
  }
  shapes.box({
    at: [0, 2, solid.radius],
    size: [0.2, 0.9, 0.12],
    color: PALETTE.amber,
    brightness: 2.5,
  });
  for (let merlon = 0; merlon < 6; merlon++) {
    shapes.moveTo(solid.x, solid.z, (merlon * Math.PI) / 3);
    shapes.box({
      at: [solid.radius - 0.2, top + 0.25, 0],
      size: [0.5, 0.5, 0.9],
      taper: 0.9,
      color: random.pick(palette.cap),
      brightness: 0.85,
    });
  }
}
