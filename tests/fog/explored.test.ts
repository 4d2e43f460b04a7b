import { ExploredMap, SightWorld } from 'duskward/fog';
import { expect, test } from 'vitest';
import { DepthCaster } from '../../src/fog/sight/depth-caster.js';
import { firstHit, insideSpan } from '../support/library/sight-oracle.js';
import { randomBlocker, seededRange } from '../../src/lab/scenes/seeded.js';
import { sized } from '../support/sweeps.js';

const EYE = { x: 31, y: 1.18, z: 31 };
/** Stone from x = `from` to `to`, east of the eye. */
const slab = (from, to, more) => ({
  shape: 'wall',
  x1: from,
  z1: 31,
  x2: to,
  z2: 31,
  thickness: 80,
  minY: 0,
  maxY: 3,
  ...more,
});

function mapOf(blockers = [], options = {}) {
  const world = new SightWorld({ padding: 0 });
  const ids = blockers.map((blocker) => world.add(blocker));
  return { world, ids, map: new ExploredMap({ world, width: 64, depth: 64, ...options }) };
}

function looked(blockers, options) {
  const { map } = mapOf(blockers, options);
  map.look(EYE);
  return map;
}

const centreOf = ({ columns, cellSize }, cell) => ({
  x: ((cell % columns) + 0.5) * cellSize,
  y: EYE.y,
  z: (Math.floor(cell / columns) + 0.5) * cellSize,
});
const ramp = (distance, clear, outer) =>
  255 * Math.min(1, Math.max(0, (outer - distance) / (outer - clear)));

test('one byte covers two grains each way, and all begins unseen', () => {
  const { map } = mapOf([], { width: 10.1, depth: 4 });
  expect(map.data).toEqual(new Uint8Array(16 * 6));
});

test.each([1, 2, 3, 4, 5])(
  'an open field has no holes or spokes, and nothing wraps, seed %d',
  (seed) => {
    const between = seededRange(seed);
    for (let round = 0; round < 8; round++) {
      const { map } = mapOf();
      const eye = { ...EYE, x: between(-10, 74), z: between(-10, 74) };
      map.look(eye);
      const wrong = map.data.filter((byte, cell) => {
        const { x, z } = centreOf(map, cell);
        return Math.abs(byte - ramp(Math.hypot(x - eye.x, z - eye.z), 32 / 3, 16)) > 0.51;
      });
      expect(wrong).toHaveLength(0);
    }
  },
);

test.each(sized([1], [1, 2, 3]))(
  'no byte falls, changes are reported, and stone hides, seed %d',
  (seed) => {
    const between = seededRange(seed);
    const blockers = Array.from({ length: 150 }, () =>
      randomBlocker(between, between(0, 64), between(0, 64)),
    );
    const { map, world, ids } = mapOf(blockers, { senseOuter: 0, senseClear: 0 });
    for (let step = 0; step < 25; step++) {
      blockers[step].active = !blockers[step].active;
      world.setActive(ids[step], blockers[step].active);
      const [before, { version }] = [map.data.slice(), map];
      const eye = { ...EYE, x: between(-5, 69), z: between(-5, 69) };
      map.look(eye);
      const area = {};
      expect(map.changedSince(version, area)).toBe(
        map.data.some((byte, cell) => byte !== before[cell]),
      );
      const wrong = map.data.filter((byte, cell) => {
        if (byte <= before[cell]) return byte < before[cell];
        const place = centreOf(map, cell);
        const isReported =
          place.x > area.minX && place.x < area.maxX && place.z > area.minZ && place.z < area.maxZ;
        // Shrunk by the gap between two rays, which a corner may fall into.
        const depth =
          Math.hypot(place.x - eye.x, place.z - eye.z) - firstHit(blockers, eye, place, -0.2);
        return !isReported || depth > 8 / 3;
      });
      expect(wrong).toHaveLength(0);
    }
  },
);

