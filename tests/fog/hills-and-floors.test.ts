import { ExploredMap, SightWorld, TeamVision } from 'duskward/fog';
import { describe, expect, test } from 'vitest';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import {
  isClearOf,
  meshOf,
  PADDING,
  PANEL,
  randomHills,
  randomProps,
  SIDE,
} from '../support/library/hill-scenes.js';
import { firstHit } from '../support/library/sight-oracle.js';
import { groundOf } from '../support/library/surface-oracle.js';
import { slowVision } from '../support/library/team-scenes.js';
import { seedsUpTo, sized } from '../support/sweeps.js';

const MAP = { width: SIDE, depth: SIDE };
const BY_SIGHT_ALONE = { senseClear: 0, senseOuter: 0, reachFade: 0 };
const box = (x, z, halfX, halfZ, minY, maxY) => ({ shape: 'box', x, z, halfX, halfZ, minY, maxY });

function worldOf(blockers) {
  const world = new SightWorld();
  return { world, ids: blockers.map((blocker) => world.add(blocker)) };
}

function looked(blockers, eye, options = {}) {
  const map = new ExploredMap({
    world: worldOf(blockers).world,
    ...MAP,
    ...BY_SIGHT_ALONE,
    ...options,
  });
  map.look(eye);
  return map;
}

const cellsOf = ({ data, columns, cellSize }) =>
  Array.from(data, (byte, cell) => ({
    byte,
    x: ((cell % columns) + 0.5) * cellSize,
    z: (Math.floor(cell / columns) + 0.5) * cellSize,
  }));

describe.each(sized([1, 2, 3], seedsUpTo(24)))('seed %d', (seed) => {
  test('team vision on hills matches the oracle while meshes move, turn and switch off', () => {
    const between = seededRange(seed);
    const hills = randomHills(between);
    const blockers = [...randomProps(between, hills), seed % 4 === 2 ? meshOf(hills) : hills];
    const { world, ids } = worldOf(blockers);
    const options = {
      world,
      ...MAP,
      cellSize: 1,
      originX: 0,
      originZ: 0,
      teams: 1,
      maxRange: 7,
      groundY: (x, z) => groundOf(hills, x, z),
      targetHeight: [undefined, 0.5, 1.18][seed % 3],
      offGridWalls: seed % 2 === 1,
    };
    const vision = new TeamVision(options);
    const slow = slowVision(options, (from, to) => isClearOf(blockers, from, to));
    const units = Array.from({ length: 4 }, () => ({
      team: 0,
      x: between(0, SIDE),
      z: between(0, SIDE),
      range: 7,
    }));
    for (const { x, z, range } of units) vision.add(0, x, z, range);
    vision.precompute();
    const changes = [
      {},
      { x: units[0].x + 0.3, z: units[0].z + 0.2, y: options.groundY(units[0].x, units[0].z) },
      { angle: between(0, 7) },
      { active: false },
    ];
    const pictures = changes.map((change) => {
      world.change(ids[0], change);
      blockers[0] = { ...blockers[0], ...change };
      vision.update();
      const [expected] = slow.countsOf(
        units.map((unit) => ({ ...unit, cells: slow.cellsSeenBy(unit) })),
      );
      expect(vision.counts.counts).toEqual(expected);
      return expected.join('');
    });
    expect(new Set(pictures).size).toBeGreaterThan(1);
  });

  test.each(['terrain', 'mesh'])('hills of a %s are explored just where they are seen', (shape) => {
    const between = seededRange(seed);
    const hills = randomHills(between);
    const panels = randomProps(between, hills).slice(0, 2);
    const [x, z] = [between(3, 15), between(3, 15)];
    const eye = { x, y: groundOf(hills, x, z) + 1.18, z };
    const map =
      shape === 'mesh'
        ? looked([meshOf(hills), ...panels], eye, { targetHeight: 0.5 })
        : looked([hills, ...panels], eye);
    const height = shape === 'mesh' ? 0.5 : 3.5 / 3;
    const cells = cellsOf(map);
    const wrong = cells.filter(({ byte, ...place }) => {
      const ground = groundOf(hills, place.x, place.z);
      const heights = [
        ground + height,
        Math.min(ground + height, ground < eye.y ? eye.y : Infinity),
      ];
      const isSeen = heights.some((y) => isClearOf([hills, ...panels], eye, { ...place, y }));
      return byte !== (isSeen && Math.hypot(place.x - x, place.z - z) < 16 ? 255 : 0);
    });
    expect(wrong).toEqual([]);
    expect(new Set(map.data)).toEqual(new Set([0, 255]));
  });

  test('a level look among meshes marks nothing hidden, and all that is well in sight', () => {
    const between = seededRange(seed);
    const panels = Array.from({ length: 8 }, () => ({
      ...PANEL,
      x: between(0, SIDE),
      z: between(0, SIDE),
      angle: between(0, 7),
    }));
    const eye = { x: between(3, 15), y: 1.18, z: between(3, 15) };
    // The rays on each side of a place decide, so it is judged with them.
    const sightsOf = ({ x, z }) => {
      const distance = Math.hypot(x - eye.x, z - eye.z);
      const ray = (Math.atan2(z - eye.z, x - eye.x) / (2 * Math.PI)) * 256;
      return [-1, 0, 1, 2].map((step) => {
        const angle = ((Math.floor(ray) + step) / 256) * 2 * Math.PI;
        const to = {
          ...eye,
          x: eye.x + distance * Math.cos(angle),
          z: eye.z + distance * Math.sin(angle),
        };
        return distance < 16 && firstHit(panels, eye, to, PADDING) === Infinity;
      });
    };
    const wrong = cellsOf(looked(panels, eye)).filter((cell) => {
      const sights = sightsOf(cell);
      return cell.byte > 0 ? !sights[1] && !sights[2] : sights.every(Boolean);
    });
    expect(wrong).toEqual([]);
  });
});

