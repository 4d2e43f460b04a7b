import { readFile } from 'node:fs/promises';
import { defaultTuning } from '../src/protocol/tuning.js';
import { expect, test } from './support/game.js';

test.use({ fogOfWar: true });

const field = (page, label) => page.locator('#tuning').getByRole('textbox', { name: label });
const status = (page) => page.locator('#tuning [role=status]');
const brightness = ({ data }) => data.reduce((sum, byte) => sum + byte, 0);

async function openPanel(game) {
  await game.open();
  await game.press('KeyG', 0);
  await expect(game.page.locator('#tuning')).toBeVisible();
}

function load(page, buffer) {
  const file = { name: 'fog.json', mimeType: 'application/json', buffer };
  return page.locator('#tuning [type=file]').setInputFiles(file);
}

test('the panel is fetched on demand, from the pause menu, and counts as play', async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.open();
  await game.press('Escape');
  expect(fetched.join()).not.toContain('tuning');
  await game.choose('Fog tuning');
  await expect(page.locator('#tuning')).toBeVisible();
  expect(fetched.join()).toContain('tuning');
  expect(await game.telemetry()).toMatchObject({ state: 'play', fogOfWarEnabled: 'true' });
});

test('presets and values change the picture and perception live, and reset undoes them', async ({
  game,
  page,
}) => {
  await openPanel(game);
  await game.hold('KeyW', 110);
  const usual = await game.picture();
  await game.choose('Stark');
  expect(brightness(await game.picture())).toBeLessThan(brightness(usual));
  await game.choose('Restrained');
  expect(brightness(await game.picture())).toBeGreaterThan(brightness(usual));
  await game.choose('Reset');
  expect((await game.picture()).data.equals(usual.data)).toBe(true);

  expect((await game.telemetry()).visibleEnemyIds).toBe('2');
  await field(page, 'Player').fill('4');
  await game.step();
  expect(await game.telemetry()).toMatchObject({ playerVisionRadius: '4', visibleEnemyIds: '' });
});

test('a preset saves, and loads as editors save it', async ({ game, page }) => {
  await openPanel(game);
  const download = page.waitForEvent('download');
  await game.choose('Save JSON');
  const saved = await readFile(await (await download).path(), 'utf8');
  expect(JSON.parse(saved)).toEqual({ version: 1, ...defaultTuning() });

  for (const [rays, encoding] of [
    ['64', 'utf8'],
    ['96', 'utf16le'],
  ]) {
    const text = `\ufeff${saved.replace('192', rays).replaceAll('\n', '\r\n')}`;
    await load(page, Buffer.from(text, encoding));
    await expect(page.locator('#game')).toHaveAttribute('data-fog-of-war-rays', rays);
  }
});

test('a bad preset names its fault, and changes nothing', async ({ game, page }) => {
  await openPanel(game);
  await load(page, Buffer.from('{ "rays": 64, "wallWeight": 7 }'));
  await expect(status(page)).toContainText('"wallWeight" must be a number from 0 to 0.95');
  await load(page, Buffer.alloc(5_000_000, ' '));
  await expect(status(page)).toContainText('larger than the limit');
  await game.step();
  expect((await game.telemetry()).fogOfWarRays).toBe('192');
});

test('each debug drawing is off until asked for', async ({ game, page }) => {
  await openPanel(game);
  const plain = await game.picture();
  for (const name of ['Blockers', 'Rays', 'Ranges', 'Sight lines']) {
    const box = page.getByRole('checkbox', { name });
    await box.check();
    expect((await game.picture()).data.equals(plain.data)).toBe(false);
    await box.uncheck();
  }
  expect((await game.picture()).data.equals(plain.data)).toBe(true);
});

test('the telemetry overlay shows the dataset, which is written only on change', async ({
  game,
  page,
}) => {
  await game.open();
  await game.press('KeyT');
  // three.js signs the canvas with an `engine` field.
  const fields = Object.keys(await game.telemetry()).filter((name) => name !== 'engine');
  await expect(page.locator('#telemetry dd:visible')).toHaveCount(fields.length);
  await expect(page.locator('#telemetry')).toContainText('Rays192');
  const writes = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.getElementById('game'), { attributes: true });
    for (let frame = 0; frame < 3; frame++) window.duskward.step(1);
    return observer.takeRecords().length;
  });
  expect(writes).toBe(0);
});
