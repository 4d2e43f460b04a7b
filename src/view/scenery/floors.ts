// Ground, paving and what grows or lies on them. Layers are a few millimetres apart.
import { Color } from 'three';
import type { Floor } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import { rectangle, type Triple } from '../shapes.js';
import { layMosaic } from './landmarks.js';
import { MARGIN, patchAt, type SceneryBuilder } from './scenery-builder.js';
import { flood } from './water.js';

const GROUND_Y = -0.03;
const PAVING_Y = -0.015;

/** Grass and dirt have wandering borders. */
function softFloorAt(builder: SceneryBuilder, x: number, z: number): Floor['kind'] {
  if (builder.scenery.isUnderground || builder.roomAt({ x, z }) < 1) return builder.floorAt(x, z);
  return builder.floorAt(x + patchAt(x, z, 2.3) * 1.5, z + patchAt(z, x, 2.9) * 1.5);
}

function groundColor(builder: SceneryBuilder, x: number, z: number): Color {
  const kind = softFloorAt(builder, x, z);
  const patch = patchAt(x, z, 5.3);
  if (kind === 'path')
    return new Color(builder.palette.dirt[0]).lerp(new Color(builder.palette.dirt[1]), 0.5 + patch);
  if (kind === 'cave')
    return new Color(PALETTE.cave[0]).lerp(new Color(PALETTE.cave[1]), 0.5 + patch);
  if (builder.scenery.isUnderground || (builder.scenery.theme === 'gilt' && kind !== 'grass'))
    return new Color(builder.palette.grout);
  if (kind !== 'grass') {
    return new Color(builder.palette.grout).lerp(
      new Color(builder.palette.grass[0]),
      Math.max(0, patch * 1.6),
    );
  }
  const other = new Color(builder.palette.grass[patch > 0 ? 1 : 2]);
  return new Color(builder.palette.grass[0]).lerp(other, Math.min(1, Math.abs(patch) * 2));
}

/** Each corner has its own colour, so that grass runs softly into a path. */
function layGround(builder: SceneryBuilder): void {
  const { shapes, random, scenery } = builder;
  const { minX, minZ, maxX, maxZ } = builder.area(scenery.isUnderground ? -1 : MARGIN);
  const cornersAt = (z: number) =>
    Array.from({ length: maxX - minX + 1 }, (_, column) => {
      const x = minX + column;
      const at: Triple = [x + patchAt(x, z, 0.73) * 0.5, GROUND_Y, z + patchAt(z, x, 0.61) * 0.5];
      return { at, color: groundColor(builder, x, z) };
    });
  for (let z = minZ, north = cornersAt(z); z < maxZ; z++) {
    const south = cornersAt(z + 1);
    for (let west = 0, east = 1; east < north.length; west++, east++) {
      shapes.blend([north[west], south[west], south[east]], random.between(0.95, 1.05));
      shapes.blend([north[west], south[east], north[east]], random.between(0.95, 1.05));
    }
    north = south;
  }
}

/** A slab with worn corners, now and then split by a crack. */
export function laySlab(
  builder: SceneryBuilder,
  outline: Triple[],
  color: number,
  wear: number,
): void {
  const { shapes, random, palette } = builder;
  const toward = (from: Triple, to: Triple, share: number): Triple => [
    from[0] + (to[0] - from[0]) * share,
    from[1],
    from[2] + (to[2] - from[2]) * share,
  ];
  const worn = outline.flatMap((point, index): Triple[] => {
    if (!random.chance(wear))
      return [[point[0] + random.spread(0.02), point[1], point[2] + random.spread(0.02)]];
    const neighbours = [outline[(index + 3) % 4], outline[(index + 1) % 4]];
    return neighbours.map((neighbour) => toward(point, neighbour, random.between(0.07, 0.22)));
  });
  shapes.polygon(worn, color, random.between(0.92, 1.08));
  if (!random.chance(wear * 0.3)) return;
  const [x, , z] = toward(outline[0], outline[3], random.between(0.25, 0.7));
  const tip: Triple = [x + random.spread(0.3), PAVING_Y / 2, z + random.between(0.4, 0.75)];
  shapes.polygon([[x, PAVING_Y / 2, z], tip, [x + 0.07, PAVING_Y / 2, z]], palette.grout);
}

const PAVINGS = {
  flagstones: { rowDepth: 1, lengths: [0.9, 1.7], gap: 0.035, wear: 0.4 },
  tiles: { rowDepth: 1, lengths: [1, 1], gap: 0.02, wear: 0.1 },
  planks: { rowDepth: 0.5, lengths: [1.6, 3], gap: 0.02, wear: 0 },
};

function pave(builder: SceneryBuilder, floor: Floor, kind: keyof typeof PAVINGS): void {
  const { random, palette } = builder;
  const { rowDepth, lengths, gap, wear } = PAVINGS[kind];
  const { minX, minZ, maxX, maxZ } = builder.crop(floor);
  for (let z = minZ; z < maxZ; z += rowDepth) {
    for (let x = minX, end = x; x < maxX; x = end) {
      end = x + random.between(lengths[0], lengths[1]);
      if (maxX - end < 0.5) end = maxX;
      const [middleX, middleZ] = [(x + end) / 2, z + rowDepth / 2];
      const over = builder.floorAt(middleX, middleZ);
      const isOvergrown =
        kind === 'flagstones' && softFloorAt(builder, middleX, middleZ) === 'grass';
      const isMissing = random.chance(wear * 0.7) && patchAt(middleX, middleZ, 5.3) > 0.3;
      if (
        (over !== kind && over !== 'carpet' && over !== 'mosaic' && over !== 'water') ||
        isOvergrown ||
        isMissing
      )
        continue;
      if (
        builder.ground.terraceAt(x + 0.01, middleZ) &&
        builder.ground.terraceAt(end - 0.01, middleZ)
      )
        continue;
      const color =
        kind === 'tiles'
          ? palette.tiles[(x + z) & 1]
          : random.pick(kind === 'planks' ? PALETTE.planks : palette[kind]);
      // Where two pavings overlap by part of a slab, the later one lies on top.
      const y = PAVING_Y + Math.min(builder.scenery.floors.indexOf(floor), 40) * 2e-4;
      laySlab(builder, rectangle(x + gap, z + gap, end - gap, z + rowDepth - gap, y), color, wear);
    }
  }
}

