import { describe, expect, test } from 'vitest';
import { zlibSync } from 'fflate';
import { mapOf, objectLayer, tileLayer } from './maps.js';
import { open } from './reading.js';
import { damage, SAMPLES } from './damage.js';

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const bytesOf = (ids) => new Uint8Array(Uint32Array.from(ids).buffer);
const BOX = { x: 64, y: 64, width: 64, height: 32 };

describe('refusals', () => {
  const nested = (depth) => (depth ? [{ type: 'group', layers: nested(depth - 1) }] : []);
  const packed = (data, more) => [{ ...tileLayer(['##']), compression: 'zlib', data, ...more }];

  test.each([
    [mapOf([], { orientation: 'oblique' }), /orientation should be.*isometric.*oblique/],
    [{ type: 'tileset' }, /tileset\. Open a map/],
    [mapOf([]), /no tiles or objects/],
    [mapOf([], { tilewidth: 0 }), /tilewidth should be >=1/],
    [mapOf([null]), /Layer 1: it should be Object/],
    [
      mapOf([objectLayer([{ id: 7, x: 'left' }])]),
      /“Things”, object with id 7: x should be number/,
    ],
    [mapOf([objectLayer([{ polygon: [{ x: 1 }] }])]), /polygon\[0\]\.y is missing/],
    [mapOf([objectLayer([{ ...BOX, x: 1e7 }])]), /limit is 1,024 a side/],
    [mapOf([tileLayer(['##'], { width: 3 })]), /“Walls”: it is 3 × 1 tiles, but its data holds 2/],
    [mapOf([tileLayer(['##'], { data: [1, null] })]), /data\[1\]/],
    [mapOf(packed('not base64!')), /not valid base64/],
    [mapOf(packed(base64(zlibSync(bytesOf([1, 2])).subarray(0, 7)))), /“Walls”/],
    [mapOf(packed(base64(zlibSync(new Uint8Array(2e6))))), /unpacks to more than its 2 tiles/],
    [mapOf(packed('', { width: 1e6, height: 1e6 })), /limit of 4,000,000 tiles/],
    [mapOf(nested(40)), /nested more than/],
  ])('%#', (map, message) => expect(open(map)).rejects.toThrow(message));

  test.each([
    ['', /empty/],
    ['<?xml version="1.0"?><map/>', /tilewidth is missing/],
    ['{\n "layers": [,]\n}', /line 2, column 13/],
    ['{"layers": [', /ends too soon/],
    ['['.repeat(1e6), /nested too deeply/],
    ['{"hello": 1}', /neither a level/],
  ])('text %#', (text, message) => expect(open(text)).rejects.toThrow(message));
});

describe('refusals of XML', () => {
  const map = (inside) =>
    `<map width="2" height="1" tilewidth="8" tileheight="8">\n${inside}</map>`;
  const data = (attributes, text) =>
    map(`<layer name="Walls"><data ${attributes}>${text}</data></layer>`);
  /** One block, which repeats a byte so many times. */
  const zstd = (count, window = 0) =>
    data(
      'encoding="base64" compression="zstd"',
      base64([0x28, 0xb5, 0x2f, 0xfd, 0, window, (count << 3) | 3, count >> 5, 0, 1]),
    );

  test.each([
    [map('<layer>'), /not valid XML at line 2, column 8: Missing end tag for element layer/],
    [`<!DOCTYPE map [<!ENTITY a "Walls">]>${map('<layer name="&a;"/>')}`, /line 2.*not expanded/],
    ['<svg/>', /root element is “svg”/],
    ['<tileset/>', /tileset\. Open a map/],
    [data('encoding="csv"', '1,x7'), /“Walls”: row 1, column 2 .* “x7”/],
    [data('encoding="csv"', '1,1,1'), /2 × 1 tiles, but its data holds 3/],
    [zstd(4000), /unpacks to more than its 2 tiles/],
    [zstd(4), /its data holds 1/],
    [
      data(
        'encoding="base64" compression="zstd"',
        base64([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, ...Array(900).fill([2, 0, 16, 0]).flat()]),
      ),
      /unpacks to more than its 2 tiles/,
    ],
    [
      map('<objectgroup><object id="4" x="1,5"/></objectgroup>'),
      /object with id 4: x should be number/,
    ],
    [map('<group>'.repeat(40) + '</group>'.repeat(40)), /nested more than the limit of 32/],
    [map('<a>'.repeat(1e5)), /nested too deeply/],
  ])('%#', (text, message) => expect(open(text)).rejects.toThrow(message));

  test('a Zstandard frame may ask for any window, and is not given it', async () => {
    expect((await open(zstd(8, 0xf8))).blockers).toHaveLength(1);
  });
});

test.each([
  ['32 MB', () => Buffer.alloc(33 * 2 ** 20, ' ')],
  ['600,000 JSON objects', () => `{"layers":[${'{},'.repeat(6e5)}{}]}`],
  [
    '50,000 different JSON names',
    () => `{${Array.from({ length: 6e4 }, (_, at) => `"${at}":0`).join()}}`,
  ],
  ['500,000 XML tags', () => `<map>${'<a/>'.repeat(5e5)}</map>`],
  ['100,000 objects', () => mapOf([objectLayer(Array(100_001).fill(0))])],
  [
    '50,000 blockers',
    () =>
      mapOf([
        tileLayer(Array.from({ length: 320 }, (_, row) => (row % 2 ? '#.' : '.#').repeat(160))),
      ]),
  ],
])('the limit of %s holds', (limit, make) =>
  expect(open(make())).rejects.toThrow(`limit of ${limit}`),
);

// fuzz.soak.ts does this at length.
test.each(Object.keys(SAMPLES))('%s, damaged, is refused in words or opens whole', (name) =>
  expect(damage(SAMPLES[name], 20)).resolves.toBeUndefined(),
);
