import { SightWorld } from 'duskward/fog';
import { describe, expect, test } from 'vitest';
import { cosineOfTurns, sineOfTurns } from '../../src/fog/sight/trig.js';

const TALL = { minY: 0, maxY: 3 };
const ORIGINS = [
  [0, 0],
  [-37.3, -1021.7],
  [1e6 + 0.1, -1e6 - 0.3],
  [-3e7, 9e7],
];

describe.each(ORIGINS)('the case table round (%d, %d)', (originX, originZ) => {
  const at = (x, z, y = 1) => ({ x: originX + x, y, z: originZ + z });
  const pillar = (x, z, more = {}) => ({
    shape: 'circle',
    ...at(x, z),
    radius: 1,
    ...TALL,
    ...more,
  });
  const box = (x, z, more = {}) => ({
    shape: 'box',
    ...at(x, z),
    halfX: 1,
    halfZ: 1,
    ...TALL,
    ...more,
  });
  const wall = (x1, z1, x2, z2, thickness) => ({
    shape: 'wall',
    x1: originX + x1,
    z1: originZ + z1,
    x2: originX + x2,
    z2: originZ + z2,
    thickness,
    ...TALL,
  });

  function worldOf(blockers, padding = 0.08) {
    const world = new SightWorld({ padding });
    for (const blocker of blockers) world.add(blocker);
    return world;
  }

  /** Also holds every case to the swap rule. */
  function isClear(world, from, to) {
    const answer = world.perceive(from, to, 1e5);
    expect(world.perceive(to, from, 1e5)).toEqual(answer);
    return answer.lineOfSightClear;
  }

  const raysOf = (world, eye, count = 4) => [
    ...world.fillDistances(eye, 14, new Float32Array(count)),
  ];

  test('a target exactly at the range is in range', () => {
    const world = worldOf([]);
    expect(world.perceive(at(0.1, 0.2), at(8.5, 11.4), 14).visible).toBe(true);
    expect(world.perceive(at(0, 0), at(14.001, 0), 14)).toMatchObject({
      withinRange: false,
      lineOfSightClear: true,
      visible: false,
    });
    expect(world.perceive(at(0, 0, 0), at(3, 4, 12), 14).distance).toBeCloseTo(13, 6);
  });

  test.each([
    ['circle', pillar(5, 0)],
    ['box', box(5, 0)],
    ['turned box', box(5, 0, { angle: Math.PI / 2 })],
    ['wall', wall(5, -1, 5, 1, 2)],
  ])('the padded surface of a %s', (_, blocker) => {
    const world = worldOf([blocker]);
    expect(isClear(world, at(0, 0), at(3.92, 0)), 'a hit at the target').toBe(true);
    expect(isClear(world, at(0, 0), at(3.93, 0)), 'just inside').toBe(false);
    expect(isClear(world, at(0, 1.08), at(10, 1.08)), 'grazing').toBe(false);
    expect(isClear(world, at(0, 1.081), at(10, 1.081)), 'just past').toBe(true);
    expect(isClear(world, at(5, 0), at(5, 0)), 'a point inside').toBe(false);
    expect(isClear(world, at(3.92, 0), at(3.92, 0)), 'a point on it').toBe(true);
    expect(isClear(world, at(5.2, 0.1), at(20, 0)), 'an eye inside').toBe(false);
    expect(raysOf(world, at(5.2, 0.1), 64)).toEqual(Array(64).fill(0));
    expect(raysOf(world, at(0, 0))).toEqual([expect.closeTo(3.92, 4), 14, 14, 14]);
    const fromSurface = raysOf(world, at(3.92, 0));
    expect([fromSurface[0], fromSurface[2]]).toEqual([0, 14]);
  });

  test('grazing a corner is blocked', () => {
    const world = worldOf([box(0, 0)], 0);
    expect(isClear(world, at(-1, 3), at(3, -1))).toBe(false);
    expect(isClear(world, at(-1, 3.001), at(3.001, -1))).toBe(true);
  });

  test('a zero-length query in the open is visible', () => {
    expect(worldOf([box(5, 0)]).perceive(at(1, 1), at(1, 1), 0).visible).toBe(true);
  });

  test('low cover, arches and inactive blockers let a level line through', () => {
    const world = worldOf([
      box(3, 0, { maxY: 0.9 }),
      box(6, 0, { minY: 1.1 }),
      pillar(9, 0, { active: false }),
    ]);
    expect(isClear(world, at(0, 0), at(12, 0))).toBe(true);
    expect(raysOf(world, at(0, 0))[0]).toBe(14);
    expect(isClear(world, at(0, 0, 0.97), at(12, 0, 0.97)), 'padding above').toBe(false);
    expect(isClear(world, at(0, 0, 1.03), at(12, 0, 1.03)), 'padding below').toBe(false);
  });

  test('a sloping line is blocked where it leaves a footprint, too', () => {
    const world = worldOf([box(5, 0, { halfX: 3, maxY: 1 })]);
    expect(isClear(world, at(0, 0, 3), at(10, 0, 0))).toBe(false);
    expect(isClear(world, at(0, 0, 6), at(10, 0, 0))).toBe(true);
  });

  test.each([0, 1e-12, 1e-5])('a line that leans by %d is decided by the span', (lean) => {
    for (const blocker of [pillar(0, 0, { minY: 2 }), box(0, 0, { minY: 2, angle: 1 })]) {
      const world = worldOf([blocker]);
      expect(isClear(world, at(0.2, 0, 0), at(0.2 + lean, 0, 5))).toBe(false);
      expect(isClear(world, at(0.2, 0, 0), at(0.2 + lean, 0, 1.9))).toBe(true);
      expect(isClear(world, at(2, 0, 0), at(2 + lean, 0, 5))).toBe(true);
    }
  });

  test.each([0, 0.3])('no ray slips out of a room with walls %d thick', (thickness) => {
    for (const sides of [3, 4, 8, 12]) {
      const corner = (index) => {
        const angle = (2 * Math.PI * (index % sides)) / sides;
        return [5 * Math.cos(angle), 5 * Math.sin(angle)];
      };
      const walls = Array.from({ length: sides }, (_, side) =>
        wall(...corner(side), ...corner(side + 1), thickness),
      );
      const world = worldOf(walls, 0);
      expect(Math.max(...raysOf(world, at(0, 0), 192))).toBeLessThan(5.001);
      for (let side = 0; side < sides; side++) {
        const [x, z] = corner(side);
        expect(isClear(world, at(0, 0), at(2 * x, 2 * z))).toBe(false);
      }
    }
  });

  test('walls meet end to end, and have no end caps', () => {
    const world = worldOf([wall(4, -3, 4, 0, 1), wall(4, 0, 4, 3, 1)], 0);
    expect(isClear(world, at(0, 0), at(8, 0))).toBe(false);
    expect(raysOf(world, at(0, 0))[0]).toBeCloseTo(3.5, 4);
    expect(isClear(world, at(0, 3.01), at(8, 3.01))).toBe(true);
  });

  test('a wall kilometres long blocks all along its length', () => {
    const world = worldOf([wall(-9000, -12_000, 9000, 12_000, 0.2)]);
    for (const along of [-2999, -1234.5, 0, 7, 2999]) {
      const [x, z] = [along * 3, along * 4];
      expect(isClear(world, at(x - 2, z), at(x + 2, z))).toBe(false);
      expect(isClear(world, at(x - 2, z), at(x - 0.3, z))).toBe(true);
      expect(raysOf(world, at(x - 2, z))[0]).toBeCloseTo(2 - 0.18 / 0.8, 4);
    }
    expect(isClear(world, at(-20_000, 0), at(20_000, 5))).toBe(false);
  });

  test('a negative range, radius or padding is taken as 0', () => {
    const world = worldOf([box(5, 0)], -1);
    expect(world.padding).toBe(0);
    expect(raysOf(world, at(0, 0))[0]).toBeCloseTo(4, 4);
    expect(world.perceive(at(0, 0), at(0, 0), -5).visible).toBe(true);
    expect(world.perceive(at(0, 0), at(1, 0), -5).visible).toBe(false);
    expect([...world.fillDistances(at(0, 0), -1, new Float32Array(2))]).toEqual([0, 0]);
  });

  test('ray i points along 2π·i/n, from +X toward +Z', () => {
    const world = worldOf([pillar(0, 5)], 0);
    expect(raysOf(world, at(0, 0))).toEqual([14, expect.closeTo(4, 4), 14, 14]);
  });

  test('seeThroughWithin blocks only the part of a line beyond it', () => {
    const world = worldOf([pillar(0, 0, { radius: 3, seeThroughWithin: 2 })], 0);
    expect(world.perceive(at(0, 0), at(1.9, 0), 14).visible).toBe(true);
    expect(world.perceive(at(0, 0), at(2.1, 0), 14).visible).toBe(false);
    expect(world.perceive(at(2, 0), at(9, 0), 14).visible).toBe(true);
    expect(world.perceive(at(9, 0), at(2, 0), 14).visible).toBe(false);
    expect(raysOf(world, at(2, 0))).toEqual([14, 2, 2, 2]);
  });
});

