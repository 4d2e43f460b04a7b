import { describe, expect, test } from 'vitest';
import { gzipSync, zlibSync } from 'fflate';
import fc from 'fast-check';
import { mapOf, objectLayer, properties, tileLayer } from './maps.js';
import { levelOf, open, worldOf } from './reading.js';
import { changed } from '../../src/lab/editor/edits.js';
import { draftOf } from '../../src/lab/map/open-map.js';
import { ticked } from '../../src/lab/map/ticks.js';
import { writeLevel } from '../../src/lab/level/level-file.js';

const near = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? expect.closeTo(value, 6) : value,
    ]),
  );
const only = async (object, more) => (await levelOf([objectLayer([object])], more)).blockers;
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const bytesOf = (ids) => new Uint8Array(Uint32Array.from(ids).buffer);
const BOX = { x: 64, y: 64, width: 64, height: 32 };

describe('shapes', () => {
  test.each([
    ['a rectangle', BOX, { x: 6, z: 5, halfX: 2, halfZ: 1, angle: 0 }],
    ['one turned about its top left', { ...BOX, rotation: 90 }, { x: 3, z: 6, angle: Math.PI / 2 }],
    ['a circle', { ...BOX, width: 32, ellipse: true }, { shape: 'circle', x: 5, z: 5, radius: 1 }],
    ['a turned circle', { ...BOX, width: 32, ellipse: true, rotation: 180 }, { x: 3, z: 3 }],
    ['a tile, from its bottom left', { ...BOX, gid: 1 }, { x: 6, z: 3 }],
    ['a flipped, turned tile', { ...BOX, gid: 0x80000001, rotation: 90 }, { x: 5, z: 6 }],
    [
      'a line',
      {
        x: 16,
        y: 16,
        polyline: [
          { x: 0, y: 0 },
          { x: 0, y: 64 },
        ],
      },
      { x: 1, z: 3, halfX: 2 },
    ],
  ])('%s', async (_, object, expected) =>
    expect(await only(object)).toMatchObject([near(expected)]),
  );

  test('a tileset may align its objects otherwise', async () => {
    const tilesets = [{ firstgid: 1 }, { firstgid: 9, objectalignment: 'center' }];
    expect(await only({ ...BOX, gid: 9 }, { tilesets })).toMatchObject([near({ x: 4, z: 4 })]);
  });

  test('a polygon is closed, and a polyline is not', async () => {
    const points = [
      { x: 0, y: 0 },
      { x: 96, y: 0 },
      { x: 96, y: 96 },
    ];
    const sees = async (shape) =>
      worldOf({ blockers: await only({ x: 32, y: 32, [shape]: points }) })(6, 4, 2, 8);
    expect([await sees('polygon'), await sees('polyline')]).toEqual([false, true]);
  });

  test.each(['ellipse', 'capsule'])(
    'a long %s blocks at its middle, and not at its corners',
    async (shape) => {
      const sees = worldOf({ blockers: await only({ ...BOX, width: 128, [shape]: true }) });
      expect([sees(8, 2, 8, 8), sees(3, 5, 5, 5), sees(3.7, 4.5, 4.5, 3.7)]).toEqual([
        false,
        false,
        true,
      ]);
    },
  );

  test('offsets add up through groups', async () => {
    const inner = {
      type: 'group',
      offsetx: 16,
      layers: [objectLayer([BOX], { offsety: 32 }), tileLayer(['#'])],
    };
    const { blockers } = await levelOf([
      { type: 'group', name: 'Walls', offsetx: 32, layers: [inner] },
    ]);
    expect(blockers).toMatchObject([near({ x: 9, z: 7 }), near({ x: 3.5, z: 0.5 })]);
  });

  test('unitsPerTile scales a map, and tiles need not be square', async () => {
    const level = await levelOf([tileLayer(['#'])], {
      tileheight: 8,
      ...properties({ UnitsPerTile: 2 }),
    });
    expect(level).toMatchObject({ width: 40, depth: 20, blockers: [{ halfX: 1, halfZ: 0.5 }] });
  });
});

