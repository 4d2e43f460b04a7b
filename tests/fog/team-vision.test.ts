import { ExploredMap, SightWorld, TeamGrid, TeamVision } from 'duskward/fog';
import { describe, expect, test } from 'vitest';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { runAgainstTwin } from '../support/library/team-scenes.js';
import { seedsUpTo, sized } from '../support/sweeps.js';

const MAP = { width: 40, depth: 30 };
const box = (x, z, halfX, halfZ, maxY = 3) => ({ shape: 'box', x, z, halfX, halfZ, minY: 0, maxY });

function open(blockers = [], more = {}) {
  const world = new SightWorld();
  const ids = blockers.map((blocker) => world.add(blocker));
  return { world, ids, vision: new TeamVision({ world, ...MAP, teams: 2, maxRange: 10, ...more }) };
}

const copyOf = ({ bytes, length }) => bytes.slice(0, length);

test.each(sized([3, 4, 5, 6, 7], seedsUpTo(20)))(
  'it equals its slow twin after every step, seed %d',
  (seed) => {
    runAgainstTwin(seed, sized(60, 120), (actual, expected) => expect(actual).toBe(expected));
  },
);

test('a team sees what any member sees, each to its own range, and no other team does', () => {
  const { vision } = open();
  vision.add(0, 5.9, 5.1, 10);
  vision.add(0, 30.5, 20.5, 3);
  const seen = (team) =>
    [
      [15.9, 5],
      [11, 13],
      [16, 5],
      [33, 20],
      [34, 20],
    ].map(([x, z]) => vision.sees(team, x, z));
  expect(seen(0)).toEqual([true, true, false, true, false]);
  expect(seen(1)).not.toContain(true);
});

test('a new range holds at once, and a negative one leaves only the unit’s own cell', () => {
  const { vision } = open();
  const unit = vision.add(0, 5.5, 5.5, 4);
  const seenAt = (range) => {
    vision.setRange(unit, range);
    return [5.5, 8.5, 15.5].map((x) => vision.sees(0, x, 5.5));
  };
  expect(seenAt(10)).toEqual([true, true, true]);
  expect(seenAt(3)).toEqual([true, true, false]);
  expect(seenAt(-1)).toEqual([true, false, false]);
});

test('corners block, and nothing passes between two that meet', () => {
  const { vision } = open([box(11.5, 10.5, 0.5, 0.5), box(10.5, 11.5, 0.5, 0.5)]);
  vision.add(0, 10.5, 10.5, 10);
  expect([vision.sees(0, 11.5, 11.5), vision.sees(0, 14, 10), vision.sees(0, 9, 9)]).toEqual([
    false,
    false,
    true,
  ]);
});

test('high ground sees down, and low ground cannot see up', () => {
  const { vision } = open([box(10, 15, 10, 15, 1.6)], { groundY: (x) => (x < 20 ? 1.6 : 0) });
  vision.add(0, 17, 15, 10);
  vision.add(1, 22, 15, 10);
  expect([vision.sees(0, 20.5, 15), vision.sees(1, 19.5, 15)]).toEqual([true, false]);
});

