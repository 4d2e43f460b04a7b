// Shorthand for laying out stages.
import type { Fixture, Floor, Point, Rectangle, Solid, SolidKind } from '../../world/level.js';

/** The vertical span of each kind. The eye is at 1.18: low things and arches let it through. */
const SPANS: Record<SolidKind, [minY: number, maxY: number]> = {
  wall: [0, 3],
  lowWall: [0, 0.85],
  arch: [2.6, 3.6],
  gate: [0, 2.6],
  hedge: [0, 2.2],
  crates: [0, 2],
  table: [0, 0.8],
  pillar: [0, 3],
  tower: [0, 4],
  well: [0, 0.85],
  statue: [0, 3],
  tree: [0, 3],
  barrel: [0, 0.95],
  brazier: [0, 0.95],
  rock: [0, 2.2],
  rubble: [0, 1.8],
  cracked: [0, 2.2],
  ore: [0, 2.2],
  bars: [0, 2.2],
  grate: [0, 2.2],
  deepWater: [0, 0.05],
  barricade: [0, 1.9],
  machine: [0, 2.6],
  forge: [0, 2.2],
  ledge: [0, 0.4],
  watchtower: [0, 5],
  shelves: [0, 2.3],
  piston: [0, 2.8],
  tomb: [0, 0.9],
  crystal: [0, 1.9],
  cart: [0, 0.95],
  ballista: [0, 0.95],
  slab: [0, 3],
  fixture: [0, 0.6],
};

export const SEEN_THROUGH = { stopsSight: false, stopsExploration: false };
const TRAITS: Partial<
  Record<SolidKind, Pick<Solid, 'active' | 'blows' | 'stopsSight' | 'stopsExploration'>>
> = {
  rubble: { blows: 2 },
  cracked: { blows: 4 },
  ore: { blows: 3 },
  // It has to be built first.
  barricade: { blows: 3, active: false },
  bars: SEEN_THROUGH,
  grate: SEEN_THROUGH,
  ledge: SEEN_THROUGH,
  watchtower: SEEN_THROUGH,
  // Its works hide whoever is behind it, but the ground shows through its openings.
  machine: { stopsExploration: false },
};

export const NORTH: Point = { x: 0, z: -1 };
export const SOUTH: Point = { x: 0, z: 1 };
export const EAST: Point = { x: 1, z: 0 };
export const WEST: Point = { x: -1, z: 0 };

export const at = (x: number, z: number): Point => ({ x, z });

export function line(kind: SolidKind, from: Point, to: Point, thickness = 1) {
  const [minY, maxY] = SPANS[kind];
  const ends = { x1: from.x, z1: from.z, x2: to.x, z2: to.z };
  return { kind, shape: 'wall', ...ends, thickness, minY, maxY, ...TRAITS[kind] } satisfies Solid;
}

/** Fills a rectangle, running along its longer side. */
export function block(kind: SolidKind, minX: number, minZ: number, maxX: number, maxZ: number) {
  const [x, z] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
  return maxX - minX >= maxZ - minZ
    ? line(kind, at(minX, z), at(maxX, z), maxZ - minZ)
    : line(kind, at(x, minZ), at(x, maxZ), maxX - minX);
}

export function round(kind: SolidKind, x: number, z: number, radius: number): Solid {
  const [minY, maxY] = SPANS[kind];
  return { kind, shape: 'circle', x, z, radius, minY, maxY, ...TRAITS[kind] };
}

export const brazier = (x: number, z: number) => round('brazier', x, z, 0.45);
export const barrel = (x: number, z: number) => round('barrel', x, z, 0.45);

/** What the hero bumps into of each fixture. A barricade's site is only a mark on the ground. */
export function bodiesOf(fixtures: Fixture[]): Solid[] {
  return fixtures
    .filter(({ kind }) => kind !== 'site')
    .map(({ kind, x, z }) =>
      round('fixture', x, z, kind === 'stairs' || kind === 'beacon' ? 1.3 : 0.55),
    );
}

/** A gate under its arch. */
export function gateway(group: string, minX: number, minZ: number, maxX: number, maxZ: number) {
  const gate = { ...block('gate', minX, minZ, maxX, maxZ), thickness: 0.4, group };
  return [gate, block('arch', minX, minZ, maxX, maxZ)];
}

export function area(minX: number, minZ: number, maxX: number, maxZ: number): Rectangle {
  return { minX, minZ, maxX, maxZ };
}

export function floor(kind: Floor['kind'], minX: number, minZ: number, maxX: number, maxZ: number) {
  return { kind, minX, minZ, maxX, maxZ };
}
