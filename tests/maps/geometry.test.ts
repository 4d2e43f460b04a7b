// Collision shapes, polygons, and maps whose cells are not squares.
import { describe, expect, test } from 'vitest';
import fc from 'fast-check';
import { objectLayer, tileLayer } from './maps.js';
import { levelOf, rectanglesOf, worldOf } from './reading.js';

const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const tileset = (more) => ({ tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, ...more }] });
const shaped = (shape, more) =>
  tileset({ tiles: [{ id: 0, objectgroup: { objects: [shape] } }], ...more });
const STRIP = { x: 0, y: 0, width: 4, height: 16 };
const pointsOf = (pairs) => pairs.map(([x, y]) => ({ x, y }));

describe('collision shapes', () => {
  test.each([
    [0, [1, 1, 1.25, 2]],
    [ACROSS, [1.75, 1, 2, 2]],
    [DOWN, [1, 1, 1.25, 2]],
    [DIAGONAL, [1, 1, 2, 1.25]],
    [DIAGONAL + DOWN, [1, 1.75, 2, 2]],
  ])('turn with the flips %i', async (flips, rectangle) => {
    const layer = tileLayer(['..', '..'], { name: 'Ground', data: [0, 0, 0, 1 + flips] });
    expect(rectanglesOf(await levelOf([layer], shaped(STRIP)))).toEqual([rectangle]);
  });

  test('join only where they touch', async () => {
    expect(rectanglesOf(await levelOf([tileLayer(['##', '#.'])], shaped(STRIP)))).toEqual([
      [0, 0, 0.25, 2],
      [1, 0, 1.25, 1],
    ]);
  });

  test('are scaled and flipped with a tile object, as its offset is', async () => {
    const object = { gid: 1 + ACROSS, x: 32, y: 64, width: 32, height: 48 };
    const level = await levelOf(
      [objectLayer([object])],
      shaped(STRIP, { tileoffset: { x: 8, y: 0 } }),
    );
    expect(rectanglesOf(level)).toEqual([[4.5, 1, 5, 4]]);
  });

  test('a sensor is none', async () => {
    const level = await levelOf(
      [tileLayer(['#'], { name: 'Ground' })],
      shaped({ ...STRIP, type: 'trigger' }),
    );
    expect(level.blockers).toEqual([]);
  });

  test('too many become whole tiles, with a note', async () => {
    const forest = tileLayer(Array(100).fill('#'.repeat(100)));
    const level = await levelOf(
      [forest],
      shaped({
        polygon: pointsOf([
          [0, 0],
          [16, 3],
          [9, 16],
        ]),
      }),
    );
    expect([rectanglesOf(level), level.notes.at(-1)]).toEqual([
      [[0, 0, 100, 100]],
      expect.stringContaining('whole tiles'),
    ]);
  });
});

test('a large tile stands on the bottom left of its cell, and does not move the origin', async () => {
  const tall = tileset({ tilewidth: 32, tileheight: 48 });
  expect(rectanglesOf(await levelOf([tileLayer(['..', '..', '..', '.#'])], tall))).toEqual([
    [1, 1, 3, 4],
  ]);
  expect(rectanglesOf(await levelOf([tileLayer(['#'])], tall))).toEqual([[0, -2, 2, 1]]);
});

test('a wall that pokes out of the map moves the origin, and a note says so', async () => {
  const wallAt = (y) => levelOf([objectLayer([{ name: 'wall', x: 0, y, width: 16, height: 16 }])]);
  const [inside, outside] = [await wallAt(0), await wallAt(-4)];
  expect(outside.origin).toEqual({ x: 0, z: 1 });
  expect(outside.notes).toEqual([...inside.notes, expect.stringContaining('is at x 0, z 1')]);
});

test('a tile object with no size, as old maps have, is as large as its tile', async () => {
  const level = await levelOf(
    [objectLayer([{ name: 'blocker', gid: 1, x: 16, y: 32 }])],
    tileset(),
  );
  expect(rectanglesOf(level)).toEqual([[1, 1, 2, 2]]);
});

