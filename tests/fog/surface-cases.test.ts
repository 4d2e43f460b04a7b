import { ExploredMap, SightWorld } from 'duskward/fog';
import { BoxGeometry, IcosahedronGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { trianglesOf } from '../support/library/surface-oracle.js';

const at = (x, y, z) => ({ x, y, z });
const meshOf = (geometry, more = {}) => ({
  shape: 'mesh',
  positions: geometry.attributes.position.array,
  indices: geometry.index?.array,
  ...more,
});
/** A door 2 wide and 3 high, with its hinge at the origin. */
const DOOR = {
  shape: 'mesh',
  positions: [0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0],
  indices: [0, 1, 2, 0, 2, 3],
};
/** Flat ground with a ridge 2 high along x = 4. */
const RIDGE = {
  shape: 'terrain',
  heights: [0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0],
  columns: 5,
  cellSize: 2,
};

function worldOf(...blockers) {
  const world = new SightWorld();
  return [world, ...blockers.map((blocker) => world.add(blocker))];
}

/** Each corner, and some points of each edge. */
const seamsOf = (blocker) =>
  trianglesOf(blocker).flatMap((corners) =>
    corners.flatMap((a, corner) =>
      [0, 0.5, 1 / 3].map((share) =>
        at(...a.map((value, axis) => value + (corners[(corner + 1) % 3][axis] - value) * share)),
      ),
    ),
  );
const beyond = (eye, point) => at(2 * point.x - eye.x, 2 * point.y - eye.y, 2 * point.z - eye.z);

describe.each([
  [0, 0],
  [-37.3, 0.7],
  [1e6 + 0.1, 2],
  [-9e7, Math.PI / 4],
])('no line slips through a shared edge at %d, turned by %d', (x, angle) => {
  const place = { x, y: 0, z: -x, angle };
  const ball = meshOf(new IcosahedronGeometry(5, 2), place);
  const room = meshOf(new BoxGeometry(8, 4, 8, 4, 4, 4), place);
  const pieces = trianglesOf(room).map((corners) => ({ shape: 'mesh', positions: corners.flat() }));

  test.each([
    ['a ball', [ball], ball],
    ['a room', [room], room],
    ['a room with a blocker for each triangle', pieces, room],
  ])('of %s', (_, blockers, whole) => {
    const [world] = worldOf(...blockers);
    for (const eye of [at(x, 0, -x), at(x + 1, 1, 0.3 - x)]) {
      expect(seamsOf(whole).filter((seam) => world.isClear(eye, beyond(eye, seam)))).toEqual([]);
      expect(seamsOf(whole).filter((seam) => world.isClear(beyond(eye, seam), eye))).toEqual([]);
      expect(Math.max(...world.fillDistances(eye, 20, new Float32Array(720)))).toBeLessThan(8);
      const outline = world.outline(eye, 20);
      expect(outline.length).toBeGreaterThanOrEqual(8);
      expect(outline.filter((value, n) => Math.abs(value - (n % 2 ? -x : x)) > 6)).toEqual([]);
    }
  });

  test('of two tiles of terrain', () => {
    const tile = { shape: 'terrain', heights: [2, 2, 2, 2], columns: 2, cellSize: 0.3, originZ: 0 };
    const [world] = worldOf({ ...tile, originX: x }, { ...tile, originX: x + 0.3 });
    expect(world.isClear(at(x + 0.3, 1, -1), at(x + 0.3, 1, 1))).toBe(false);
    expect(world.isClear(at(x + 0.3, 3, 0.1), at(x + 0.3, 1, 0.1))).toBe(false);
  });
});

describe('a mesh', () => {
  const [south, north] = [at(1, 1, -3), at(1, 1, 3)];

  test('swings, moves and switches off as a door does, and is a copy', () => {
    const positions = [...DOOR.positions];
    const [world, id] = worldOf({ ...DOOR, positions });
    positions.fill(0);
    const steps = [
      [() => world.change(id, { angle: Math.PI / 2 }), true],
      [() => world.change(id, { x: 2, angle: Math.PI }), false],
      [() => world.change(id, { y: 1.5 }), true],
      [() => world.change(id, { y: 0 }), false],
      [() => world.setActive(id, false), true],
      [() => world.change(id, { active: true }), false],
      [() => world.change(id, { indices: [0, 2, 3] }), true],
      [() => world.move(id, 1.2, 0), false],
      [() => world.remove(id), true],
    ];
    for (const [change, isClear] of steps) {
      const { version } = world;
      change();
      expect([world.isClear(south, north), world.isClear(north, south)]).toEqual([
        isClear,
        isClear,
      ]);
      expect(world.version).toBeGreaterThan(version);
    }
  });

  test('has no padding and no inside, and does not block a line that ends on it or lies in it', () => {
    const [world] = worldOf(DOOR, meshOf(new BoxGeometry(2, 2, 2), { x: 20 }));
    expect(world.isClear(at(2.01, 1, -3), at(2.01, 1, 3))).toBe(true);
    expect(world.isClear(at(2, 1, -3), at(2, 1, 3))).toBe(false);
    expect(world.isClear(south, at(1, 1, 0))).toBe(true);
    expect(world.isClear(at(-1, 1, 0), at(3, 2, 0))).toBe(true);
    expect(world.isClear(at(20, 0, 0), at(20.5, 0, 0))).toBe(true);
    expect([...world.fillDistances(at(1, 1, 0), 5, new Float32Array(4))]).toEqual([5, 5, 5, 5]);
    expect(world.fillDistances(at(1, 3, -3), 5, new Float32Array(4))[1]).toBe(3);
  });

  test('passes over triangles with no area, and may have none at all', () => {
    const needle = [1, 0, 0, 1, 1, 0, 1, 3, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0];
    const [world, id] = worldOf(
      { shape: 'mesh', positions: needle },
      { shape: 'mesh', positions: [] },
    );
    expect(world.isClear(south, north)).toBe(true);
    expect(world.isClear(at(-1, 0, 0), at(1, 0, 0))).toBe(true);
    expect([...world.fillDistances(at(0, 0, 0), 5, new Float32Array(4))]).toEqual([5, 5, 5, 5]);
    expect(world.seesBlocker(south, id, 9)).toBe(false);
  });

  test('may repeat one triangle, or have triangles of every size', () => {
    const between = seededRange(1);
    const sizes = Array.from({ length: 3000 }, (_, n) => (n % 2 ? 1 : 10 ** between(-6, 8)));
    const positions = sizes.flatMap((size) => [0, 0, size, size, 0, size, 0, size, size]);
    const [world] = worldOf({ shape: 'mesh', positions });
    const nearest = Math.min(...sizes.filter((size) => size > 0.5));
    expect(world.raycast(at(0.25, 0.25, 0), at(0.25, 0.25, 1e9)).distance).toBeCloseTo(nearest, 6);
  });

  test('stops exploring, but the floor above does not', () => {
    const wall = meshOf(new BoxGeometry(0.2, 3, 40), { x: 15, y: 1.5, z: 10 });
    const [world] = worldOf(wall, { ...wall, x: 5, y: 4.5 });
    const map = new ExploredMap({ world, width: 30, depth: 20, senseClear: 0, senseOuter: 0 });
    map.look(at(10, 1, 10));
    expect([map.at(3, 10), map.at(14, 10), map.at(16.5, 10)]).toEqual([255, 255, 0]);
  });
});

describe('a terrain', () => {
  test('splits each cell from its (x, z + 1) corner to its (x + 1, z) corner', () => {
    const [world] = worldOf({ shape: 'terrain', heights: [4, 0, 0, 4], columns: 2, cellSize: 1 });
    expect(world.raycast(at(0.5, 9, 0.5), at(0.5, -9, 0.5)).distance).toBeCloseTo(9, 6);
  });

  test('blocks a line that meets only the fold in the middle of a cell', () => {
    const [world] = worldOf({ shape: 'terrain', heights: [0, 1, 1, 0], columns: 2, cellSize: 1 });
    expect(world.isClear(at(-1, 0.99, -1), at(2, 0.99, 2))).toBe(false);
    expect(world.isClear(at(-1, 1.01, -1), at(2, 1.01, 2))).toBe(true);
  });

  test('is solid all the way down, and blinds an eye in it', () => {
    const [world, id] = worldOf(RIDGE);
    expect(world.raycast(at(-3, -500, 1), at(3, -500, 1)).distance).toBeCloseTo(3, 6);
    const eye = at(4, 1, 1);
    expect(world.raycast(eye, at(4, 9, 1))).toEqual({ id, distance: 0 });
    expect([...world.fillDistances(eye, 5, new Float32Array(3))]).toEqual([0, 0, 0]);
    expect(world.outline(eye, 5)).toEqual([]);
    expect(world.seesBlocker(eye, id, 0)).toBe(true);
  });

  test('does not block a line that ends on it or lies along it, but does one that grazes it', () => {
    const [world] = worldOf(RIDGE);
    expect(world.isClear(at(0.3, 1, 1), at(3.1, 1.1, 2.7))).toBe(true);
    expect(world.isClear(at(0.3, 0, 1), at(1.7, 0, 3))).toBe(true);
    expect(world.isClear(at(3, 1, 1), at(3, 1, 1))).toBe(true);
    expect(world.isClear(at(1, 2, 1), at(7, 2, 1))).toBe(false);
    expect(world.isClear(at(1, 2.001, 1), at(7, 2.001, 1))).toBe(true);
    const raysFrom = (eye) => [...world.fillDistances(eye, 5, new Float32Array(2))];
    expect(raysFrom(at(1, 2, 1))).toEqual([3, 5]);
    expect(raysFrom(at(1, 0, 1))).toEqual([1, 5]);
    expect(raysFrom(at(3, 1, 1))).toEqual([expect.closeTo(0, 6), 5]);
  });
});

test.each([
  ['positions', DOOR, { positions: 'abc' }],
  ['positions[4]', DOOR, { positions: DOOR.positions.with(4, NaN) }],
  ['positions[0]', DOOR, { positions: Float32Array.from(DOOR.positions.with(0, Infinity)) }],
  ['positions[2]', DOOR, { positions: DOOR.positions.with(2, '0') }],
  ['positions.length', DOOR, { positions: DOOR.positions.slice(1) }],
  ['positions.length', { shape: 'mesh', positions: [] }, { positions: DOOR.positions }],
  ['positions.length', DOOR, { positions: { length: 9 * 2 ** 23 + 9 } }],
  ['indices', DOOR, { indices: null }],
  ['indices[2]', DOOR, { indices: [0, 1, 4] }],
  ['indices[0]', DOOR, { indices: [-1, 1, 2] }],
  ['indices[1]', DOOR, { indices: [0, 0.5, 2] }],
  ['indices.length', DOOR, { indices: [0, 1] }],
  ['indices.length', DOOR, { indices: { length: 3 * 2 ** 23 + 3 } }],
  ['angle', DOOR, { angle: NaN }],
  ['y', DOOR, { y: 1e9 }],
  ['heights', RIDGE, { heights: 5 }],
  ['heights[3]', RIDGE, { heights: RIDGE.heights.with(3, NaN) }],
  ['heights.length', RIDGE, { heights: RIDGE.heights.slice(1) }],
  ['heights.length', RIDGE, { columns: 15 }],
  ['heights.length', RIDGE, { heights: { length: 5 * 2 ** 23 } }],
  ['columns', RIDGE, { columns: 1 }],
  ['columns', RIDGE, { columns: 2.5 }],
  ['cellSize', RIDGE, { cellSize: 0 }],
  ['cellSize', RIDGE, { cellSize: 1e9 }],
  ['originZ', RIDGE, { originZ: Infinity }],
])('a bad %s is named, and nothing changes (%#)', (name, good, bad) => {
  const [world, id] = worldOf(good);
  const state = () => [world.version, world.outline(at(1, 1, -1), 9)];
  const before = state();
  expect(() => world.add({ ...good, ...bad })).toThrow(`${name} must be`);
  expect(() => world.change(id, bad)).toThrow(`${name} must be`);
  expect(state()).toEqual(before);
});
