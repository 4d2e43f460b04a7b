import { type Blocker, SightWorld } from 'duskward/fog';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RADIUS, scatteredScene } from '../../src/lab/scenes/seeded.js';
import { outlineFaults, pointsOf } from '../support/library/outline-faults.js';
import { afterEachChange } from '../support/library/sight-property.js';
import { sized } from '../support/sweeps.js';

const eye = { x: 0, y: 1, z: 0 };
const tall = { minY: 0, maxY: 3 };
const wall = (x1: number, z1: number, x2: number, z2: number): Blocker => {
  return { shape: 'wall', x1, z1, x2, z2, thickness: 0, ...tall };
};
const pillar = (x: number, z: number, radius: number): Blocker => {
  return { shape: 'circle', x, z, radius, ...tall };
};
const tile = (x: number, z: number): Blocker => {
  return { shape: 'box', x, z, halfX: 0.5, halfZ: 0.5, ...tall };
};
const room = [wall(4, -3, 4, 3), wall(4, 3, -4, 3), wall(-4, 3, -4, -3), wall(-4, -3, 4, -3)];

function worldOf(blockers: Blocker[], padding = 0): SightWorld {
  const world = new SightWorld({ padding });
  for (const blocker of blockers) world.add(blocker);
  return world;
}

const rounded = (outline: number[]) => outline.map((value) => Number(value.toFixed(6)) + 0);
const cornersOf = (world: SightWorld) => pointsOf(rounded(world.outline(eye, 10)));

describe('corners', () => {
  test('a closed room gives its four corners in order of angle, moved in by the padding', () => {
    expect(rounded(worldOf(room).outline(eye, 10))).toEqual([4, 3, -4, 3, -4, -3, 4, -3]);
    expect(rounded(worldOf(room, 1).outline(eye, 10))).toEqual([3, 2, -3, 2, -3, -2, 3, -2]);
  });

  test('a room of tiles has no points along its sides', () => {
    const tiles = [-2, -1, 0, 1, 2].flatMap((at) => [
      tile(at, 2),
      tile(at, -2),
      tile(2, at),
      tile(-2, at),
    ]);
    expect(cornersOf(worldOf(tiles, 0.08))).toHaveLength(4);
  });

  test('a shadow runs from the end of a wall to the range', () => {
    const corners = cornersOf(worldOf([wall(4, -3, 4, 3)]));
    expect(corners.slice(0, 2)).toEqual(pointsOf([4, 3, 8, 6]));
    expect(corners.slice(-2)).toEqual(pointsOf([8, -6, 4, -3]));
  });

  test.each<[string, Blocker[], number[]]>([
    ['two walls cross', [wall(1, 5, 5, 1), wall(3, 0, 3, 6)], [3, 3]],
    ['a wall leaves the range', [wall(6, -20, 6, 20)], [6, 8]],
    ['a wall enters a pillar', [wall(4, -9, 4, 9), pillar(8, 0, 5)], [4, 3]],
    ['two pillars overlap', [pillar(3, 9, 5), pillar(-3, 9, 5)], [0, 5]],
    ['sight grazes a pillar', [pillar(5, 0, 3)], [3.2, 2.4]],
  ])('there is a corner where %s', (_, blockers, [x, z]) => {
    expect(cornersOf(worldOf(blockers))).toContainEqual({ x, z });
  });
});

test.each([0.05, 1, 14, 3000])('open ground gives a circle of radius %d', (radius) => {
  const points = pointsOf(new SightWorld().outline(eye, radius));
  expect(points.length).toBeGreaterThan(10);
  for (const [at, { x, z }] of points.entries()) {
    const next = points[(at + 1) % points.length];
    expect(Math.hypot(x, z)).toBeCloseTo(radius, 6);
    expect(radius - Math.hypot(x + next.x, z + next.z) / 2).toBeLessThan(0.02);
  }
});