test.each(sized([1], [1, 2, 3]))(
  'a look with a reach equals that of a map made for it, seed %d',
  (seed) => {
    const between = seededRange(seed);
    const blockers = Array.from({ length: 150 }, () =>
      randomBlocker(between, between(0, 64), between(0, 64)),
    );
    for (let round = 0; round < 10; round++) {
      const eye = { ...EYE, x: between(0, 64), z: between(0, 64) };
      const reach = between(2, 16);
      const shrunk = { reach, reachFade: reach / 3, senseClear: reach / 4, senseOuter: reach / 2 };
      const [{ map }, { map: twin }] = [mapOf(blockers), mapOf(blockers, shrunk)];
      map.look(eye, reach);
      twin.look(eye);
      expect(map.at(eye.x, eye.z)).toBeGreaterThan(0);
      expect(map.data.filter((byte, cell) => Math.abs(byte - twin.data[cell]) > 1)).toHaveLength(0);
    }
  },
);

test('a reach is cut to the map’s own, lasts for one look, and reveals nothing at 0 or less', () => {
  const [{ map }, { map: farSighted }] = [mapOf(), mapOf()];
  map.look(EYE, 0);
  map.look(EYE, -3);
  expect(map.version).toBe(0);
  map.look(EYE, 6);
  expect([map.at(34, 31), map.at(38, 31)]).toEqual([255, 0]);
  map.look(EYE);
  farSighted.look(EYE, 500);
  expect([map.data, farSighted.data]).toEqual([looked().data, looked().data]);
});

test('a look fades 8 grains into stone, be it one block or several', () => {
  for (const blockers of [[slab(39, 50)], [slab(40.5, 50), slab(39.5, 40.5), slab(39, 39.5)]]) {
    const map = looked(blockers);
    for (const x of [39, 39 + 2 / 3, 39 + 4 / 3, 41, 41 + 2 / 3, 43]) {
      expect(Math.abs(map.at(x, 31) - ramp(x, 39, 39 + 8 / 3))).toBeLessThan(1.5);
    }
  }
});

test.each(sized([1], [1, 2, 3]))('a ray goes on through blockers that overlap, seed %d', (seed) => {
  const between = seededRange(seed);
  const blockers = Array.from({ length: 120 }, () =>
    randomBlocker(between, between(0, 16), between(0, 16)),
  );
  const { world } = mapOf(blockers);
  const caster = new DepthCaster(world.store, world.grid, 32, 30, 4);
  let joins = 0;
  for (let round = 0; round < 40; round++) {
    const eye = { ...EYE, x: between(-3, 19), z: between(-3, 19) };
    caster.cast(eye);
    const wrong = caster.depths.exits.filter((found, ray) => {
      const angle = (2 * Math.PI * ray) / 32;
      const end = { ...eye, x: eye.x + 30 * Math.cos(angle), z: eye.z + 30 * Math.sin(angle) };
      const [[entry, firstExit] = [1, 1], ...others] = blockers
        .filter(({ active }) => active)
        .map((blocker) => insideSpan(blocker, eye, end, 0))
        .filter(([enter, leave]) => enter <= leave)
        .toSorted(([one], [other]) => one - other);
      const exit = others.reduce(
        (far, [enter, leave]) => (enter <= far + 1e-5 ? Math.max(far, leave) : far),
        firstExit,
      );
      joins += Number(exit > firstExit);
      return Math.abs(found - Math.min(30 * exit, 30 * entry + 4)) > 1e-3;
    });
    expect(wrong).toHaveLength(0);
  }
  expect(joins).toBeGreaterThan(100);
});