/** In unit squares, so that baked light can vary across it. */
function layCarpet(
  { shapes, random, palette }: SceneryBuilder,
  { minX, minZ, maxX, maxZ }: Floor,
): void {
  for (let z = minZ; z < maxZ; z++) {
    for (let x = minX; x < maxX; x++) {
      shapes.polygon(rectangle(x, z, x + 1, z + 1, -0.005), PALETTE.gold, 0.55);
      const [west, north] = [Math.max(x, minX + 0.14), Math.max(z, minZ + 0.14)];
      const [east, south] = [Math.min(x + 1, maxX - 0.14), Math.min(z + 1, maxZ - 0.14)];
      shapes.polygon(
        rectangle(west, north, east, south, -0.003),
        palette.carpet,
        random.between(0.94, 1.06),
      );
      if (x === minX || z === minZ || (x + z) % 2 !== 0) continue;
      shapes.prism(4, {
        at: [x, 0, z],
        size: [0.7, 0.002, 0.7],
        color: PALETTE.gold,
        brightness: 0.45,
      });
    }
  }
}

function plantTuft({ shapes, random, palette }: SceneryBuilder, x: number, z: number): void {
  const color = random.pick(palette.blades);
  for (let blade = -1; blade <= 1; blade++) {
    const foot = x + blade * 0.09;
    const tip: Triple = [
      foot + blade * 0.13 + random.spread(0.06),
      random.between(0.25, 0.5),
      z - 0.15,
    ];
    shapes.polygon([[foot - 0.06, GROUND_Y, z], [foot + 0.06, GROUND_Y, z], tip], color, 1.15);
  }
  if (!random.chance(0.09)) return;
  shapes.prism(4, {
    at: [x, 0.4, z - 0.1],
    size: [0.2, 0.06, 0.2],
    color: random.pick(palette.flowers),
  });
}

function pourPuddle({ shapes, random, palette }: SceneryBuilder, x: number, z: number): void {
  const size = random.between(0.5, 1);
  const reaches = Array.from({ length: 10 }, () => size * random.between(0.8, 1.05));
  const outline = (extra: number, y: number) =>
    reaches.map((reach, index): Triple => {
      const angle = (index / reaches.length) * 2 * Math.PI;
      return [
        x + Math.cos(angle) * (reach * 1.35 + extra),
        y,
        z - Math.sin(angle) * (reach * 0.8 + extra),
      ];
    });
  shapes
    .polygon(outline(0.09, -0.006), palette.grout, 1.2)
    .polygon(outline(0, -0.004), palette.puddle);
  shapes.polygon(
    rectangle(x - size * 0.5, z - 0.2, x + size * 0.2, z - 0.14, 0),
    PALETTE.steel,
    0.6,
  );
  shapes.polygon(rectangle(x - size * 0.1, z, x + size * 0.45, z + 0.05, 0), PALETTE.steel, 0.5);
}

function scatter(builder: SceneryBuilder): void {
  const { shapes, random, scenery, palette } = builder;
  const growth = scenery.theme === 'frost' ? 0.25 : 1;
  for (const { x, z } of builder.scatter(1.3)) {
    const kind = softFloorAt(builder, x, z);
    const room = builder.roomAt({ x, z });
    const isOutdoors = scenery.theme !== 'gilt' && (kind === 'flagstones' || kind === 'path');
    if (room < 0.05 || kind === 'carpet' || kind === 'planks' || kind === 'water') continue;
    if (builder.ground.terraceAt(x, z)) continue;
    const isLush = !scenery.isUnderground && (patchAt(x, z, 5.3) > 0.25 || room < 0.5);
    if (random.chance((kind === 'grass' ? 0.6 : Number(isLush && isOutdoors) * 0.5) * growth))
      plantTuft(builder, x, z);
    else if (isOutdoors && room > 2 && random.chance(0.012)) pourPuddle(builder, x, z);
    else if (random.chance(room < 0.9 || kind === 'path' || kind === 'cave' ? 0.14 : 0.015)) {
      const size = random.between(0.14, 0.36);
      const turn: Triple = [0, random.spread(3), 0];
      const color = random.pick(palette.cap);
      shapes.box({
        at: [x, size / 5, z],
        size: [size * 1.3, size / 2, size],
        turn,
        taper: 0.65,
        color,
        brightness: 0.7,
      });
    }
  }
}

export function buildFloors(builder: SceneryBuilder): void {
  builder.shapes.moveTo(0, 0);
  layGround(builder);
  for (const floor of builder.scenery.floors) {
    if (floor.kind === 'carpet') layCarpet(builder, builder.crop(floor));
    else if (floor.kind === 'mosaic') layMosaic(builder, floor);
    else if (floor.kind === 'water') flood(builder, floor);
    else if (floor.kind in PAVINGS) pave(builder, floor, floor.kind as keyof typeof PAVINGS);
  }
  scatter(builder);
}
