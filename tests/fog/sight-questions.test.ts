import { SightWorld } from 'duskward/fog';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomBlocker, seededRange } from '../../src/lab/scenes/seeded.js';
import { rayLength } from '../support/library/sight-oracle.js';

const TALL = { minY: 0, maxY: 3 };
const at = (x, z, y = 1) => ({ x, y, z });
const pillar = (x, z, more = {}) => ({ shape: 'circle', x, z, radius: 1, ...TALL, ...more });
const wall = (x1, z1, x2, z2, more = {}) => {
  return { shape: 'wall', x1, z1, x2, z2, thickness: 0.2, ...TALL, ...more };
};

function worldOf(blockers, padding = 0) {
  const world = new SightWorld({ padding });
  return [world, ...blockers.map((blocker) => world.add(blocker))];
}

afterEach(() => vi.restoreAllMocks());

describe('raycast and ignore', () => {
  test('it names the first blocker from either end, less those that are ignored', () => {
    const [world, near, far] = worldOf([pillar(3, 0), pillar(8, 0)]);
    const [west, east] = [at(0, 0), at(10, 0)];
    expect(world.raycast(west, east)).toEqual({ id: near, distance: expect.closeTo(2, 6) });
    expect(world.raycast(east, west)).toEqual({ id: far, distance: expect.closeTo(1, 6) });
    expect(world.raycast(west, east, near)).toEqual({ id: far, distance: expect.closeTo(7, 6) });
    expect(world.raycast(west, east, [far, near])).toBe(null);
    expect(world.isClear(west, east, [near, far, near, far, near])).toBe(true);
    expect(world.perceive(west, east, 14).visible).toBe(false);
    expect(world.isClear(west, east, [])).toBe(false);
    const out = {};
    expect(world.raycast(west, east, undefined, out)).toBe(out);
  });

  test('an eye that touches a wall learns which, at distance 0', () => {
    const [world, id] = worldOf([wall(5, -2, 5, 2)], 0.08);
    expect(world.raycast(at(4.9, 0), at(0, 0))).toEqual({ id, distance: 0 });
    expect(world.raycast(at(4.9, 0), at(4.9, 0))).toEqual({ id, distance: 0 });
    expect(world.raycast(at(4.8, 0), at(4.8, 0))).toBe(null);
  });
});

describe('seesBlocker', () => {
  test('a door is seen shut or open, flush with its wall, and at exactly the range', () => {
    const [world, door] = worldOf([wall(5, -1, 5, 1), wall(5, -9, 5, 9)]);
    expect(world.seesBlocker(at(0, 0), door, 4.9)).toBe(true);
    expect(world.seesBlocker(at(0, 0), door, 4.89)).toBe(false);
    world.setActive(door, false);
    expect(world.seesBlocker(at(0, 7), door, Infinity)).toBe(true);
    expect(world.seesBlocker(at(0, 0, 3.1), door, Infinity)).toBe(false);
    expect(world.seesBlocker(at(5, 0), door, -1)).toBe(true);
  });

  test('a building is seen through a slit, and not once the slit is shut', () => {
    const blockers = [pillar(30, 3, { radius: 5 }), wall(5, -9, 5, 0), wall(5, 0.001, 5, 9)];
    const [world, building, , shutter] = worldOf(blockers);
    expect(world.seesBlocker(at(0, 0), building, 40)).toBe(true);
    world.change(shutter, { z1: 0 });
    expect(world.seesBlocker(at(0, 0), building, 40)).toBe(false);
  });

  test('it agrees with a dense fan of rays', () => {
    const between = seededRange(5);
    const answers = { true: 0, false: 0 };
    for (let scene = 0; scene < 12; scene++) {
      const blockers = Array.from({ length: 16 }, () =>
        randomBlocker(between, between(-7, 7), between(-7, 7)),
      );
      const [world, ...ids] = worldOf(blockers, 0.08);
      const eye = at(between(-3, 3), between(-3, 3));
      if (!world.isClear(eye, eye)) continue;
      const angles = Array.from({ length: 1500 }, (_, ray) => (2 * Math.PI * ray) / 1500);
      const lengths = angles.map((angle) => rayLength(blockers, eye, angle, 7, 0.08));
      blockers.forEach((blocker, index) => {
        const isReached = (padding) =>
          angles.some((angle, ray) => {
            const length = rayLength([{ ...blocker, active: true }], eye, angle, 8, padding);
            return length <= lengths[ray] + 1e-9;
          });
        const isSeen = world.seesBlocker(eye, ids[index], 7);
        // A part that is seen may lie between two rays, but not once it is a little larger.
        expect(isReached(isSeen ? 0.12 : 0.08)).toBe(isSeen);
        answers[isSeen]++;
      });
    }
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan(30);
  });
});

describe('change', () => {
  const door = { shape: 'box', x: 5, z: 0, halfX: 2, halfZ: 0.1, ...TALL };
  const [from, to] = [at(0, 1), at(10, 1)];

  test('a door turns, and keeps what the change leaves out', () => {
    const [world, id] = worldOf([door]);
    world.change(id, { angle: Math.PI / 2 });
    world.change(id, { halfZ: 0.5, x: undefined });
    expect(world.raycast(from, to)).toEqual({ id, distance: expect.closeTo(4.5, 6) });
    const { version } = world;
    world.change(id, { ...door, halfZ: 0.5, owner: 'me' });
    expect(world.version).toBe(version);
  });

  test('smoke keeps its distance while it does not stop sight', () => {
    const [world, id] = worldOf([pillar(0, 1, { radius: 4, seeThroughWithin: 2 })]);
    world.change(id, { stopsSight: false });
    expect(world.isClear(from, to)).toBe(true);
    world.change(id, { stopsSight: true });
    expect(world.raycast(from, to).distance).toBeCloseTo(2, 6);
  });

  test('a misspelt option or lone field draws a warning, and an owner’s field does not', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const [world, id] = worldOf([pillar(0, 0, { owner: 'me' })]);
    world.change(id, { radius: 2, owner: 'you' });
    world.change(id, { raduis: 2 });
    expect(new SightWorld({ pading: 1 }).padding).toBe(0.08);
    expect(warn.mock.calls.flat()).toEqual([
      expect.stringMatching(/"raduis".*"radius"/),
      expect.stringMatching(/"pading".*"padding"/),
    ]);
  });

  test.each([
    ['changes', (world, id) => world.change(id, null)],
    ['shape', (world, id) => world.change(id, { shape: 'circle' })],
    ['halfX', (world, id) => world.change(id, { x: 50, halfX: -1 })],
    ['maxY', (world, id) => world.change(id, { minY: 4 })],
    ['active', (world, id) => world.change(id, { x: 50, active: 0 })],
    ['id', (world, id) => world.change(id + 1, {})],
    ['ignore', (world, id) => world.isClear(from, to, [id, id + 1])],
    ['ignore', (world) => world.raycast(from, to, 'door')],
    ['out', (world) => world.raycast(from, to, [], 5)],
    ['to.y', (world) => world.isClear(from, { x: 0, z: 0 })],
    ['range', (world, id) => world.seesBlocker(from, id)],
    ['id', (world) => world.seesBlocker(from, 0, 5)],
  ])('a bad %s is named, and nothing changes (%#)', (name, call) => {
    const [world, id] = worldOf([{ ...door, angle: 1 }]);
    const state = () => [world.version, world.raycast(from, to)];
    const before = state();
    expect(() => call(world, id)).toThrow(new RegExp(`^${name} must be .*, got `));
    expect(state()).toEqual(before);
  });
});
