// Seeded scenes, shared by the lab, the tests and the benchmarks.
import type { Blocker } from 'duskward/fog';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const EYE_HEIGHT = 1.18;
export const RADIUS = 14;
export const PADDING = 0.08;

type Between = (low: number, high: number) => number;

export function seededRange(seed: number): Between {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low, high) => low + (high - low) * uniformFloat64(generator);
}

function randomSpan(between: Between) {
  const pick = between(0, 1);
  if (pick < 0.7) return { minY: 0, maxY: 3 };
  return pick < 0.9 ? { minY: 0, maxY: 0.8 } : { minY: 2.2, maxY: 3 };
}

/** Half circles, a quarter rotated boxes, a quarter thin walls; 5% inactive. */
export function randomBlocker(between: Between, x: number, z: number): Blocker {
  const common = { ...randomSpan(between), active: between(0, 1) >= 0.05 };
  const pick = between(0, 1);
  const angle = between(0, 2 * Math.PI);
  if (pick < 0.5) return { shape: 'circle', x, z, radius: between(0.3, 0.8), ...common };
  if (pick < 0.75) {
    const halves = { halfX: between(0.3, 1), halfZ: between(0.3, 1) };
    return { shape: 'box', x, z, ...halves, angle, ...common };
  }
  const half = between(1, 2.5);
  const [alongX, alongZ] = [half * Math.cos(angle), half * Math.sin(angle)];
  const ends = { x1: x - alongX, z1: z - alongZ, x2: x + alongX, z2: z + alongZ };
  return { shape: 'wall', ...ends, thickness: 0.2, ...common };
}

/** `count` blockers, about `nearby` of them within the radius of an eye, and 1,024 sight lines. */
export function scatteredScene(count: number, nearby = 60, seed = 1) {
  const between = seededRange(seed);
  const side = Math.sqrt((count * Math.PI * RADIUS ** 2) / nearby);
  const blockers = Array.from({ length: count }, () =>
    randomBlocker(between, between(0, side), between(0, side)),
  );
  const lines = Array.from({ length: 1024 }, () => {
    const [x, z] = [between(RADIUS, side - RADIUS), between(RADIUS, side - RADIUS)];
    const [angle, length] = [between(0, 2 * Math.PI), between(2, RADIUS)];
    return {
      from: { x, y: EYE_HEIGHT, z },
      to: { x: x + length * Math.cos(angle), y: EYE_HEIGHT, z: z + length * Math.sin(angle) },
    };
  });
  return { side, blockers, lines };
}

/** Two rows of pillars along X, either side of z = 0. */
export function colonnade(): Blocker[] {
  return Array.from({ length: 26 }, (_, index) => ({
    shape: 'circle',
    x: (index >> 1) * 3 - 18,
    z: index % 2 ? 3 : -3,
    radius: 0.5,
    minY: 0,
    maxY: 3,
  }));
}

/** A square of unit cells, 15% of them blocked, with a blocker on each of those. */
export function rubbleField(side: number) {
  const between = seededRange(1);
  const blocked = Uint8Array.from({ length: side * side }, () => Number(between(0, 1) < 0.15));
  const blockers: Blocker[] = [];
  blocked.forEach((isBlocked, cell) => {
    const centre = { x: (cell % side) + 0.5, z: Math.floor(cell / side) + 0.5 };
    if (isBlocked)
      blockers.push({ shape: 'box', ...centre, halfX: 0.5, halfZ: 0.5, minY: 0, maxY: 3 });
  });
  return { blocked, blockers };
}

/** Walls that leave exactly one way between any two of `rooms` × `rooms` rooms, `size` wide. */
export function mazeWalls(rooms: number, size: number): Blocker[] {
  const between = seededRange(3);
  const wall = (x1: number, z1: number, x2: number, z2: number): Blocker => ({
    shape: 'wall',
    x1: x1 * size,
    z1: z1 * size,
    x2: x2 * size,
    z2: z2 * size,
    thickness: 0.6,
    minY: 0,
    maxY: 2.4,
  });
  const walls = [
    wall(0, 0, rooms, 0),
    wall(0, rooms, rooms, rooms),
    wall(0, 0, 0, rooms),
    wall(rooms, 0, rooms, rooms),
  ];
  // Each run of rooms along a row has one door to the row before it.
  for (let row = 1; row < rooms; row++) {
    for (let start = 0, end = 0; start < rooms; start = end) {
      end = Math.min(rooms, start + Math.floor(between(1, 4)));
      const door = Math.floor(between(start, end));
      if (door > start) walls.push(wall(start, row, door, row));
      if (door + 1 < end) walls.push(wall(door + 1, row, end, row));
      if (end < rooms) walls.push(wall(end, row, end, row + 1));
    }
  }
  return walls;
}
