// The same map in each of Tiled's formats. keep.tmj, keep-zstd.tmx and stone.tsj are Tiled's own conversions.
import { describe, expect, test, vi } from 'vitest';
import { readMap } from 'duskward/maps';
import { mapOf, objectLayer, tileLayer } from './maps.js';
import { bytesOf, KEEP_FILES, keepText, levelOf, open, rectanglesOf } from './reading.js';

const xml = keepText('keep.tmx');
const openKeep = (map, files = KEEP_FILES) => open(map, { files });
const keep = await openKeep(xml);

test('a map in XML is read with its tileset and its template', () => {
  const walls = [
    [0, 0, 3, 1],
    [4, 0, 8, 1],
    [1, 1, 1.25, 2],
    [1.75, 3, 2, 4],
    [5, 2, 5.5, 4],
    [3, 0, 4, 1],
    [2, 4.9, 5, 5.1],
  ];
  expect(new Set(rectanglesOf(keep))).toEqual(new Set(walls));
  expect(keep).toMatchObject({
    name: 'keep',
    width: 8,
    depth: 6,
    eye: { x: 3, z: 2.5 },
    missing: [],
  });
  expect(keep.blockers.filter(({ gate }) => gate)).toMatchObject([{ x: 3.5 }]);
  expect(keep.blockers.find(({ name }) => name === 'post').maxY).toBe(2);
});

const withData = (data) => xml.replace(/<data[^]*<\/data>/, data);
const ids = /csv">([^<]*)/.exec(xml)[1].split(',').map(Number);
const wide = Buffer.from(`\ufeff${xml}`, 'utf16le');

