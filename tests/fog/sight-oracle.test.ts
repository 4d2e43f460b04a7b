import { SightWorld } from 'duskward/fog';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstHit, rayLength } from '../support/library/sight-oracle.js';
import { sightMatchesOracle } from '../support/library/sight-property.js';
import { PADDING, RADIUS, scatteredScene } from '../../src/lab/scenes/seeded.js';
import { sized } from '../support/sweeps.js';

test.each(sized([1], [1, 2, 3]))(
  'sight matches the oracle while blockers change, seed %d',
  (seed) => {
    expect(fc.defaultReportMessage(fc.check(sightMatchesOracle, { seed, numRuns: 40 }))).toBe(
      undefined,
    );
  },
);

test('a scene large enough to regrow the index matches the oracle, also once thinned', () => {
  const { blockers, lines } = scatteredScene(1500);
  const world = new SightWorld();
  const ids = blockers.map((blocker) => world.add(blocker));
  const compare = (present) => {
    for (const { from, to } of lines.slice(0, 150)) {
      const isClear = firstHit(present, from, to, PADDING) === Infinity;
      expect(world.perceive(from, to, RADIUS).visible).toBe(isClear);
    }
    for (const { from } of lines.slice(0, 8)) {
      world.fillDistances(from, RADIUS, new Float32Array(48)).forEach((length, ray) => {
        const angle = (2 * Math.PI * ray) / 48;
        expect(length).toBeCloseTo(rayLength(present, from, angle, RADIUS, PADDING), 4);
      });
    }
  };
  compare(blockers);
  for (const id of ids.slice(700)) world.remove(id);
  compare(blockers.slice(0, 700));
});

test.each([1e-3, 0.01, 16, 1000])('the answers and the work are the same at scale %d', (scale) => {
  const { blockers, lines } = scatteredScene(1500);
  const resultsAt = (unit) => {
    const scaled = (thing) =>
      Object.fromEntries(
        Object.entries(thing).map(([field, value]) => [
          field,
          typeof value === 'number' && field !== 'angle' ? value * unit : value,
        ]),
      );
    const world = new SightWorld({ padding: PADDING * unit });
    for (const blocker of blockers) world.add(scaled(blocker));
    return {
      hits: lines.map(({ from, to }) => world.raycast(scaled(from), scaled(to))?.id),
      gathered: world.grid.gather(scaled({ minX: 40, minZ: 40, maxX: 68, maxZ: 68 })),
    };
  };
  const [usual, scaled] = [resultsAt(1), resultsAt(scale)];
  expect(scaled.hits).toEqual(usual.hits);
  expect(scaled.gathered).toBeLessThan(1.2 * usual.gathered);
});

test('a pool of tiny blockers is found wherever each is moved, even where cells wrap round', () => {
  const world = new SightWorld({ padding: 0 });
  const pebble = { shape: 'circle', x: 0, z: 0, radius: 1e-3, minY: 0, maxY: 2 };
  const ids = Array.from({ length: 200 }, () => world.add(pebble));
  const wrap = 2 ** 31 / world.grid.cellsPerUnit[0];
  const placeOf = (index) => [wrap, -wrap, 5][index % 3] + (index - 100) * 1e-3;
  for (const [index, id] of ids.entries()) {
    const [x, z] = [placeOf(index), placeOf(index)];
    world.move(id, x, z);
    const [from, to] = [-0.02, 0.02].map((step) => ({ x: x + step, y: 1, z: z - step }));
    expect(world.raycast(from, to)?.id).toBe(id);
    expect(world.fillDistances(from, 0.05, new Float32Array(8))[7]).toBeCloseTo(0.0273, 4);
  }
  expect(world.isClear({ x: -1, y: 1, z: 0 }, { x: 1, y: 1, z: 0 })).toBe(true);
});

test('a town is searched finely, though most blockers lie far apart round it', () => {
  const world = new SightWorld();
  const addSquare = (side, spacing) => {
    for (let index = 0; index < side * side; index++) {
      const [x, z] = [(index % side) * spacing, Math.floor(index / side) * spacing];
      world.add({ shape: 'circle', x, z, radius: 0.5, minY: 0, maxY: 2 });
    }
  };
  addSquare(30, 3);
  addSquare(50, 200);
  expect(world.grid.gather({ minX: 40, minZ: 40, maxX: 50, maxZ: 50 })).toBeLessThan(100);
});
