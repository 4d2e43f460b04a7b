import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { mapOf, objectLayer, tileLayer } from '../tests/lab/maps.js';
import { expect, test } from './support/game.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, name, option) =>
  page.getByRole('combobox', { name, exact: true }).selectOption(option);
const fileOf = (name, text, encoding = 'utf8') => ({
  name,
  mimeType: '',
  buffer: Buffer.from(text, encoding),
});

async function openControls(page) {
  if (await page.locator('#lab-panel').isHidden()) await button(page, 'Controls').click();
}

/** By a finger on a phone, and by the mouse elsewhere. */
async function drag(page, from, to) {
  if (test.info().project.use.hasTouch) {
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', to);
    // A finger that lifts at speed would start a fling, which swallows the next tap.
    await page.waitForTimeout(150);
    return touch('touchEnd');
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  return page.mouse.up();
}

async function savedLevel(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

test('things are dragged, added, turned, resized, toggled and deleted, with undo, and outlast a reload', async ({
  game,
  page,
}) => {
  await game.open('lab');
  await drag(page, await game.toScreen(22.5, 0.7, 16), await game.toScreen(26, 0.7, 22));
  expect(await game.player()).toMatchObject({ x: expect.closeTo(26, 0), z: expect.closeTo(22, 0) });
  await drag(page, await game.toScreen(31, 0.7, 16), await game.toScreen(29, 0.7, 25));
  await expect(page.locator('#lab-why')).toContainText(/the husk is seenDistance 4\.\d+, range 14/);

  await button(page, '+ Wall').click();
  const { x, z } = (await savedLevel(page)).blockers.at(-1);
  await drag(
    page,
    await game.toScreen(x + 3.8, 3, z + 0.3),
    await game.toScreen(x + 5.8, 3, z + 1),
  );
  await drag(page, await game.toScreen(x - 5.8, 3, z), await game.toScreen(x, 3, z - 6));
  await button(page, 'Switch off').click();
  await openControls(page);
  await page
    .getByRole('textbox', { name: 'Top' })
    .or(page.getByRole('spinbutton', { name: 'Top' }))
    .fill('0.8');
  const shaped = {
    halfX: expect.closeTo(5, 0),
    halfZ: expect.closeTo(1, 0),
    angle: expect.closeTo(Math.PI / 2),
    maxY: 0.8,
    active: false,
  };
  expect((await savedLevel(page)).blockers.at(-1)).toMatchObject(shaped);

  const before = await game.hash();
  await button(page, 'Delete').click();
  await expect(page.locator('#lab-panel')).toContainText('blockers: 26');
  await button(page, 'Undo').click();
  expect(await game.hash()).toBe(before);
  await button(page, 'Redo').click();
  await page.keyboard.press('Control+z');
  await page.waitForTimeout(300);
  await game.open('lab');
  expect(await game.hash()).toBe(before);
});

test.describe('on a desktop', () => {
  test.skip(({ hasTouch }) => hasTouch);

  test('layers, cameras and a split screen change the picture as they say', async ({
    game,
    page,
  }) => {
    await game.open('lab');
    const greenAt = async (x, z, across = 0) => {
      const [spot, picture] = [await game.toScreen(x, 0, z), await game.picture()];
      return picture.data[
        (Math.round(spot.y) * picture.width + Math.round(spot.x + across)) * 4 + 1
      ];
    };
    for (const camera of ['perspective', 'orthographic']) {
      await choose(page, 'Camera', camera);
      expect(await greenAt(9, 9)).toBeLessThan((await greenAt(25, 17)) * 0.7);
    }
    const fogged = await greenAt(9, 5);
    await page.getByLabel('Team vision').check();
    await game.step(30);
    expect(await greenAt(9, 5)).toBeGreaterThan(fogged * 1.4);
    await page.getByLabel('Own sight').uncheck();
    expect(await greenAt(25, 17)).toBeLessThan(fogged * 1.1);
    await page.getByLabel('Explored memory').check();
    expect(await greenAt(37, 29)).toBe(0);
    await choose(page, 'Compare with', 'stark');
    const { width } = await page.locator('#lab-view').boundingBox();
    const across = (await page.locator('#lab-view').getAttribute('data-split')) === 'across';
    expect([across, (await greenAt(25, 17, width / 2)) < (await greenAt(25, 17)) * 0.75]).toEqual([
      true,
      true,
    ]);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(
      violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
    ).toEqual([]);
  });

  test('a link carries the tuning, and Play fights in the level and comes back', async ({
    game,
    page,
  }) => {
    await game.open('lab');
    await choose(page, 'Preset', 'stark');
    await button(page, 'Link').click();
    const link = new URL(await page.locator('#lab-text').inputValue());
    await button(page, 'Close').click();
    await choose(page, 'Preset', 'restrained');
    await game.open(link.search.slice(1));
    await button(page, 'Code').click();
    await expect(page.locator('#lab-text')).toHaveValue(/maxOpacity: 0\.7,/);
    await button(page, 'Close').click();

    const level = await game.hash();
    await button(page, 'Play').click();
    await game.expectState('play');
    await game.hold('KeyD', 75);
    await game.step(400);
    expect((await game.player()).health).toBeLessThan(100);
    await page.keyboard.press('Escape');
    await game.choose('Back to the lab');
    await game.expectState('lab');
    expect(await game.hash()).toBe(level);
    await game.open('');
    await expect(button(page, 'Continue')).toBeHidden();
  });

  test('a map is dropped and ticked, its names stay text, and a bad file changes nothing', async ({
    game,
    page,
  }) => {
    await game.open('lab');
    const name = '<img src=x onerror=alert(1)>';
    const text = JSON.stringify(
      mapOf([tileLayer(['#.#.#'], { name }), objectLayer([{ template: name }])]),
    );
    const dataTransfer = await page.evaluateHandle((json) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([json], 'keep.tmj'));
      return transfer;
    }, text);
    await page.dispatchEvent('#lab-view', 'drop', { dataTransfer });
    await expect(page.locator('#lab-message')).toContainText(name);
    const unticked = await game.hash();
    await page.getByRole('checkbox', { name }).check();
    await expect(page.locator('#lab-panel')).toContainText('keep · blockers: 3');
    await expect(page.locator('#lab img')).toHaveCount(0);

    const ticked = await game.hash();
    for (const [content, message] of [
      [text.slice(0, 99), 'line 1, column'],
      [' '.repeat(33 * 2 ** 20), 'limit of 32 MB'],
    ]) {
      await page.setInputFiles('#lab-picker', fileOf('bad.tmj', content));
      await expect(page.locator('#lab-message.error')).toContainText(message);
      expect(await game.hash()).toBe(ticked);
    }
    await page.setInputFiles('#lab-picker', fileOf('keep.json', `\ufeff${text}\r\n`, 'utf16le'));
    await expect.poll(() => game.hash()).toBe(unticked);
  });
});