test('the fade ends where the stone ends', () => {
  const map = looked([slab(39.5, 40), slab(40.8, 45)]);
  expect(map.at(39 + 2 / 3, 31)).toBeGreaterThan(230);
  expect([map.at(40 + 1 / 3, 31), map.at(41, 31)]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});

test('nearby ground shows through rock: clear to 12 grains, gone at 24', () => {
  const map = looked([slab(31.5, 32)]);
  expect([35, 37, 39].map((x) => Math.round(map.at(x, 31)))).toEqual(
    [255, 128, 0].map((byte) => expect.closeTo(byte, -0.5)),
  );
});

test.each([
  ['stone', {}, false, false],
  ['an open door', { active: false }, true, true],
  ['low cover', { maxY: 0.8 }, true, true],
  ['smoke', { stopsExploration: false, seeThroughWithin: 2 }, false, true],
  ['bars', { stopsSight: false, stopsExploration: false }, true, true],
  ['what stops only exploration', { stopsSight: false }, true, false],
])('%s: sight and exploration each keep their own rule', (_, more, isSeen, isExplored) => {
  const { world, map } = mapOf([slab(39, 40, more)]);
  map.look(EYE);
  expect(world.perceive(EYE, { ...EYE, x: 41 }, 14).visible).toBe(isSeen);
  expect(world.fillDistances(EYE, 14, new Float32Array(4))[0] === 14).toBe(isSeen);
  expect(map.at(41, 31) > 250).toBe(isExplored);
});

test('a disc and a start area fade linearly', () => {
  const { map } = mapOf();
  map.reveal(11, 11, 2, 4);
  map.revealArea({ minX: 30, minZ: 30, maxX: 41, maxZ: 41 });
  const bytes = [
    map.at(13, 11),
    map.at(14, 11),
    map.at(15, 11),
    map.at(41, 35),
    map.at(41 + 8 / 3, 35),
    map.at(47, 35),
  ];
  expect(bytes).toEqual([255, 128, 0, 255, 128, 0].map((byte) => expect.closeTo(byte, -0.5)));
});

test('off the map is 0, and neither there nor inside stone does anything throw', () => {
  const { map } = mapOf([slab(20, 40)], { originX: -8, originZ: -8 });
  map.look({ ...EYE, x: -1e8 });
  map.reveal(1e8, 0, 1, 2);
  expect(map.version).toBe(0);
  map.look(EYE);
  expect(map.at(31, 31)).toBe(255);
  map.reveal(0, 0, 1e6, 1e6);
  expect([map.at(-8, -8), map.at(-8.01, 0), map.at(56, 0), map.at(0, 56)]).toEqual([255, 0, 0, 0]);
});

test('saved data loads, never lowers a byte, and carries over to a map of another size', () => {
  const saved = looked();
  const { map } = mapOf();
  map.reveal(3, 3, 2, 2);
  map.load(saved.data);
  expect([map.at(3, 3), map.at(44, 31)]).toEqual([255, saved.at(44, 31)]);
  const narrow = mapOf([], { width: 40, depth: 90 }).map;
  narrow.load(saved.data, saved.columns);
  expect([narrow.at(19, 31), narrow.at(3, 32)]).toEqual([saved.at(19, 31), 0]);
});

test.each([
  [-8, 6],
  [20, -10],
  [0.3, -0.3],
  [500, 0],
])('saved data keeps its place when the origin moves to (%d, %d)', (originX, originZ) => {
  const saved = looked([slab(39, 50)]);
  const { map } = mapOf([], { width: 50, originX, originZ });
  map.load(saved.data, { columns: saved.columns, originX: 0, originZ: 0 });
  const wrong = map.data.filter((byte, cell) => {
    const { x, z } = centreOf(map, cell);
    const [column, row] = [x + originX, z + originZ].map((at) => Math.floor(at / map.cellSize));
    const isInBoth = column >= 0 && column < saved.columns && row >= 0 && row < saved.rows;
    return byte !== (isInBoth ? saved.data[row * saved.columns + column] : 0);
  });
  expect([wrong.length, map.version]).toEqual([0, originX === 500 ? 0 : 1]);
});

test.each([
  ['originZ', () => looked().load(looked().data, { originZ: NaN })],
  ['world', () => new ExploredMap({ width: 1, depth: 1 })],
  ['width', () => mapOf([], { width: NaN })],
  ['grain', () => mapOf([], { width: 1e9 })],
  ['rays', () => mapOf([], { rays: 1.5 })],
  ['faceFade', () => mapOf([], { faceFade: -1 })],
  ['stopsSight', () => mapOf([slab(1, 2, { stopsSight: 'no' })])],
  ['eye.x', () => looked().look({ ...EYE, x: NaN })],
  ['reach', () => looked().look(EYE, NaN)],
  ['reach', () => looked().look(EYE, '6')],
  ['outerRadius', () => looked().reveal(1, 1, 3, 2)],
  ['area.maxZ', () => looked().revealArea({ minX: 0, minZ: 0, maxX: 1 })],
  ['data.length', () => looked().load(new Uint8Array(5))],
  ['columns', () => looked().load(new Uint8Array(5), 2)],
])('a bad %s is named', (name, call) => {
  expect(call).toThrow(name);
});
