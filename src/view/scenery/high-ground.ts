// Terraces, their steps and parapets, and the watchtowers' frames.
import { MathUtils } from 'three';
import { pointOn } from '../../world/footprint.js';
import type { Terrace } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import { rectangle, type Triple } from '../shapes.js';
import { laySlab } from './floors.js';
import type { SceneryBuilder } from './scenery-builder.js';
import { alignWith, runs } from './walls.js';
import type { MeasuredSolid } from './measured-solid.js';

const TREAD = 0.5;
const COURSE = 0.4;
const JOINT = 0.04;
/** How far a retaining wall leans out for each unit that it falls. */
const BATTER = 0.42;

/** Paler and warmer than the ground, and more so with each storey, so that height reads from above. */
function paveTerrace(builder: SceneryBuilder, terrace: Terrace): void {
  const { shapes, random, ground, palette } = builder;
  const colors = terrace.y > 2 ? palette.upperTerrace : palette.terrace;
  shapes.lift = terrace.y;
  shapes.moveTo(0, 0);
  const { minX, minZ, maxX, maxZ } = builder.crop(terrace);
  for (let z = minZ; z < maxZ; z++) {
    for (let x = minX; x < maxX; x++) {
      if (ground.terraceAt(x, z) !== terrace) continue;
      shapes.polygon(rectangle(x, z, x + 1, z + 1, -0.03), colors[0], 0.5);
      const isLong = (x + z) % 3 === 0 && x + 1 < maxX && ground.terraceAt(x + 1, z) === terrace;
      if (isLong) shapes.polygon(rectangle(++x, z, x + 1, z + 1, -0.03), colors[0], 0.5);
      laySlab(
        builder,
        rectangle(x - Number(isLong) + 0.03, z + 0.03, x + 0.97, z + 0.97, -0.015),
        random.pick(colors),
        0.25,
      );
    }
  }
}

function buildSteps(
  builder: SceneryBuilder,
  { minX, minZ, maxX, maxZ }: Terrace,
  isAlongX: boolean,
): void {
  const { shapes, random, ground, palette } = builder;
  shapes.lift = 0;
  shapes.moveTo(0, 0);
  const [from, to] = isAlongX ? [minX, maxX] : [minZ, maxZ];
  for (let along = from + TREAD / 2; along < to; along += TREAD) {
    for (const [across, width] of isAlongX
      ? runs(builder, minZ, maxZ, 1.3)
      : runs(builder, minX, maxX, 1.3)) {
      const [x, z] = isAlongX ? [along, across] : [across, along];
      const top = ground.heightAt(x, z) - 0.04;
      const step = (length: number, drop: number, brightness: number) =>
        shapes.box({
          at: [x, top - 0.25 - drop, z],
          size: isAlongX ? [length, 0.5, width - drop / 2] : [width - drop / 2, 0.5, length],
          color: random.pick(palette.terrace),
          brightness,
        });
      // From straight ahead a riser has no face, so a dark band marks each tread.
      step(TREAD, 0.03, 0.4);
      step(TREAD - 0.13, 0, 0.95 + top * 0.1);
    }
  }
}

export function buildTerraces(builder: SceneryBuilder): void {
  for (const terrace of builder.scenery.terraces ?? []) {
    if (terrace.foot) buildSteps(builder, builder.crop(terrace), terrace.foot.side.endsWith('X'));
    else paveTerrace(builder, terrace);
  }
}

/** The ground's height, by distance along a ledge and out from it. */
function heightsBeside({ ground }: SceneryBuilder, solid: MeasuredSolid) {
  return (along: number, out: number) => {
    const { x, z } = pointOn(solid, along, out);
    return ground.heightAt(x, z);
  };
}

/**
 * The courses of a retaining wall. They lean out toward the foot, because an upright face to the
 * east or west could not be seen from the camera, and they darken on the way down.
 */
