import AxeBuilder from '@axe-core/playwright';
import { zipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defaultTuning, overlaySettingsOf, PRESETS } from '../../src/content/tuning.js';
import { BLUE, GREEN, KEEP, pictureOf, RED } from '../../tests/lab/keep-files.js';
import { pictureOf as screenshotOf } from '../support/example-pages.js';
import { expect, GamePage, test } from '../support/game.js';
import { button, choose, message, savedLevel } from './lab-page.js';

const tick = (page, name) => page.getByRole('checkbox', { name });

function pick(page, files) {
  const list = Object.entries(files).map(([path, bytes]) => ({
    name: path.split('/').at(-1),
    mimeType: '',
    buffer: Buffer.from(bytes),
  }));
  return page.setInputFiles('#lab-picker', list);
}

/** For each place on the ground, the strongest of red, green and blue, or 'plain' if none stands out. */
async function colorsAt(game, ...places) {
  const { data, width } = await game.picture();
  const colors = [];
  for (const [x, z] of places) {
    const spot = await game.toScreen(x, 0, z);
    const at = (Math.round(spot.y) * width + Math.round(spot.x)) * 4;
    const channels = [...data.subarray(at, at + 3)];
    const [most, next] = channels.toSorted((first, second) => second - first);
    colors.push(most > 2 * next ? ['red', 'green', 'blue'][channels.indexOf(most)] : 'plain');
  }
  return colors.join(' ');
}

/** The halves of a rug, the halves of its flipped twin, and the floor. */
const keepColors = (game) =>
  colorsAt(game, [4.25, 4.5], [4.75, 4.5], [7.25, 4.5], [7.75, 4.5], [3, 5.5]);
const KEEP_COLORS = 'red green green red blue';

async function saved(page, name = 'Save') {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { [file.suggestedFilename()]: readFileSync(await file.path()) };
}

const storedFileSets = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('duskward-lab'));
    const keys = await resultOf(database.transaction('lab').objectStore('lab').getAllKeys());
    return keys.filter((key) => typeof key === 'string').length;
  });

test('missing files are named and taken later, and art outlasts undo and a reload', async ({
  game,
  page,
}) => {
  await game.open('lab');
  await pick(page, { 'keep.tmj': KEEP['maps/keep.tmj'] });
  await expect(message(page)).toContainText('“Stone.tsj” is missing');
  await button(page, '+ Ally').click();
  await pick(page, { 'STONE.tsj': KEEP['sets/Stone.tsj'] });
  await expect(message(page)).toContainText('“stone.png” is missing');
  await expect(page.getByRole('list', { name: 'Missing files' })).toHaveText('../art/stone.png');
  const { violations } = await new AxeBuilder({ page }).include('#lab-panel').analyze();
  expect(violations.filter(({ impact }) => /serious|critical/.test(impact))).toEqual([]);

  await pick(page, { 'stone.png': KEEP['art/stone.png'] });
  await expect.poll(() => keepColors(game)).toBe(KEEP_COLORS);
  await button(page, 'Undo').click();
  expect(await keepColors(game)).toBe('plain plain plain plain plain');
  await button(page, 'Redo').click();
  await expect.poll(() => keepColors(game)).toBe(KEEP_COLORS);

  const level = await game.hash();
  await pick(page, { 'keep.zip': 'PK, but no zip' });
  await expect(message(page)).toContainText('“keep.zip” cannot be opened. The zip is damaged');
  await game.open('lab');
  expect(await game.hash()).toBe(level);
  await expect.poll(() => keepColors(game)).toBe(KEEP_COLORS);
  expect(await storedFileSets(page)).toBe(1);

  const file = await saved(page);
  expect(JSON.parse(file['keep.level.json']).allies).toHaveLength(1);
  await pick(page, file);
  await expect(message(page)).toContainText('Opened “keep.level.json”');
  await tick(page, /^Rugs 2$/).check();
  expect(await game.hash()).not.toBe(level);
  await page.getByRole('button', { name: 'Stored work' }).click();
  page.once('dialog', (question) => question.accept());
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect.poll(() => storedFileSets(page)).toBe(1);
});

test('a folder and a zip offer their maps, and a VTT’s picture is the floor', async ({
  game,
  page,
}, { outputDir }) => {
  const picture = pictureOf(600, 4, (x) => [RED, GREEN, BLUE][Math.floor(x / 200)]);
  const hall = {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 90, y: 6 }, pixels_per_grid: 64 },
    line_of_sight: [[30, 60].map((x) => ({ x, y: 1 }))],
    portals: [],
    lights: [],
    image: picture.toString('base64'),
  };
  const files = { ...KEEP, 'hall.dd2vtt': Buffer.from(JSON.stringify(hall)) };
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(outputDir, 'game', path)), { recursive: true });
    writeFileSync(join(outputDir, 'game', path), bytes);
  }
  await game.open('lab');
  const scene = await game.hash();
  await pick(page, { 'game.zip': zipSync(files) });
  await button(page, 'Cancel').click();
  expect(await game.hash()).toBe(scene);
  await pick(page, { 'game.zip': zipSync(files) });
  await button(page, 'hall.dd2vtt').click();
  await expect(message(page)).toContainText('Opened “hall.dd2vtt”');
  const { x } = await game.player();
  await expect.poll(() => colorsAt(game, [x + 2, 4])).toBe('green');

  await page.setInputFiles('#lab-folder-picker', join(outputDir, 'game'));
  await page.getByRole('button', { name: 'keep.tmj' }).click();
  await expect.poll(() => keepColors(game)).toBe(KEEP_COLORS);
  await tick(page, 'The map’s art').uncheck();
  expect(await keepColors(game)).toBe('plain plain plain plain plain');
});

