import { expect, test } from 'vitest';
import { vttOf } from './maps.js';
import { open, solidNames, worldOf } from './reading.js';
import { writeLevel } from '../../src/lab/level/level-file.js';

test('walls and shut doors block, from the map’s origin', async () => {
  const level = await open(vttOf(), { name: 'maps/Tomb.dd2vtt' });
  expect(level).toMatchObject({ name: 'Tomb', width: 12, depth: 8, eye: { x: 4, z: 3 } });
  const isClear = worldOf(level);
  const outward = [
    [0.5, 3],
    [8, 3],
    [3.5, 0.5],
    [3.5, 6],
    [6.5, 4.5],
  ];
  expect(outward.map((to) => isClear(3.5, 3, ...to))).toEqual([false, false, false, true, true]);
  expect(level.blockers).toHaveLength(8);
  expect(level.blockers.filter(({ gate }) => gate)).toMatchObject([
    { active: true },
    { active: false },
  ]);
});

test('the picture is the floor, and lights are kept and saved', async () => {
  const level = await open(vttOf());
  expect(level.art.pictures).toEqual([{ bytes: Uint8Array.of(1, 2, 3) }]);
  expect([...level.art.layers[0].transforms]).toEqual([12, 0, 0, 8, 0, 0]);
  const lights = [{ x: 2, z: 2, range: 4, color: '#ffad58' }];
  expect([level.lights, (await open(writeLevel(level))).lights]).toEqual([lights, lights]);
});

test('objects block too, unless the option solid leaves them out', async () => {
  const vtt = vttOf({
    objects_line_of_sight: [
      [
        { x: 15, y: 22 },
        { x: 15, y: 24 },
      ],
    ],
  });
  const [all, some] = [await open(vtt), await open(vtt, { solid: ['Walls', 'Doors'] })];
  expect([all, some].map((level) => worldOf(level)(4, 3, 6, 3))).toEqual([false, true]);
  expect(solidNames(some)).toEqual(['Walls', 'Doors']);
});

test('a picture larger than other maps may be is read whole', async () => {
  const picture = Buffer.alloc(26e6, 'a lantern');
  const { art } = await open(
    vttOf({ image: `data:image/png;base64,${picture.toString('base64')}` }),
  );
  expect(picture.equals(art.pictures[0].bytes)).toBe(true);
});

test('a damaged picture, or no walls, is noted', async () => {
  const { notes } = await open(vttOf({ image: '???', line_of_sight: [] }));
  expect(notes.join('\n')).toMatch(/^No walls[^]*picture was left out/);
});

test.each([
  [{ resolution: undefined }, /resolution is missing/],
  [{ resolution: { map_size: { x: 5000, y: 5 } } }, /map_size\.x should be <=1024/],
  [{ line_of_sight: [[{ x: 1 }]] }, /line_of_sight\[0\]\[0\]\.y is missing/],
  [{ portals: [{ bounds: [] }] }, /portals\[0\]\.bounds should have two points/],
])('a fault is named: %#', (change, message) =>
  expect(open(vttOf(change))).rejects.toThrow(message),
);
