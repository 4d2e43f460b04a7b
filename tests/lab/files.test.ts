import { Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { moved, removed } from '../../src/lab/editor/edits.js';
import { FileSet } from '../../src/lab/map/files/file-set.js';
import { gather, mapsIn } from '../../src/lab/map/files/gather.js';
import { unzip } from '../../src/lab/map/files/zip.js';
import { lateFilesFor } from '../../src/lab/map/late-files.js';
import { draftOf, openMap } from '../../src/lab/map/open-map.js';
import { ticked } from '../../src/lab/map/ticks.js';
import { KEEP } from './keep-files.js';

const setOf = (files) =>
  new FileSet(Object.entries(files).map(([path, bytes]) => [path, new Blob([bytes])]));
const only = (...paths) => setOf(Object.fromEntries(paths.map((path) => [path, KEEP[path]])));

describe('a path in a map', () => {
  const paths = ['g/maps/a.png', 'g/art/a.png', 'g/old/a.png', 'g/Cafe\u0301.PNG', 'g\\w\\b.tsx'];
  const given = setOf(Object.fromEntries(paths.map((path) => [path, path])));

  test.each([
    ['a.png', 'g/maps/a.png'],
    ['./../art/a.png', 'g/art/a.png'],
    ['..\\ART\\A.png', 'g/art/a.png'],
    ['../../../elsewhere/old/a.png', 'g/old/a.png'],
    ['café.png', 'g/Cafe\u0301.PNG'],
    ['C:\\Users\\me\\b.tsx', 'g/w/b.tsx'],
    ['../new/a.png', undefined],
    ['../../../notes.txt', undefined],
    ['constructor', undefined],
    ['', undefined],
  ])('%s finds %s', (path, found) => expect(given.find(path, 'g/maps/')?.path).toBe(found));
});

describe('a zip', () => {
  const text = new TextEncoder().encode('tile '.repeat(50_000));

  /** Changes the size that the zip's directory states for its first file. */
  function stating(zip, size) {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test('gives its maps, without clutter or what is of no use', async () => {
    const zip = zipSync({
      ...KEEP,
      'maps/cave10.json': [KEEP['maps/keep.tmj'], { level: 0 }],
      'maps/cave9.json': Buffer.from(`\ufeff${KEEP['maps/keep.tmj'].toString()}`, 'utf16le'),
      'sets/stone.json': KEEP['sets/Stone.tsj'],
      'empty.tsx': new Uint8Array(),
      '__MACOSX/maps/._keep.tmj': text,
      'theme.ogg': text,
    });
    const given = await gather([new File([zip], 'game.ZIP')]);
    expect(given.files.size).toBe(7);
    expect(await mapsIn(given)).toEqual(['maps/cave9.json', 'maps/cave10.json', 'maps/keep.tmj']);
    expect(await given.files.get('maps/keep.tmj').text()).toBe(String(KEEP['maps/keep.tmj']));
  });

  test('that was written as a stream, as a Mac writes it, reads the same', async () => {
    const parts = [];
    const zip = new Zip((_, part) => parts.push(part));
    for (const name of ['a.tmx', 'b.tmx']) {
      const file = new ZipDeflate(name);
      zip.add(file);
      file.push(text, true);
    }
    zip.end();
    const files = await unzip(new Blob(parts));
    expect([...files.values()].map(({ size }) => size)).toEqual([text.length, text.length]);
  });

  const zip = zipSync({ 'a.tmx': text });
  const many = Object.fromEntries(
    Array.from({ length: 20_001 }, (_, at) => [at, text.slice(0, 0)]),
  );
  const large = zipSync({ 'a.tmx': [new Uint8Array(2 ** 19), { level: 0 }] });
  test.each([
    ['is cut short', zip.slice(0, -30), /damaged/],
    ['is no zip', text, /damaged/],
    ['holds more than it states', stating(zip, 100), /damaged/],
    ['holds less than it states', stating(zip, text.length + 1), /damaged/],
    ['states too much', stating(large, 2 ** 29), /Unpacked.*256 MB/],
    ['has too many files', zipSync(many, { level: 0 }), /20,000 files/],
  ])('that %s is refused', (_, bytes, message) =>
    expect(unzip(new Blob([bytes]))).rejects.toThrow(message),
  );
});

test('a tick moves the eye only if it would be inside a wall', async () => {
  const { map } = await openMap('keep.tmj', new Blob([KEEP['maps/keep.tmj']]), only());
  const draft = draftOf(map);
  const rugs = draft.layers.findIndex(({ name }) => name === 'Rugs');
  const eyeAfterTick = (eye) =>
    ticked({ ...draft, level: { ...draft.level, eye } }, rugs, true).level.eye;
  expect(eyeAfterTick({ x: 5.1, z: 4.5 })).toEqual({ x: 5.1, z: 4.5 });
  expect(eyeAfterTick({ x: 4.9, z: 4.5 }).x).toBeGreaterThan(5);
});

describe('files that come late', () => {
  async function open(given, bytes = KEEP['maps/keep.tmj']) {
    const { map, source } = await openMap('maps/keep.tmj', new Blob([bytes]), given);
    return draftOf(map, source);
  }
  const add = async (draft, given) =>
    (await lateFilesFor(draft.source, given, await mapsIn(given)))?.addTo(draft);
  const places = ({ level }) => level.blockers.map(({ x, z }) => `${x},${z}`).sort();

  test('are named until they come, and then give what they would have given at first', async () => {
    const whole = await open(setOf(KEEP));
    const lone = await open(only());
    const half = await add(lone, setOf({ 'stone.TSJ': KEEP['sets/Stone.tsj'] }));
    const full = await add(half, only('art/stone.png'));
    expect([lone, half, full, whole].map(({ source }) => source.missing)).toEqual([
      ['../sets/Stone.tsj'],
      ['../art/stone.png'],
      [],
      [],
    ]);
    expect(places(lone)).not.toEqual(places(whole));
    expect(places(full)).toEqual(places(whole));
  });

  test('keep the edits, the ticks, and a picture that came before its tileset', async () => {
    const lone = await open(only('art/stone.png'));
    const rugs = lone.layers.findIndex(({ name }) => name === 'Rugs');
    let level = moved(lone.level, { list: 'blockers', index: 0 }, { x: 3.25, z: 6 });
    level = moved(removed(level, { list: 'blockers', index: 1 }), { list: 'eye' }, { x: 2, z: 5 });
    const edited = ticked({ ...lone, level }, rugs, true);
    const full = await add(edited, only('sets/Stone.tsj'));
    expect(places(full)).toEqual(places(edited).concat('2.5,2.5', '9.5,2.5').sort());
    expect([full.level.eye, full.source.missing]).toEqual([{ x: 2, z: 5 }, []]);
    const index = full.layers.findIndex(({ name }) => name === 'Rugs');
    expect(places(ticked(full, index, false))).toHaveLength(places(full).length - 2);
  });

  test('move the edits with the map, if they make it reach farther', async () => {
    const map = JSON.parse(KEEP['maps/keep.tmj']);
    const objects = [{ id: 1, template: 'wall.tj', x: 0, y: 16 }];
    map.layers.push({ type: 'objectgroup', name: 'Things', objects });
    const wall = { type: 'wall', width: 16, height: 32, rotation: 90 };
    const template = setOf({ 'wall.tj': JSON.stringify({ type: 'template', object: wall }) });
    const lone = await open(setOf(KEEP), JSON.stringify(map));
    const level = moved(lone.level, { list: 'blockers', index: 0 }, { x: 3.25, z: 6 });
    const full = await add({ ...lone, level }, template);
    const shifted = level.blockers.map(({ x, z }) => `${x + 2},${z}`);
    expect([full.level.width, places(full)]).toEqual([14, shifted.concat('1,1.5').sort()]);
  });

  test('keep the tick of a layer that they split', async () => {
    const lone = await open(only());
    const floor = lone.layers.findIndex(({ name }) => name === 'Floor');
    const { layers } = await add(ticked(lone, floor, true), only('sets/Stone.tsj'));
    expect(layers.filter(({ name }) => name.startsWith('Floor'))).toMatchObject([
      { name: 'Floor (the rest)', isTicked: true },
    ]);
  });

  test('replace a file of the same name, unless they come with a map', async () => {
    const whole = await open(setOf(KEEP));
    const repainted = await add(whole, setOf({ 'stone.png': 'new' }));
    expect(await repainted.source.files.used.get('../art/stone.png').file.text()).toBe('new');
    expect(places(repainted)).toEqual(places(whole));
    expect(await add(whole, setOf(KEEP))).toBeUndefined();
  });

  test('may come with the same map, but not with another', async () => {
    const lone = await open(only());
    expect((await add(lone, setOf(KEEP))).source.missing).toEqual([]);
    const changed = setOf({ ...KEEP, 'maps/keep.tmj': `${KEEP['maps/keep.tmj'].toString()}\n` });
    expect(await add(lone, changed)).toBeUndefined();
    expect(await add(lone, only('art/stone.png'))).toBeUndefined();
  });
});