test('off the map or inside a blocker a unit sees nothing, and nothing wraps at an edge', () => {
  const { vision } = open([box(20.5, 15.5, 0.3, 0.3)]);
  const viewer = vision.viewer(0);
  const unit = vision.add(0, -0.01, 5, 10);
  vision.add(0, 20.05, 15.05, 10);
  expect(viewer.update()).toBe(0);
  vision.move(unit, 0, 5);
  expect([vision.sees(0, 3, 5), vision.sees(0, 39, 4), vision.sees(0, -1, 5)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('counts do not overflow when 70,000 units stand in one cell', () => {
  const { vision } = open([], { maxRange: 1 });
  const units = [];
  let wasAlwaysSeen = true;
  while (units.length < 70_000) {
    units.push(vision.add(0, 5, 5, 1));
    wasAlwaysSeen &&= vision.sees(0, 6, 5);
  }
  for (const unit of units) vision.remove(unit);
  expect([wasAlwaysSeen, vision.sees(0, 6, 5)]).toEqual([true, false]);
});

test('a gate is taken in at the update, and drops only the cells within reach', () => {
  const { vision, world, ids } = open([box(30.5, 28, 0.5, 2)]);
  vision.precompute();
  vision.add(0, 28, 28, 10);
  world.setActive(ids[0], false);
  expect(vision.sees(0, 33, 28)).toBe(false);
  vision.update();
  expect(vision.sees(0, 33, 28)).toBe(true);
  // 21 columns and 15 rows: the gate's padded cells, ten more each way, and the map's edge.
  expect(vision.cache.droppedIn.filter(Boolean).length).toBe(21 * 15);
});

test('precompute goes in slices, and tells how far it is', () => {
  const { vision } = open([box(20, 15, 1, 1)]);
  expect([300, 600, 600].map((cells) => vision.precompute(cells))).toEqual([0.25, 0.75, 1]);
});

test.each([
  ['width', { width: 2049 }],
  ['depth', { depth: NaN }],
  ['2000 × 2000 cells, which needs 313 MB', { width: 2000, depth: 2000 }],
  ['maxRange', { maxRange: 65 }],
  ['maxRange', { maxRange: undefined }],
  ['teams', { teams: 0 }],
  ['cellSize', { cellSize: 0 }],
  ['world', { world: {} }],
])('bad options name %s before the ground is even read', (name, options) => {
  const groundY = () => expect.unreachable();
  expect(() => open([], { groundY, ...options })).toThrow(name);
});

test('a bad call names its argument, and changes nothing', () => {
  const { vision } = open();
  const gone = vision.add(0, 30, 20, 5);
  vision.remove(gone);
  const unit = vision.add(0, 5, 5, 5);
  const viewer = vision.viewer(0);
  viewer.update();
  for (const [name, call] of [
    ['team', () => vision.add(2, 9, 9, 5)],
    ['team', () => vision.sees('0', 9, 9)],
    ['team', () => vision.viewer(-1)],
    ['range', () => vision.add(0, 9, 9, 10.01)],
    ['x', () => vision.add(0, NaN, 9, 5)],
    ['z', () => vision.move(unit, 9, Infinity)],
    ['unit', () => vision.move(gone, 9, 9)],
    ['unit', () => vision.remove(-unit)],
    ['unit', () => vision.setRange(gone, 3)],
    ['range', () => vision.setRange(unit, 10.01)],
    ['range', () => vision.setRange(unit, NaN)],
    ['exceptUnit', () => vision.sees(0, 9, 9, 99)],
    ['cells', () => vision.precompute(0)],
  ]) {
    expect(call).toThrow(new RegExp(`^${String(name)} must be`));
  }
  expect(viewer.update()).toBe(0);
});

describe('messages', () => {
  function walked() {
    const { vision } = open([box(14, 12, 1, 2)]);
    const unit = vision.add(0, 10, 10, 10);
    const viewer = vision.viewer(0);
    viewer.update();
    const client = new TeamGrid(MAP);
    client.decode(copyOf(viewer.encodeSnapshot()));
    vision.move(unit, 11, 10);
    viewer.update();
    return { viewer, client };
  }

  test('changes take under two bytes a cell, and none take two bytes', () => {
    const { viewer, client } = walked();
    const message = copyOf(viewer.encodeChanges());
    client.decode(message);
    expect(client.data).toEqual(viewer.grid.data);
    expect(client.changedCount).toBe(viewer.grid.changedCount);
    expect(message.length).toBeLessThan(2 * client.changedCount);
    viewer.update();
    expect([...copyOf(viewer.encodeChanges())]).toEqual([1, 0]);
  });

  test('the documented bytes mean what they say', () => {
    const grid = new TeamGrid({ width: 4, depth: 2 });
    grid.decode(Uint8Array.of(2, 4, 2, 8, 1, 0));
    grid.decode(Uint8Array.of(1, 9, 19, 0));
    expect([...grid.data]).toEqual([0, 1, 0, 1, 0, 0, 0, 1]);
  });

  test('a truncated or out-of-range message is refused, and the grid stays as it was', () => {
    const { viewer, client } = walked();
    const before = [client.data.slice(), client.version];
    for (const whole of [copyOf(viewer.encodeChanges()), copyOf(viewer.encodeSnapshot())]) {
      for (let length = 0; length < whole.length; length++) {
        expect(() => client.decode(whole, length)).toThrow('truncated');
      }
    }
    for (const [cause, bytes] of [
      ['out of range', [1, 3, 0xff, 0x7f, 0]],
      ['out of range', [1, 0xff, 0xff, 0xff, 0xff, 0x7f, 0]],
      ['41 × 30', [2, 41, 30, 0]],
      ['unknown', [9, 0]],
      ['follow its end', [1, 3, 0, 0]],
    ]) {
      expect(() => client.decode(Uint8Array.from(bytes))).toThrow(cause);
    }
    expect(() => client.decode([1, 0])).toThrow('Uint8Array');
    expect([client.data, client.version]).toEqual(before);
  });

  test('a damaged message is refused whole or decoded whole, seed 1', () => {
    const between = seededRange(1);
    const { viewer, client } = walked();
    const outcomes = new Set();
    for (let round = 0; round < 2000; round++) {
      const bytes = copyOf(round % 2 ? viewer.encodeChanges() : viewer.encodeSnapshot());
      bytes[Math.floor(between(0, bytes.length))] = between(0, 256);
      const before = client.data.join('');
      try {
        client.decode(bytes);
        outcomes.add(client.data.every((byte) => byte < 2) && 'decoded');
      } catch (error) {
        outcomes.add(error instanceof RangeError && client.data.join('') === before && 'refused');
      }
    }
    expect(outcomes).toEqual(new Set(['decoded', 'refused']));
  });
});

test('what a team sees is explored, up to a wall and not behind it', () => {
  const { vision, world } = open([box(15.5, 15, 0.5, 15)]);
  const explored = new ExploredMap({ world, ...MAP });
  const viewer = vision.viewer(0);
  const unit = vision.add(0, 10, 5, 8);
  viewer.update();
  // An update that the map was never shown.
  vision.move(unit, 10, 6);
  viewer.update();
  explored.revealSeen(viewer.grid);
  expect([
    explored.at(10, 5),
    explored.at(14.3, 5),
    explored.at(16.4, 5),
    explored.at(10, 20),
  ]).toEqual([255, 255, 0, 0]);
  vision.move(unit, 10, 20);
  viewer.update();
  explored.revealSeen(viewer.grid);
  expect([explored.at(10, 5), explored.at(10, 20)]).toEqual([255, 255]);
});