describe('changes at run time', () => {
  const [west, east] = [
    { x: 0, y: 1, z: 0 },
    { x: 10, y: 1, z: 0 },
  ];
  const gate = { shape: 'wall', x1: 5, z1: -1, x2: 5, z2: 1, thickness: 0.2, ...TALL };

  test('toggle, move, padding and remove each take effect and raise the version', () => {
    const world = new SightWorld();
    const id = world.add(gate);
    const steps = [
      [() => world.setActive(id, false), true],
      [() => world.setActive(id, true), false],
      [() => world.move(id, 5, 1.2), true],
      [() => (world.padding = 0.3), false],
      [() => world.remove(id), true],
    ];
    for (const [change, isVisible] of steps) {
      const { version } = world;
      change();
      expect(world.perceive(west, east, 14).visible).toBe(isVisible);
      expect(world.version).toBeGreaterThan(version);
    }
  });

  test('a removed id stays invalid when its storage is reused', () => {
    const world = new SightWorld();
    const removed = world.add(gate);
    world.remove(removed);
    for (let round = 0; round < 2000; round++) world.remove(world.add(gate));
    expect(world.add(gate)).not.toBe(removed);
    expect(() => world.setActive(removed, false)).toThrow(/^id /);
  });

  test('the answer is written into `out`', () => {
    const out = {};
    expect(new SightWorld().perceive(west, east, Infinity, out)).toBe(out);
    expect(out).toEqual({ distance: 10, withinRange: true, lineOfSightClear: true, visible: true });
  });

  const circle = { shape: 'circle', x: 7, z: 0, radius: 1, ...TALL };
  const rays = new Float32Array(8).fill(-1);
  test.each([
    ['blocker', (world) => world.add(null)],
    ['shape', (world) => world.add({ ...circle, shape: 'cone' })],
    ['x', (world) => world.add({ ...circle, x: NaN })],
    ['z', (world) => world.add({ ...circle, z: '3' })],
    ['x', (world) => world.add({ ...circle, x: 2e9 })],
    ['radius', (world) => world.add({ ...circle, radius: -1 })],
    ['radius', (world) => world.add({ ...circle, radius: Infinity })],
    ['halfZ', (world) => world.add({ ...circle, shape: 'box', halfX: 1 })],
    ['angle', (world) => world.add({ ...circle, shape: 'box', halfX: 1, halfZ: 1, angle: NaN })],
    ['thickness', (world) => world.add({ ...gate, thickness: -0.1 })],
    ['z2', (world) => world.add({ ...gate, z2: -Infinity })],
    ['minY', (world) => world.add({ ...circle, minY: undefined })],
    ['maxY', (world) => world.add({ ...circle, maxY: -1 })],
    ['active', (world) => world.add({ ...circle, active: 'no' })],
    ['seeThroughWithin', (world) => world.add({ ...circle, seeThroughWithin: -1 })],
    ['id', (world, id) => world.remove(id + 1)],
    ['id', (world, id) => world.remove(String(id))],
    ['id', (world) => world.move(NaN, 0, 0)],
    ['active', (world, id) => world.setActive(id)],
    ['z', (world, id) => world.move(id, 50, NaN)],
    ['padding', (world) => (world.padding = NaN)],
    ['padding', () => new SightWorld({ padding: Infinity })],
    ['from', (world) => world.perceive(undefined, east, 1)],
    ['from.y', (world) => world.perceive({ x: 0, z: 0 }, east, 1)],
    ['to.x', (world) => world.perceive(west, { ...east, x: Infinity }, 1)],
    ['range', (world) => world.perceive(west, east, NaN)],
    ['eye.z', (world) => world.fillDistances({ ...west, z: null }, 1, rays)],
    ['radius', (world) => world.fillDistances(west, NaN, rays)],
    ['out', (world) => world.fillDistances(west, 1, [])],
  ])('a bad %s is named, and nothing changes (%#)', (name, call) => {
    const world = new SightWorld();
    const id = world.add(gate);
    const state = () => [world.version, ...world.fillDistances(east, 14, new Float32Array(32))];
    const before = state();
    expect(() => call(world, id)).toThrow(new RegExp(`^${name} must be .*, got `));
    expect(state()).toEqual(before);
    expect(rays[0]).toBe(-1);
  });
});

test('the engine-independent sine and cosine agree with Math', () => {
  for (let turns = -3; turns < 3; turns += 0.00731) {
    expect(sineOfTurns(turns)).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 14);
    expect(cosineOfTurns(turns)).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 14);
  }
});