test.each([
  ['JSON', keepText('keep.tmj')],
  ['Zstandard', keepText('keep-zstd.tmx')],
  [
    'an element for each tile',
    withData(`<data>${ids.map((id) => `<tile gid="${id}"/>`).join('')}</data>`),
  ],
  [
    'base64 in lines',
    withData(
      `<data encoding="base64">${Buffer.from(Uint32Array.from(ids).buffer).toString('base64').replace(/.{30}/g, '$&\n  ')}</data>`,
    ),
  ],
  [
    'Windows paths and line ends',
    xml.replace(/(sets|things)\//g, '.\\$1\\').replaceAll('\n', '\r\n'),
  ],
  ['a byte-order mark and an empty line', `\ufeff\n${xml}`],
  ['a document type', xml.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><!-- 🏰 --><map')],
  ['UTF-16', wide],
  ['UTF-16, high byte first', Buffer.from(wide).swap16()],
  [
    'Latin-1',
    Buffer.from(xml.replace('UTF-8', 'ISO-8859-1').replace('<map', '<!-- é --><map'), 'latin1'),
  ],
])('it reads the same with %s', async (_, map) => expect(await openKeep(map)).toEqual(keep));

test('it reads the same with a tileset and a template in JSON', async () => {
  const post = {
    type: 'template',
    tileset: { firstgid: 1, source: '../sets/stone.tsj' },
    object: { name: 'post', gid: 3, width: 32, height: 32, properties: { height: 2 } },
  };
  const files = { 'sets/stone.tsj': keepText('sets/stone.tsj'), 'things/post.tj': post };
  expect(await openKeep(xml.replace('.tsx', '.tsj').replace('.tx', '.tj'), files)).toEqual(keep);
});

test('an infinite map in XML has chunks, and says where its origin went', async () => {
  const level = await open(`<map infinite="1" tilewidth="8" tileheight="8"><layer name="Walls">
    <data encoding="csv"><chunk x="-2" y="4" width="2" height="1">1,1</chunk>
    <chunk x="0" y="4" width="2" height="1">1,0</chunk></data></layer>
    <layer name="Empty"><data encoding="csv"/></layer></map>`);
  expect([rectanglesOf(level), level.origin]).toEqual([[[0, 0, 3, 1]], { x: 2, z: -4 }]);
});

describe('art', () => {
  const pieceOf = ({ sprites, layers }, layer, index) => ({
    ...sprites[layers[layer].sprites[index]],
    transform: Array.from(
      layers[layer].transforms.subarray(6 * index, 6 * index + 6),
      (term) => term + 0,
    ),
  });

  test('tiles and tile objects are cut from their pictures, and placed with their flips', () => {
    expect(keep.art.pictures).toEqual([{ path: 'art/stone.png', transparentColor: '#ff00ff' }]);
    expect(keep.art.layers.map(({ sprites }) => sprites.length)).toEqual([48, 1]);
    const area = { x: 1, y: 19, width: 16, height: 16 };
    expect(pieceOf(keep.art, 0, 25)).toEqual({ picture: 0, area, transform: [-1, 0, 0, 1, 2, 3] });
    expect(pieceOf(keep.art, 1, 0)).toEqual({ picture: 0, area, transform: [2, 0, 0, 2, 5, 2] });
  });

  test('a hidden layer blocks but is not drawn, and an image layer is drawn but does not block', async () => {
    const sky = {
      type: 'imagelayer',
      image: 'sky.png',
      imagewidth: 32,
      imageheight: 16,
      offsetx: 8,
      opacity: 0.5,
    };
    const tilesets = [{ firstgid: 1, tiles: [{ id: 0, image: 'rock.png' }] }];
    const group = { type: 'group', opacity: 0.5, layers: [sky] };
    const { art, blockers } = await levelOf([group, tileLayer(['#'], { visible: false })], {
      tilesets,
    });
    expect([blockers.length, art.layers]).toMatchObject([1, [{ opacity: 0.25 }]]);
    expect(pieceOf(art, 0, 0)).toEqual({ picture: 0, transform: [2, 0, 0, 1, 0.5, 0] });
  });
});

describe('other files', () => {
  test.each([
    ['is absent', undefined],
    ['gives nothing', () => undefined],
    ['throws', () => Promise.reject(new Error('No such file'))],
  ])('if readFile %s, they are listed and the rest opens', async (_, readFile) => {
    const level = await readMap(bytesOf(xml), { readFile });
    expect([level.missing, level.blockers.length]).toEqual([
      ['sets/stone.tsx', 'things/post.tx'],
      1,
    ]);
  });

  test('each is asked for once, and never by a path from a root', async () => {
    const sources = [
      'a/../b.tsx',
      './b.tsx',
      '../c.tsx',
      '/home/me/d.tsx',
      'C:\\art\\e.tsx',
      'x/../file:f.tsx',
      ' //host/g.tsx',
    ];
    const tilesets = sources.map((source, index) => ({ firstgid: index + 1, source }));
    const readFile = vi.fn();
    await readMap(bytesOf(mapOf([tileLayer(['#'])], { tilesets })), { readFile });
    expect(readFile.mock.calls.flat()).toEqual([
      'b.tsx',
      '../c.tsx',
      'd.tsx',
      'e.tsx',
      'f.tsx',
      'g.tsx',
    ]);
  });

  test.each([
    ['<tileset>\n<tile></tileset>', /tileset “sets\/stone.tsx” cannot be read.*line 2, column 7/],
    [xml, /“sets\/stone.tsx” cannot be read. It is not a tileset/],
    ['<tileset tilewidth="wide"/>', /“sets\/stone.tsx”: tilewidth should be number/],
  ])('a fault in one is named: %#', (text, message) =>
    expect(openKeep(xml, { 'sets/stone.tsx': text })).rejects.toThrow(message),
  );

  test('an object overrides its template', async () => {
    const files = { 'a.tx': '<template><object type="wall" width="16" height="16"/></template>' };
    const objects = [
      { template: 'a.tx', x: 32, width: 48 },
      { template: 'a.tx', type: 'chest' },
    ];
    expect(rectanglesOf(await open(mapOf([objectLayer(objects)]), { files }))).toEqual([
      [2, 0, 5, 1],
    ]);
  });
});

test('a wrong argument is named, and an unknown option draws a warning', async () => {
  await expect(readMap(xml)).rejects.toThrow(/bytes must be a Uint8Array.*String/);
  await expect(open(xml, { solid: 3 })).rejects.toThrow(/solid must be/);
  await expect(open(xml, { readFile: () => 'text' })).rejects.toThrow(
    /readFile\("sets\/stone.tsx"\)/,
  );
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await open(xml, { solids: [] });
  const { calls } = warn.mock;
  warn.mockRestore();
  expect(calls).toEqual([[expect.stringMatching(/"solids".*"solid"/)]]);
});