test.each([
  ['inactive', { active: false }],
  ['seen through', { stopsSight: false }],
  ['below the eye', { maxY: 0.9 }],
  ['above the eye', { minY: 1.1 }],
  ['smoke that is all close by', { seeThroughWithin: 5 }],
])('a blocker that is %s casts no shadow', (_, traits) => {
  const open = new SightWorld().outline(eye, 10);
  expect(worldOf([{ ...pillar(3, 0, 1), ...traits }]).outline(eye, 10)).toEqual(open);
});

test('an eye inside a blocker, or with no range, lights nothing', () => {
  expect(worldOf([pillar(0.2, 0, 1)]).outline(eye, 10, [1, 2])).toEqual([]);
  expect(worldOf([tile(0, 0)]).outline(eye, 10)).toEqual([]);
  expect(worldOf([]).outline(eye, 0, [1, 2])).toEqual([]);
  expect(worldOf([]).outline(eye, -1)).toEqual([]);
});

test.each<[string, Blocker[]]>([
  ['an eye on a face', [tile(0.5, 0)]],
  ['an eye on a corner', [tile(0.5, 0.5)]],
  ['an eye on a pillar', [pillar(0, 2, 2)]],
  ['an eye in line with a wall', [wall(1, 0, 5, 0), wall(0, 1, 0, 5), wall(-1, -1, -4, -4)]],
  ['an eye deep in smoke', [{ ...pillar(0, 0, 5), seeThroughWithin: 2 }]],
  ['an eye at the edge of smoke', [{ ...pillar(2, 1, 3), seeThroughWithin: 2 }]],
  ['a square of smoke', [{ ...tile(1.6, 1), seeThroughWithin: 1.5 }]],
  ['the same blocker twice', [pillar(3, 0, 1), pillar(3, 0, 1), tile(0, 3), tile(0, 3)]],
  ['a pillar that touches a face from within', [tile(0, 3), pillar(0, 3, 0.5)]],
  ['a wall that touches the range', [wall(-5, 10, 5, 10)]],
  ['a pillar of no width', [pillar(3, 1, 0)]],
  ['a huge pillar', [pillar(0, 100_003, 100_000)]],
])('%s matches the oracle', (_, blockers) => {
  expect(outlineFaults(worldOf(blockers), blockers, eye, 10, 360)).toEqual([]);
});

test('it refills the array that it is given, and no earlier call shows', () => {
  const world = worldOf([...room, pillar(2, 1, 0.5)]);
  const fresh = world.outline(eye, 10);
  const out = world.outline({ x: 50, y: 1, z: 0 }, 40);
  expect(world.outline(eye, 10, out)).toBe(out);
  expect(out).toEqual(fresh);
});

test.each<[string, unknown[]]>([
  ['eye', [undefined, 1]],
  ['eye.z', [{ ...eye, z: NaN }, 1]],
  ['radius', [eye, NaN]],
  ['radius', [eye, Infinity]],
  ['radius', [eye, '3']],
  ['out', [eye, 1, new Float32Array(8)]],
])('a bad %s is named (%#)', (name, values) => {
  const call = () => worldOf(room).outline(...(values as Parameters<SightWorld['outline']>));
  expect(call).toThrow(new RegExp(`^${name} must be .*, got `));
});

test.each(sized([1], [1, 2, 3, 4, 5]))(
  'it matches the oracle as blockers change, seed %d',
  (seed) => {
    const property = afterEachChange((world, blockers, { from, radius }) => {
      expect(outlineFaults(world, blockers, from, Math.min(radius, 40), 24)).toEqual([]);
    });
    expect(fc.defaultReportMessage(fc.check(property, { seed, numRuns: 15 }))).toBe(undefined);
  },
);

test('it matches the oracle among hundreds of overlapping blockers', () => {
  const { blockers, lines } = scatteredScene(400, 300);
  const world = worldOf(blockers, 0.08);
  for (const { from } of lines.slice(0, 6)) {
    expect(outlineFaults(world, blockers, from, RADIUS)).toEqual([]);
  }
});