describe('a polygon that is a wall', () => {
  test('is solid inside, and clear outside', async () => {
    const radii = fc.array(fc.integer({ min: 30, max: 75 }), { minLength: 4, maxLength: 9 });
    const property = fc.asyncProperty(radii, fc.nat(359), async (reaches, rotation) => {
      const cornerAt = (index, share, turned = 0) => {
        const turn = (2 * Math.PI * index) / reaches.length + turned;
        const reach = reaches[index % reaches.length] * share;
        return { x: reach * Math.cos(turn), y: reach * Math.sin(turn) };
      };
      const polygon = reaches.map((_, index) => cornerAt(index, 1));
      const isClear = worldOf(
        await levelOf([objectLayer([{ type: 'wall', x: 160, y: 160, rotation, polygon }])]),
      );
      for (const share of [0, 0.3, 0.6, 0.95, 1.3]) {
        for (const index of reaches.keys()) {
          const [from, to] = [index, index + 1].map((at) =>
            cornerAt(at, share, (rotation * Math.PI) / 180),
          );
          expect(isClear(10 + (from.x + to.x) / 32, 10 + (from.y + to.y) / 32)).toBe(share > 1);
        }
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 40 });
  });

  test.each([
    ['has the player in it', 100, [{ name: 'player', x: 60, y: 60 }]],
    ['goes round most of the map', 280, []],
  ])('is a room if it %s', async (_, side, others) => {
    const polygon = pointsOf([
      [0, 0],
      [side, 0],
      [side, side],
      [0, side],
    ]);
    const isClear = worldOf(
      await levelOf([objectLayer([{ type: 'wall', x: 16, y: 16, polygon }, ...others])]),
    );
    expect([isClear(3, 3, 5, 5), isClear(3, 3, 0.5, 3)]).toEqual([true, false]);
  });
});

describe('diamonds lie on the ground’s own grid', () => {
  const size = { width: 4, height: 4, tilewidth: 32, tileheight: 16 };
  const isometric = { ...size, orientation: 'isometric' };

  test('isometric tiles, however tall, and objects', async () => {
    const objects = [
      { type: 'wall', x: 16, y: 32, width: 32, height: 16 },
      { type: 'wall', gid: 1, x: 64, y: 64, width: 32, height: 64 },
    ];
    const level = await levelOf([tileLayer(['.##']), objectLayer(objects)], {
      ...isometric,
      ...tileset({ tilewidth: 32, tileheight: 64 }),
    });
    expect([level.width, level.depth, ...rectanglesOf(level)]).toEqual([
      4,
      4,
      [1, 0, 3, 1],
      [1, 2, 3, 3],
      [3, 3, 4, 4],
    ]);
  });

  test.each([
    [
      'on the picture',
      {
        polygon: pointsOf([
          [16, 16],
          [32, 24],
          [24, 28],
          [8, 20],
        ]),
      },
      {},
    ],
    [
      'on an isometric grid',
      { width: 16, height: 8 },
      { grid: { orientation: 'isometric', width: 32, height: 16 } },
    ],
  ])('a collision shape that is drawn %s', async (_, shape, grid) => {
    const level = await levelOf([tileLayer(['.#'])], {
      ...isometric,
      ...shaped(shape, { tilewidth: 32, tileheight: 32, ...grid }),
    });
    expect(rectanglesOf(level)).toEqual([[1, 0, 2, 0.5]]);
  });

  test.each([
    ['y', 'odd', ['#...', '#...', '.#..', '.#..'], [16, 8]],
    ['y', 'even', ['#...', '.#..', '.#..', '..#.'], [32, 8]],
    ['x', 'odd', ['##..', '..##'], [16, 8]],
    ['x', 'even', ['#...', '.##.', '...#'], [16, 16]],
  ])(
    'a slant of staggered tiles (%s, %s) is one straight wall',
    async (staggeraxis, staggerindex, rows, [x, y]) => {
      const layers = [tileLayer(rows), objectLayer([{ name: 'player', x, y }])];
      const level = await levelOf(layers, {
        ...size,
        orientation: 'staggered',
        staggeraxis,
        staggerindex,
      });
      const { eye } = level;
      expect(rectanglesOf(level)).toEqual([[eye.x - 0.5, eye.z - 0.5, eye.x + 3.5, eye.z + 0.5]]);
    },
  );
});

test('hexagons block as hexagons, and no line slips between two', async () => {
  const hexagonal = {
    orientation: 'hexagonal',
    staggeraxis: 'y',
    staggerindex: 'odd',
    hexsidelength: 16,
    tilewidth: 28,
    tileheight: 32,
  };
  const isClear = worldOf(await levelOf([tileLayer(['#.', '#.', '#.'])], hexagonal));
  expect([isClear(0.5, 0.05), isClear(0.1, 0.05), isClear(1.4, 1.4), isClear(0.4, 1.4)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
  for (let z = 0.1; z < 2.8; z += 0.05) expect(isClear(-1, z, 3, z)).toBe(false);
});