function layBatter(builder: SceneryBuilder, solid: MeasuredSolid, half: number): void {
  const { shapes, random, palette } = builder;
  const heightAt = heightsBeside(builder, solid);
  const foot = heightAt(0, 0.5);
  const topAt = (along: number) => heightAt(MathUtils.clamp(along, JOINT - half, half - JOINT), 0);
  // `share` is 0 at the top and 1 at the foot. At an outer corner it is mitred to meet the next wall.
  const pointAt = (along: number, share: number, proud: number): Triple => {
    const fall = share * (topAt(along) - foot);
    const side = Math.sign(along);
    const isCorner = Math.abs(along) > half - JOINT && heightAt(side * (half + 0.5), 0) <= foot;
    const lean = BATTER * fall;
    return [
      along + (isCorner ? side * lean : 0),
      topAt(along) - fall,
      solid.thickness / 2 + lean + proud,
    ];
  };
  const face = (from: number, to: number, upper: number, lower: number, proud: number) => [
    pointAt(from, upper, proud),
    pointAt(from, lower, proud),
    pointAt(to, lower, proud),
    pointAt(to, upper, proud),
  ];
  const courses = Math.ceil((Math.max(topAt(-half), topAt(half)) - foot) / COURSE - 0.01);
  for (let course = 0; course < courses; course++) {
    const [upper, lower] = [course / courses, (course + 1) / courses];
    for (const [along, length] of runs(builder, -half, half, 0.9)) {
      const [from, to] = [along - length / 2, along + length / 2];
      shapes.polygon(face(from, to, upper, lower, 0), palette.mortar);
      const stone = face(from + JOINT / 2, to - JOINT / 2, upper, lower - 0.15 / courses, 0.03);
      shapes.polygon(stone, random.pick(palette.terrace), MathUtils.lerp(0.8, 0.3, upper));
    }
  }
}

/** The retaining wall under a drop, and the kerb on it. The drop is toward local +Z. */
export function buildLedge(builder: SceneryBuilder, solid: MeasuredSolid): void {
  const { shapes, random, palette } = builder;
  shapes.lift = 0;
  const half = alignWith(builder, solid);
  const heightAt = heightsBeside(builder, solid);
  layBatter(builder, solid, half);
  for (const [along, length] of runs(builder, -half, half, 0.9)) {
    const [top, foot] = [heightAt(along, 0), heightAt(along, 0.5)];
    shapes.box({
      at: [along, (top + foot) / 2, 0],
      size: [length, top - foot, solid.thickness],
      color: palette.mortar,
    });
    shapes.box({
      at: [along, top + 0.02, 0.04],
      size: [length + 0.1, 0.04, solid.thickness + 0.3],
      color: palette.mortar,
    });
    shapes.box({
      at: [along, top + solid.maxY / 2, 0],
      size: [length - JOINT, solid.maxY * random.between(0.85, 1), solid.thickness + 0.08],
      taper: 0.92,
      color: random.pick(palette.cap),
      brightness: 0.9,
    });
  }
}

/** An open timber frame, since sight passes through it. */
export function buildWatchtower(
  { shapes, palette }: SceneryBuilder,
  { x, z, radius, maxY }: MeasuredSolid,
): void {
  const deck = maxY - 1.6;
  shapes.moveTo(x, z).prism(8, {
    at: [0, 0.2, 0],
    size: [radius * 2.1, 0.4, radius * 2.1],
    taper: 0.9,
    color: palette.cap[1],
  });
  for (let side = 0; side < 4; side++) {
    shapes.moveTo(x, z, (side * Math.PI) / 2);
    shapes.box({
      at: [0.52, (deck + 0.6) / 2, 0.52],
      size: [0.2, deck + 0.6, 0.2],
      color: PALETTE.wood[1],
      brightness: 1.3,
    });
    for (const lean of [-0.5, 0.5]) {
      shapes.box({
        at: [0, deck * 0.52, 0.52],
        size: [0.1, 2.2, 0.1],
        turn: [0, 0, lean],
        color: PALETTE.wood[2],
        brightness: 1.3,
      });
    }
    shapes.box({
      at: [0, deck + 0.3, 0.86],
      size: [1.84, 0.5, 0.12],
      color: PALETTE.wood[0],
      brightness: 1.5,
    });
  }
  shapes
    .moveTo(x, z)
    .box({ at: [0, deck, 0], size: [1.8, 0.14, 1.8], color: PALETTE.wood[1], brightness: 0.8 });
  shapes.prism(5, { at: [0, deck + 1.5, 0], size: [0.12, 3, 0.12], color: PALETTE.steel });
}