test('with no room for a map’s files, the work is stored and the user is told', async ({
  game,
  page,
}) => {
  // Work is stored with `add`, and files with `put`.
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await game.open('lab');
  await pick(page, KEEP);
  await expect(message(page)).toContainText('after a reload it will have no art');
  const level = await game.hash();
  await game.open('lab');
  expect(await game.hash()).toBe(level);
  await expect(page.locator('#lab-panel')).toContainText('its art is not drawn');
});

test('a friend plays the level in a link, and a damaged link changes nothing', async ({
  game,
  page,
  context,
}) => {
  await game.open('lab');
  await pick(page, KEEP);
  await tick(page, 'Rugs').check();
  const { eye, blockers } = await savedLevel(page);
  await button(page, 'Link').click();
  await tick(page, 'Start in Play').check();
  const link = (await page.locator('#lab-text').inputValue()).replace('#', '&test#');
  await button(page, 'Close').click();
  await choose(page, 'Scene', 'Gates');
  const scene = await game.hash();

  const friend = new GamePage(await context.newPage());
  await friend.page.goto(link.slice(0, -20));
  await expect(message(friend.page)).toContainText('cut short');
  expect(await friend.hash()).toBe(scene);
  await friend.page.goto(link);
  await friend.expectState('play');
  await friend.page.keyboard.press('Escape');
  await friend.choose('Back to the lab');
  await friend.expectState('lab');
  expect(new URL(friend.page.url()).hash).toBe('');
  expect(await savedLevel(friend.page)).toMatchObject({
    eye,
    blockers: blockers.map(({ layer: _layer, ...blocker }) => blocker),
  });
});

test('the code runs, and loads the ticked map or the edited level with the tuning', async ({
  game,
  page,
  context,
}) => {
  const imports = {
    three: '/node_modules/three/build/three.module.js',
    'duskward/fog': '/dist/lib/fog.js',
    'duskward/fog/three': '/dist/lib/fog-three.js',
    'duskward/maps': '/dist/lib/maps.js',
  };
  /** Serves the program in the dialog beside `files`, on a page of its own. */
  async function run(files) {
    const program = await page.locator('#lab-text').inputValue();
    await button(page, 'Close').click();
    const site = {
      ...files,
      'maps/main.js': program,
      'maps/': `<script type="importmap">${JSON.stringify({ imports })}</script><body>`,
    };
    const other = await context.newPage();
    await other.setViewportSize({ width: 240, height: 200 });
    await other.route('**/*', (route) => {
      const path = new URL(route.request().url()).pathname.slice(1);
      const contentType = path.endsWith('.js') ? 'text/javascript' : 'text/html';
      return route.fulfill(path in site ? { body: site[path], contentType } : { path });
    });
    await other.goto('/maps/');
    const made = await other.evaluate(async () => {
      window.skipsDrawing = false;
      const { level, world, fog, ranges } = await import('/maps/main.js');
      const isClear = (z) => world.isClear({ x: 1.5, y: 1, z }, { x: 10.5, y: 1, z });
      const rows = [2.5, 3.5, 4.5].map(isClear);
      return { count: level.blockers.length, rows, fog: fog.settings, ranges };
    });
    const { data, width } = await screenshotOf(other);
    await other.close();
    const [red, , blue] = data.subarray((98 * width + 120) * 4);
    return { ...made, showsPlayer: red > 1.5 * blue };
  }
  const countInLab = async () =>
    Number(/blockers: (\d+)/.exec(await page.locator('#lab-panel').textContent())[1]);

  await game.open('lab');
  await pick(page, { 'keep.zip': zipSync(KEEP) });
  await tick(page, 'Rugs').check();
  await choose(page, 'Preset', 'stark');
  await button(page, 'Code').click();
  await expect(page.locator('#lab-share')).toContainText('Put “keep.tmj” beside your page');
  const expected = {
    count: await countInLab(),
    rows: [false, true, false],
    fog: overlaySettingsOf({ ...defaultTuning(), ...PRESETS.stark }),
    ranges: { player: 14, enemy: 18 },
    showsPlayer: true,
  };
  expect(await run(KEEP)).toEqual(expected);

  await tick(page, 'Rugs').uncheck();
  await button(page, '+ Enemy').click();
  await button(page, 'Code').click();
  const { 'keep.level.json': file } = await saved(page, 'Save the level');
  expect(await run({ 'maps/keep.level.json': file })).toEqual({
    ...expected,
    count: expected.count - 2,
    rows: [false, true, true],
  });
});