describe('tiles', () => {
  const rows = ['###.', '###.', '...#'];

  test('runs are merged along rows and down them', async () => {
    expect((await levelOf([tileLayer(rows)])).blockers).toMatchObject([
      { halfX: 1.5, halfZ: 1 },
      { x: 3.5, z: 2.5 },
    ]);
  });

  test('merged runs cover exactly the solid tiles, once each', async () => {
    const grids = fc.array(fc.stringMatching(/^[#.]{7}$/), { minLength: 1, maxLength: 7 });
    await fc.assert(
      fc.asyncProperty(grids, async (grid) => {
        const level = await levelOf([tileLayer([...grid, '.......', '#......'])]);
        const isClear = worldOf(level);
        const found = grid.map((row, z) =>
          row.replace(/./g, (_, x) => (isClear(x + 0.5, z + 0.5) ? '.' : '#')),
        );
        expect(found).toEqual(grid);
        const area = level.blockers.reduce((sum, { halfX, halfZ }) => sum + 4 * halfX * halfZ, 0);
        expect(area - 1).toBe(grid.join('').replaceAll('.', '').length);
      }),
      { seed: 6, numRuns: 60 },
    );
  });

  test.each([
    ['', (bytes) => bytes],
    ['zlib', zlibSync],
    ['gzip', gzipSync],
  ])('base64 with "%s" reads as a list does', async (compression, pack) => {
    const plain = tileLayer(rows);
    const flipped = plain.data.map((id) => id && id + 0xa0000000);
    const packed = {
      ...plain,
      encoding: 'base64',
      compression,
      data: base64(pack(bytesOf(flipped))),
    };
    expect(await levelOf([packed])).toEqual(await levelOf([plain]));
  });

  test('an infinite map is merged across chunks, at negative places too', async () => {
    const chunks = [tileLayer(['##'], { x: 0, y: -5 }), tileLayer(['##'], { x: -2, y: -5 })];
    const level = await levelOf([{ type: 'tilelayer', name: 'Walls', chunks }], { infinite: true });
    expect(level).toMatchObject({ width: 4, depth: 1, blockers: [{ x: 2, z: 0.5, halfX: 2 }] });
  });

  test('a tileset says which tiles are solid, and how high', async () => {
    const tiles = [
      { id: 1, type: 'Wall' },
      { id: 2, ...properties({ Solid: true, Height: 0.5 }) },
    ];
    const level = await levelOf([tileLayer(['1223'], { name: 'Mixed' })], {
      tilesets: [{ firstgid: 1, tiles }],
    });
    expect(level.blockers).toMatchObject([
      { x: 2, maxY: 3 },
      { x: 3.5, maxY: 0.5 },
    ]);
    expect(level.candidates).toMatchObject([
      { name: 'wall', kind: 'class', count: 2, isSolid: true },
      { name: 'Solid', kind: 'property', count: 1, isSolid: true },
      { name: 'Mixed (the rest)', kind: 'layer', count: 1, isSolid: false },
    ]);
  });
});

describe('classes and properties', () => {
  test.each([
    [{ type: 'GATE' }, { gate: true, active: true }],
    [
      { class: 'Door', ...properties({ OPEN: 'True' }) },
      { gate: true, active: false },
    ],
    [{ type: 'Low Wall' }, { minY: 0, maxY: 0.8 }],
    [
      { type: 'arch', ...properties({ Height: ' 4.5 ' }) },
      { minY: 2.3, maxY: 4.5 },
    ],
    [{ properties: { solid: true, MIN_Y: 1 } }, { minY: 1, maxY: 3 }],
  ])('%j', async (labels, expected) =>
    expect(await only({ ...BOX, ...labels })).toMatchObject([expected]),
  );

  test('spawns, enemies and allies are no blockers', async () => {
    const at = (x, labels) => ({ x, y: 32, point: true, ...labels });
    const level = await levelOf([
      objectLayer([
        at(16, { type: 'player-start' }),
        at(32, { type: 'Archer' }),
        at(48, { class: 'ENEMY', ...properties({ Kind: 'Brute' }) }),
        at(64, { name: 'ally' }),
        { ...BOX, gid: 1, type: 'enemy' },
      ]),
    ]);
    expect(level).toMatchObject({ eye: { x: 1, z: 2 }, allies: [{ x: 4 }], blockers: [] });
    expect(level.enemies.map(({ kind, x }) => [kind, x])).toEqual([
      ['archer', 2],
      ['brute', 3],
      ['husk', 6],
    ]);
  });

  test('with no spawn, the eye stands clear of the walls', async () => {
    const level = await levelOf([objectLayer([{ x: 128, y: 128, width: 64, height: 64 }])]);
    expect(worldOf(level)(level.eye.x, level.eye.z)).toBe(true);
  });

  test('layers that the map does not mark are ticked by the user, and keep their edits', async () => {
    const map = await levelOf([
      tileLayer(['##'], { name: 'Floor' }),
      tileLayer(['.#'], { name: 'Stone' }),
    ]);
    const [draft, { notes }] = [draftOf(map), map];
    expect([draft.level.blockers, notes]).toEqual([[], [expect.stringContaining('Tick them')]]);
    const shown = ticked(draft, 1, true);
    const edited = {
      ...shown,
      level: changed(shown.level, { list: 'blockers', index: 0 }, { maxY: 1 }),
    };
    expect(ticked(edited, 1, false).level.blockers).toEqual([]);
    expect(ticked(ticked(edited, 1, false), 1, true).level.blockers).toMatchObject([
      { x: 1.5, maxY: 1 },
    ]);
  });
});

describe('a property of the map’s own game', () => {
  const wallWith = (...given) =>
    mapOf([objectLayer([{ ...BOX, type: 'wall', properties: given }])]);

  test.each([
    [{ name: 'top', value: 'roof' }, 'top = roof'],
    [{ name: 'collision', value: 'water' }, 'collision = water'],
    [{ name: 'height', type: 'int', value: 96 }, 'height = 96'],
    [{ name: 'height', value: '1,5' }, 'height = 1,5'],
    [{ name: 'gate', type: 'object', value: 17 }, 'gate (object)'],
    [{ name: 'gate', type: 'object', value: 1 }, 'gate (object)'],
    [{ name: 'enemy', type: 'object', value: 4 }, 'enemy (object)'],
    [{ name: 'Open', type: 'class', value: { from: 9 } }, 'Open (class)'],
    [{ name: 'spawn', value: 'north' }, 'spawn = north'],
  ])('%j is left out, with a note', async (property, named) => {
    const [level, plain] = [await open(wallWith(property)), await open(wallWith())];
    expect([level.blockers, level.eye, level.enemies]).toEqual([plain.blockers, plain.eye, []]);
    expect(level.notes).toEqual([...plain.notes, expect.stringContaining(`“${named}”`)]);
  });

  test('does not hide one that the lab can read', async () => {
    const wall = wallWith({ name: 'height', value: 96 }, { name: 'top', value: 2 });
    expect((await open(wall)).blockers).toMatchObject([{ maxY: 2 }]);
  });

  test('a bottom above the top, and a scale that is too large, are left out too', async () => {
    const wall = wallWith({ name: 'bottom', value: 12 }, { name: 'top', value: 4 });
    const { notes, ...level } = await open({ ...wall, ...properties({ unitsPerTile: 64 }) });
    expect(level).toMatchObject({ width: 20, blockers: [{ minY: 0, maxY: 4 }] });
    expect(notes.join()).toMatch(/unitsPerTile = 64.*bottom = 12/);
  });

  test('never refuses the map, whatever its type and value, and wherever it is', async () => {
    const names =
      `solid wall blocks blocker collides collision height top maxY bottom minY gate open
      thickness enemy kind spawn start unitsPerTile`.split(/\s+/);
    const property = fc.record({
      name: fc.constantFrom(...names),
      type: fc.constantFrom(...'string int float bool color file object class'.split(' ')),
      value: fc.oneof(fc.jsonValue(), fc.boolean(), fc.nat(100), fc.double({ min: -1, max: 70 })),
    });
    const labels = fc.record({ properties: fc.array(property, { maxLength: 3 }) });
    const holders = fc.array(labels, { minLength: 5, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(
        holders,
        fc.boolean(),
        async ([map, group, layer, object, tile], hasTiles) => {
          const layers = [
            hasTiles ? tileLayer(['#'], layer) : objectLayer([{ ...BOX, ...object }], layer),
          ];
          const tilesets = [{ firstgid: 1, tiles: [{ id: 0, ...tile }] }];
          const level = await levelOf([{ type: 'group', layers, ...group }], { tilesets, ...map });
          expect(await open(writeLevel(level))).toMatchObject({ width: level.width });
        },
      ),
      { seed: 10, numRuns: 150 },
    );
  });
});

test('what is left out is named, with what to do', async () => {
  const layers = [
    objectLayer([BOX, { template: 'crate.tx', x: 0, y: 0 }]),
    tileLayer(['#'], { name: 'Cliffs', compression: 'lzma', data: 'KLUv' }),
  ];
  const level = await levelOf(layers, { tilesets: [{ firstgid: 1, source: 'stone.tsx' }] });
  expect([level.blockers.length, level.missing]).toEqual([1, ['stone.tsx', 'crate.tx']]);
  expect(level.notes.join('\n')).toMatch(
    /Cliffs \(lzma\).*zlib.*\n.*stone\.tsx.*Give those files.*\n.*crate\.tx.*Give those files/,
  );
});
