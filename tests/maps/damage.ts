// Damages good files, and checks what readMap makes of them.
import fc from 'fast-check';
import { expect } from 'vitest';
import { gzipSync } from 'fflate';
import { mapOf, objectLayer, properties, tileLayer, vttOf } from './maps.js';
import { KEEP_FILES, keepText, open, worldOf } from './reading.js';
import { FileError } from '../../src/data/json-text.js';
import { writeLevel } from '../../src/lab/level/level-file.js';
import { draftOf } from '../../src/lab/map/open-map.js';

const BOX = { x: 64, y: 64, width: 64, height: 32, rotation: 30 };
const corners = [
  { x: 0, y: 0 },
  { x: 40, y: 5 },
  { x: 9, y: 30 },
];
const shapes = [
  BOX,
  { ...BOX, ellipse: true },
  { ...BOX, capsule: true },
  { ...BOX, polygon: corners },
];
const packed = gzipSync(new Uint8Array(Uint32Array.of(1, 2).buffer), { mtime: 0 });

function everything(orientation) {
  const chunk = { x: -2, y: 3, width: 2, height: 1, data: Buffer.from(packed).toString('base64') };
  const tileset = {
    firstgid: 1,
    image: 'a.png',
    imagewidth: 64,
    tilewidth: 32,
    tileheight: 48,
    tileoffset: { x: 1, y: 2 },
    grid: { orientation, width: 32, height: 16 },
    tiles: [{ id: 1, objectgroup: { objects: shapes }, animation: [{ tileid: 0 }] }],
  };
  const layers = [
    tileLayer(['12.1'], { offsetx: 3, ...properties({ height: 2 }) }),
    { type: 'tilelayer', name: 'Ground', compression: 'gzip', chunks: [chunk] },
    objectLayer([...shapes, { ...BOX, gid: 2 }, { ...BOX, type: 'enemy' }], { name: 'Walls' }),
    { type: 'imagelayer', image: 'b.png', imagewidth: 8, imageheight: 8 },
  ];
  const more = { orientation, staggeraxis: 'x', hexsidelength: 8, tilesets: [tileset] };
  return JSON.stringify(mapOf(layers, { ...more, ...properties({ unitsPerTile: 1 }) }));
}

function saved(map) {
  const { level, layers } = draftOf(map);
  return writeLevel(level, layers);
}

/** For each reader: its files, and the one to damage. */
export const SAMPLES = {
  XML: [{ map: keepText('keep.tmx') }],
  JSON: [{ map: keepText('keep.tmj') }],
  Zstandard: [{ map: keepText('keep-zstd.tmx') }],
  'a tileset': [{ map: keepText('keep.tmx') }, 'sets/stone.tsx'],
  'a template': [{ map: keepText('keep.tmx') }, 'things/post.tx'],
  orthogonal: [{ map: everything('orthogonal') }],
  isometric: [{ map: everything('isometric') }],
  staggered: [{ map: everything('staggered') }],
  hexagonal: [{ map: everything('hexagonal') }],
  'Universal VTT': [{ map: JSON.stringify(vttOf()) }],
  'a level': [{ map: saved(await open(vttOf(), { solid: 'Walls' })) }],
};

const STRANGE =
  'null true -1 0 0.5 1e-9 1e-320 1e300 1e999 1023 -400.5 99999 4294967295 [] {} [null] "" "__proto__"'.split(
    ' ',
  );
const change = fc.record({
  kind: fc.constantFrom('value', 'value', 'value', 'value', 'letter', 'cut', 'copy'),
  at: fc.noBias(fc.nat(1e6)),
  length: fc.nat(60),
  value: fc.constantFrom(...STRANGE),
  letter: fc.constantFrom(...'<>&"\\/,:0Az+ \0é'.split('')),
});

function changed(text, { kind, at, length, value, letter }) {
  const values = [...text.matchAll(/(?<=: ?)(-?[\d.]+|"[^"]*"|true|false)|(?<==")[^"]*/g)];
  if (kind === 'value' && values.length > 0) {
    const { 0: old, index } = values[at % values.length];
    return text.slice(0, index) + value + text.slice(index + old.length);
  }
  const [head, tail] = [text.slice(0, at % text.length), text.slice(at % text.length)];
  if (kind === 'cut') return head + tail.slice(length);
  return kind === 'copy' ? head + tail.slice(0, length) + tail : head + letter + tail.slice(1);
}

/** A damaged file is refused in words, or gives a level that a SightWorld takes, and that saves and opens. */
export function damage([sample, target = 'map'], numRuns) {
  const property = fc.asyncProperty(
    fc.array(change, { minLength: 1, maxLength: 3 }),
    async (changes) => {
      const files = { ...KEEP_FILES, ...sample };
      files[target] = changes.reduce(changed, files[target]);
      const level = await open(files.map, { files }).catch((error) => {
        if (!(error instanceof FileError)) throw error;
      });
      if (!level) return;
      worldOf(level);
      expect(level.art.layers.every(({ transforms }) => transforms.every(Number.isFinite))).toBe(
        true,
      );
      const text = saved(level);
      expect(JSON.parse(saved(await open(text)))).toEqual(JSON.parse(text));
    },
  );
  return fc.assert(property, { seed: 14, numRuns });
}
