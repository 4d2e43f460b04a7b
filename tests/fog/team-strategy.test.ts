import { ExploredMap, SightWorld, TeamGrid, TeamVision } from 'duskward/fog';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { seededRange } from '../../src/lab/scenes/seeded.js';

const MAP = { width: 40, depth: 30 };
const box = (x, z, halfX, halfZ, maxY = 3) => ({ shape: 'box', x, z, halfX, halfZ, minY: 0, maxY });
const thinWall = (x) => box(x, 15, 0.05, 40);
const areaOf = ({ x, z, halfX, halfZ }) => ({
  minX: x - halfX,
  minZ: z - halfZ,
  maxX: x + halfX,
  maxZ: z + halfZ,
});

function open(blockers = [], more = {}) {
  const world = new SightWorld();
  const ids = blockers.map((blocker) => world.add(blocker));
  return { world, ids, vision: new TeamVision({ world, ...MAP, teams: 3, maxRange: 10, ...more }) };
}

afterEach(() => vi.restoreAllMocks());

test('a sloped line is stopped by low cover that a level one passes over', () => {
  const seen = (targetHeight) => {
    const { vision } = open([box(12, 15, 0.2, 5, 0.7)], { targetHeight });
    vision.add(0, 6.5, 15.5, 10);
    return [vision.sees(0, 10.5, 15.5), vision.sees(0, 13.5, 15.5)];
  };
  expect([seen(undefined), seen(0.3)]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('a flyer sees its whole disc, into blockers too, and nothing wraps at an edge', () => {
  const { vision } = open([box(3, 15, 1, 15)], { offGridWalls: true });
  vision.add(0, 0.5, 15.5, 6, { flying: true });
  expect([3, 6.5, 7.5, 39.5].map((x) => vision.sees(0, x, 15.5))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(vision.viewer(0).update()).toBe(63);
});

test('allies share what their own units see, both ways, until they part', () => {
  const { vision } = open();
  const homes = [5, 20, 35];
  homes.forEach((x, team) => vision.add(team, x, 5, 3));
  const table = () =>
    [0, 1, 2].map((team) => homes.map((x) => Number(vision.sees(team, x, 5))).join(''));
  vision.ally(0, 1);
  vision.ally(1, 2);
  expect(table()).toEqual(['110', '111', '011']);
  vision.ally(1, 0, false);
  vision.ally(0, 0, false);
  expect(table()).toEqual(['100', '011', '011']);
});

describe('seesArea', () => {
  test.each([1, 2])('open ground is seen if any cell under it is, seed %d', (seed) => {
    const between = seededRange(seed);
    const { vision } = open([], { offGridWalls: seed === 2 });
    vision.add(1, 4, 9, 7);
    vision.add(0, 30, 25, 9);
    vision.ally(0, 1);
    const viewer = vision.viewer(0);
    viewer.update();
    for (let round = 0; round < 500; round++) {
      const area = areaOf(box(between(-5, 45), between(-5, 35), between(0, 3), between(0, 3)));
      const isSeen = viewer.grid.data.some((byte, cell) => {
        const [x, z] = [cell % MAP.width, Math.floor(cell / MAP.width)];
        return byte && x < area.maxX && x + 1 > area.minX && z < area.maxZ && z + 1 > area.minZ;
      });
      expect(vision.seesArea(0, area)).toBe(isSeen);
    }
  });

  const HOUSE = box(20, 15, 2, 2);
  test.each([
    ['a building', [HOUSE], 10, true],
    ['a round tower', [{ shape: 'circle', x: 20, z: 15, radius: 2, minY: 0, maxY: 3 }], 5, true],
    ['a building at the end of the range', [HOUSE], 5, true],
    ['a building out of range', [HOUSE], 4, false],
    ['open ground just out of range', [], 5, false],
    ['a building behind a fence', [HOUSE, thinWall(17.75)], 10, false],
    ['a yard behind its wall', [thinWall(17.95)], 10, false],
  ])('%s', (_, blockers, range, isSeen) => {
    for (const offGridWalls of [false, true]) {
      const { vision } = open(blockers, { offGridWalls });
      vision.add(0, 12.5, 15.5, range);
      expect([vision.seesArea(0, areaOf(HOUSE)), vision.seesArea(1, areaOf(HOUSE))]).toEqual([
        isSeen,
        false,
      ]);
    }
  });

  test('the top of a terrace is not seen for its cliff', () => {
    const { vision } = open([box(29, 15, 11, 15, 1.6)], { groundY: (x) => (x > 18 ? 1.6 : 0) });
    vision.add(0, 12.5, 15.5, 10);
    expect(vision.seesArea(0, areaOf(HOUSE))).toBe(false);
  });
});

describe('walls that run through cells', () => {
  function exploredBy(blockers, x, options) {
    const { vision, world } = open(blockers, { offGridWalls: true });
    vision.add(0, x, 10.5, 8, options);
    const viewer = vision.viewer(0);
    viewer.update();
    const explored = new ExploredMap({ world, ...MAP });
    explored.revealSeen(viewer.grid);
    return explored;
  }

  test('a unit beside one sees its own side, and follows it when it opens and shuts', () => {
    const { vision, world, ids } = open([thinWall(10.3)], { offGridWalls: true });
    vision.add(0, 10.05, 10.5, 10);
    const seen = () =>
      [7.5, 10.1, 10.45, 14.5].map((x) => Number(vision.sees(0, x, 10.5))).join('');
    const afterSetting = (active) => {
      world.setActive(ids[0], active);
      vision.update();
      return seen();
    };
    expect([seen(), afterSetting(false), afterSetting(true)]).toEqual(['1100', '1111', '1100']);
  });

  test.each([10.3, 10.5, 10.7, 10.95])(
    'nothing is explored beyond one at %d, on a client too',
    (x) => {
      const { vision, world } = open([thinWall(x)], { offGridWalls: true });
      vision.add(0, 10.05, 10.5, 10);
      const viewer = vision.viewer(0);
      viewer.update();
      const client = new TeamGrid({ ...MAP, offGridWalls: true });
      const { bytes, length } = viewer.encodeSnapshot();
      client.decode(bytes, length);
      for (const [grid, grain] of [
        [viewer.grid, 1 / 3],
        [client, 0.1],
      ]) {
        const explored = new ExploredMap({ world, ...MAP, grain });
        explored.revealSeen(grid);
        const beyond = explored.data.filter(
          (byte, cell) => byte > 0 && ((cell % explored.columns) + 0.5) * 2 * grain > x + 0.13,
        );
        expect([explored.at(9.5, 10.5), beyond.length]).toEqual([255, 0]);
      }
    },
  );

  test('no byte inside one blends through to its far side', () => {
    const explored = exploredBy([thinWall(10.3)], 10.05, { flying: false });
    expect([explored.at(9.5, 10.5), explored.at(10.36, 10.5)]).toEqual([255, 0]);
  });

  test('one that is seen from both sides leaves no dark stripe', () => {
    const explored = exploredBy([thinWall(10.3)], 10, { flying: true });
    expect(explored.at(10.33, 10.5)).toBe(255);
  });
});

test.each([33, 5000, 20_000])('%d moves in a tick drop only the cells near them', (count) => {
  const { vision, world, ids } = open([box(20, 15, 0.5, 0.5)], { maxRange: 3 });
  vision.add(0, 18, 15, 3);
  const far = Array.from({ length: count }, (_, index) => world.add(box(100 + index, 5, 1, 1)));
  vision.precompute();
  world.move(ids[0], 20, 16.5);
  far.forEach((id, index) => world.move(id, 100 + index, 9));
  vision.update();
  expect(vision.sees(0, 21.5, 15.5)).toBe(true);
  // Two padded cells across and four down, and three more each way.
  expect(vision.cache.droppedIn.filter(Boolean).length).toBe(8 * 10);
});

test('more changes than the log holds drop everything', () => {
  const { vision, world, ids } = open([box(20, 15, 0.5, 5), box(100, 0, 1, 1)]);
  vision.add(0, 18, 15, 5);
  world.remove(ids[0]);
  for (let move = 1; move <= 10_000; move++) world.move(ids[1], 100, move);
  vision.update();
  expect(vision.sees(0, 22, 15)).toBe(true);
});

test('a bad call names its argument, and changes nothing', () => {
  const { vision } = open();
  const viewer = vision.viewer(0);
  vision.add(1, 5, 5, 5);
  for (const [name, call] of [
    ['targetHeight', () => open([], { targetHeight: -1 })],
    ['offGridWalls', () => open([], { offGridWalls: 1 })],
    ['options', () => vision.add(0, 9, 9, 5, true)],
    ['flying', () => vision.add(0, 9, 9, 5, { flying: 'yes' })],
    ['other', () => vision.ally(0, 3)],
    ['allied', () => vision.ally(0, 1, 1)],
    ['team', () => vision.seesArea(3, areaOf(box(1, 1, 1, 1)))],
    ['area.maxX', () => vision.seesArea(0, areaOf(box(1, 1, -1, 1)))],
    ['area.minZ', () => vision.seesArea(0, { minX: 0, maxX: 1, maxZ: 1 })],
  ]) {
    expect(call).toThrow(new RegExp(`^${String(name)} must be`));
  }
  expect(viewer.update()).toBe(0);
});

test('a misspelt option draws a warning, and a grid takes its vision’s options without one', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { vision, world } = open([], { targetHieght: 1 });
  vision.viewer(0);
  vision.add(0, 1, 1, 1, { flyng: true });
  const grid = new TeamGrid({ world, ...MAP, maxRange: 5, targetHeight: 1, celSize: 2 });
  new ExploredMap({ world, ...MAP, raech: 3 }).revealSeen(grid);
  expect(warn.mock.calls.map(([text]) => text.match(/"\w+"/g).join(' '))).toEqual([
    '"targetHieght" "targetHeight"',
    '"flyng" "flying"',
    '"celSize" "cellSize"',
    '"raech" "reach"',
  ]);
});
