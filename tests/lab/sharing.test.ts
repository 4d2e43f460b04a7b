import { expect, test } from 'vitest';
import { defaultTuning } from '../../src/content/tuning.js';
import { moved } from '../../src/lab/editor/edits.js';
import { writeLevel } from '../../src/lab/level/level-file.js';
import { FileSet } from '../../src/lab/map/files/file-set.js';
import { packLevel, tuningLink, unpackLevel } from '../../src/lab/map/link.js';
import { draftOf, openMap } from '../../src/lab/map/open-map.js';
import { loadingOf, programFor } from '../../src/lab/map/program.js';
import { ticked } from '../../src/lab/map/ticks.js';
import { readPreset } from '../../src/lab/panels/preset-file.js';
import { readyScene } from '../../src/lab/scenes/ready.js';
import { KEEP } from './keep-files.js';

test('a link carries every value of the tuning', () => {
  const tuning = { ...defaultTuning(), padding: 0.2, color: '#123456', rays: 64 };
  const link = new URL(tuningLink('https://example.com/game/?lab&test#old', tuning));
  expect([link.pathname, link.hash, readPreset(link.searchParams.get('tuning'))]).toEqual([
    '/game/',
    '',
    tuning,
  ]);
});

test('a level comes out of a link as it went in, and any damage is noticed', async () => {
  const lights = [{ x: 3, z: 4, range: 5, color: '#ffcc88' }];
  const level = { ...readyScene('Terraces'), name: 'Café 城', lights };
  const packed = packLevel(level);
  expect(packed).toMatch(/^[\w.-]+$/);
  for (const given of [packed, `${packed}).`]) {
    const { level: opened } = await unpackLevel(given);
    expect(JSON.parse(writeLevel(opened))).toEqual(JSON.parse(writeLevel(level)));
  }
  for (let at = 0; at < packed.length; at++) {
    const changed = packed.slice(0, at) + (packed[at] === 'a' ? 'b' : 'a') + packed.slice(at + 1);
    for (const given of [packed.slice(0, at), changed])
      await expect(unpackLevel(given)).rejects.toThrow('cut short or changed');
  }
});

test('a large level does not go in a link', () => {
  const level = readyScene('Pillars');
  const blockers = Array.from({ length: 3000 }, (_, index) => ({
    ...level.blockers[0],
    x: Math.sqrt(index),
  }));
  expect(packLevel({ ...level, blockers })).toBeUndefined();
});

test('code loads the map’s own file until the level is edited', async () => {
  const given = new FileSet([['a/b/stone.tsj', new Blob([KEEP['sets/Stone.tsj']])]]);
  const { map, source } = await openMap('a/c/keep.tmj', new Blob([KEEP['maps/keep.tmj']]), given);
  const draft = draftOf(map, source);
  const own = {
    name: 'keep.tmj',
    isSaved: false,
    paths: [['../sets/Stone.tsj', '../b/stone.tsj']],
  };
  const rugs = draft.layers.findIndex(({ name }) => name === 'Rugs');
  const withRugs = ticked(draft, rugs, true);
  expect(await loadingOf(draft)).toEqual(own);
  expect(await loadingOf(ticked(withRugs, rugs, false))).toEqual(own);
  expect(await loadingOf(withRugs)).toMatchObject({
    ...own,
    solid: expect.arrayContaining(['Rugs', 'Walls']),
  });
  const start = { x: 3.3, z: 3.3 };
  const afterMoving = (thing) => loadingOf({ ...draft, level: moved(draft.level, thing, start) });
  expect(await afterMoving({ list: 'eye' })).toEqual({ ...own, start });
  expect(await afterMoving({ list: 'blockers', index: 0 })).toMatchObject({
    name: 'keep.level.json',
    isSaved: true,
  });
});

test('names stay text in the code', () => {
  const name = `'"\n</script>%padding%$&`;
  const code = programFor({ name, solid: [name], paths: [[name, name]] }, defaultTuning());
  expect(code).not.toContain('</script>');
  expect(JSON.parse(/^const name = (.*);$/m.exec(code)[1])).toBe(name);
});