describe('a look across hills', () => {
  // From x = 0, every 3 units: a plain, a ridge below the eye, a deep valley, and a far slope.
  const profile = [2, 2, 2.9, -4, -4, 4, 9];
  const hills = {
    shape: 'terrain',
    heights: [...profile, ...profile, ...profile, ...profile],
    columns: 7,
    cellSize: 3,
    originZ: 4,
  };
  const eye = { x: 2, y: 3.18, z: 9 };
  const seenAlong = (map) => [5, 9, 11, 17].map((x) => Math.round(map.at(x, 9)));

  test('passes over a valley and reveals the slope beyond, though that is above the eye', () => {
    expect(seenAlong(looked([hills], eye))).toEqual([255, 0, 0, 255]);
  });

  test('is stopped by what stops exploration, and fades into its face', () => {
    const wall = box(5.6, 9, 1.5, 9, 0, 20);
    const [stone, smoke, hedge] = [{}, { stopsExploration: false }, { stopsSight: false }].map(
      (more) => seenAlong(looked([hills, { ...wall, ...more }], eye)),
    );
    expect([stone, smoke, hedge]).toEqual([
      [expect.closeTo(155, -1.3), 0, 0, 0],
      [255, 0, 0, 255],
      stone,
    ]);
  });
});

describe.each(['boxes', 'meshes', 'meshes on a terrain'])(
  'a house of two floors, made of %s',
  (kind) => {
    const slabAt = (y) =>
      kind === 'boxes'
        ? box(9, 9, 9, 9, y - 0.2, y - PADDING)
        : {
            shape: 'mesh',
            positions: [0, y, 0, SIDE, y, 0, 0, y, SIDE, SIDE, y, SIDE],
            indices: [0, 1, 2, 1, 3, 2],
          };
    const land = {
      shape: 'terrain',
      heights: [-1, -1, -1, -1],
      columns: 2,
      cellSize: SIDE,
      active: kind.endsWith('terrain'),
    };
    // Each floor has one wall across it: at x = 12 below, and at x = 6 above.
    const house = [
      land,
      ...[0, 3, 6].map(slabAt),
      box(12, 9, 0.1, 9, 0, 2.8),
      box(6, 9, 0.1, 9, 3, 5.8),
    ];
    const [below, above] = [1.18, 4.18].map((y) => ({ x: 9, y, z: 9 }));

    test('each floor is explored by its own walls, and only from that floor', () => {
      const { world } = worldOf(house);
      const floors = [0, 1].map(() => new ExploredMap({ world, ...MAP, ...BY_SIGHT_ALONE }));
      const look = (eye) => floors[Math.floor(eye.y / 3)].look(eye);
      const seen = () => floors.map((map) => [3, 15].map((x) => map.at(x, 9)));
      look(below);
      expect(seen()).toEqual([
        [255, 0],
        [0, 0],
      ]);
      look(above);
      expect(seen()).toEqual([
        [255, 0],
        [0, 255],
      ]);
    });

    test('a unit sees only its own floor, and no line reaches the floor above', () => {
      const { world } = worldOf(house);
      const seen = [0, 3].map((y) => {
        const vision = new TeamVision({
          world,
          ...MAP,
          maxRange: 9,
          groundY: () => y,
          targetHeight: 1,
        });
        vision.add(0, 9, 9, 9);
        return [3, 15].map((x) => vision.sees(0, x, 9));
      });
      expect(seen).toEqual([
        [true, false],
        [false, true],
      ]);
      expect(world.isClear(below, { ...above, x: 10 })).toBe(false);
    });
  },
);

test('a hollow building made of a mesh is seen by its wall', () => {
  const walls = [
    [12, 9, Math.PI / 2],
    [16, 9, Math.PI / 2],
    [14, 7, 0],
    [14, 11, 0],
  ].map(([x, z, angle]) => ({ ...PANEL, x, z, angle }));
  const vision = new TeamVision({ world: worldOf(walls).world, ...MAP, maxRange: 9 });
  vision.add(0, 6, 9, 9);
  const house = { minX: 12, minZ: 7, maxX: 16, maxZ: 11 };
  const room = { minX: 12.5, minZ: 7.5, maxX: 15.5, maxZ: 10.5 };
  expect([vision.seesArea(0, house), vision.seesArea(0, room)]).toEqual([true, false]);
});
