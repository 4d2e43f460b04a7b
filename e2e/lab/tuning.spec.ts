// Building a stage takes most of a test's time, so each test here has several steps.
import { readFile } from 'node:fs/promises';
import { defaultTuning } from '../../src/content/tuning.js';
import { expect, test } from '../support/game.js';

const field = (page, label) => page.locator('#tuning').getByRole('textbox', { name: label });
const status = (page) => page.locator('#tuning [role=status]');
const note = (page) => page.locator('#tuning').getByRole('note');
const brightness = ({ data }) => data.reduce((sum, byte) => sum + byte, 0);

function load(page, buffer) {
  const file = { name: 'fog.json', mimeType: 'application/json', buffer };
  return page.locator('#tuning [type=file]').setInputFiles(file);
}

test.describe('with the fog on', () => {
  test.use({ fogOfWar: true, viewport: { width: 480, height: 360 } });

  test('the panel changes the picture and perception live', async ({ game, page }) => {
    await test.step('it is fetched on demand, from the pause menu, and counts as play', async () => {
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

    await game.hold('KeyW', 110);
    const usual = await game.picture();
    const isAsUsual = async () => (await game.picture()).data.equals(usual.data);

    await test.step('presets darken and lighten, and Reset undoes them', async () => {
      await game.choose('Stark');
      expect(brightness(await game.picture())).toBeLessThan(brightness(usual));
      await game.choose('Restrained');
      expect(brightness(await game.picture())).toBeGreaterThan(brightness(usual));
      await game.choose('Reset');
      expect(await isAsUsual()).toBe(true);
      await expect(note(page)).toBeHidden();
    });

    await test.step('each debug drawing is off until asked for', async () => {
      for (const name of ['Blockers', 'Rays', 'Ranges', 'Sight lines']) {
        const box = page.getByRole('checkbox', { name });
        await box.check();
        expect(await isAsUsual()).toBe(false);
        await box.uncheck();
      }
      expect(await isAsUsual()).toBe(true);
    });

    await test.step('a range changes perception', async () => {
      expect((await game.telemetry()).visibleEnemyIds).toBe('2');
      await field(page, 'Player').fill('4');
      await game.step();
      expect(await game.telemetry()).toMatchObject({
        playerVisionRadius: '4',
        visibleEnemyIds: '',
      });
    });
  });
});

test('the panels read and write values, and say what they refuse', async ({ game, page }) => {
  await game.open();

  await test.step('telemetry shows the dataset, which is written only on change', async () => {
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
    await game.press('KeyT', 0);
  });

  await test.step('with the fog off, tuning says so', async () => {
    await game.press('KeyG', 0);
    await expect(note(page)).toContainText('Fog of war is off in Settings');
    await expect(note(page)).toBeInViewport();
  });

  await test.step('a bad preset names its fault, and changes nothing', async () => {
    await load(page, Buffer.from('{ "rays": 64, "wallWeight": 7 }'));
    await expect(status(page)).toContainText('"wallWeight" must be a number from 0 to 0.95');
    await load(page, Buffer.alloc(64 * 1024 + 1, ' '));
    await expect(status(page)).toContainText('larger than the limit');
    await game.step();
    expect((await game.telemetry()).fogOfWarRays).toBe('192');
  });

  await test.step('a preset saves, and loads as editors save it', async () => {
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

  await test.step('a typed value is taken as meant, or refused in words', async () => {
    await field(page, 'Player').fill('2,6');
    await field(page, 'Enemy').clear();
    await page.keyboard.type('100\n');
    await expect(status(page)).toContainText('from 0 to 40, but is “100”. It stays 18.');
    await expect(status(page)).toBeInViewport();
    expect(await game.telemetry()).toMatchObject({
      playerVisionRadius: '2.6',
      enemyVisionRadius: '18',
    });
  });

  await test.step('collapsed presets cannot be pressed', async () => {
    await page.getByRole('button', { name: 'Presets' }).click();
    await expect(page.locator('#tuning').getByText('Reset', { exact: true })).toBeHidden();
  });
});
