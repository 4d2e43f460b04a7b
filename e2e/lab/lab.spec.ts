import AxeBuilder from '@axe-core/playwright';
import { readyScene } from '../../src/lab/scenes/ready.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { mapOf, objectLayer, tileLayer } from '../../tests/maps/maps.js';
import { expect, GamePage, test } from '../support/game.js';
import {
  button,
  choose,
  drag,
  field,
  message,
  openControls,
  pressAt,
  savedLevel,
  type,
} from './lab-page.js';

const fileOf = (name, text, encoding = 'utf8') => ({
  name,
  mimeType: '',
  buffer: Buffer.from(text, encoding),
});

/** The file is made in the page, since to send one of many megabytes there takes most of a minute. */
function drop(page, name, text, repeats = 1) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text.repeat(file.repeats)], file.name));
      const event = new DragEvent('drop', { dataTransfer, bubbles: true });
      document.getElementById('lab-view').dispatchEvent(event);
    },
    { name, text, repeats },
  );
}

async function openStored(page, label) {
  await page.getByRole('button', { name: 'Stored work' }).click();
  await button(page.getByRole('listitem').filter({ hasText: label }), 'Open').click();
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
  await field(page, 'Top').fill('0,8');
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
  await game.open('lab');
  expect(await game.hash()).toBe(before);
});

test('a typed value goes to the thing that it was typed for, as meant, or is refused in words', async ({
  game,
  page,
}) => {
  await game.open('lab');
  await openControls(page);
  await button(page, '+ Wall').click();
  await type(page, 'X', '17');
  await type(page, 'Turn (degrees)', '−90');
  await expect(field(page, 'Turn (degrees)')).toHaveValue('270');
  await field(page, 'Top').clear();
  await field(page, 'Top').pressSequentially('100');
  await page.keyboard.press('Enter');
  await expect(message(page)).toContainText(
    'Top should be a number from 0 to 64, but is “100”. It stays 3.',
  );
  await type(page, 'Top', '2');
  await expect(message(page)).toBeHidden();

  await button(page, '+ Pillar').click();
  await field(page, 'Radius').fill('0,35');
  await pressAt(game, 17, 2, 16);
  await expect(field(page, 'Top')).toHaveValue('2');
  await pressAt(game, 31, 0.7, 16);
  const selected = page.locator('.lil-gui:not(.lil-root)', { hasText: 'Selected' });
  await expect(selected.locator('.lil-name:visible')).toHaveText([
    'Facing (degrees)',
    'X',
    'Z',
    'Kind',
  ]);
  expect((await savedLevel(page)).blockers.slice(-2)).toMatchObject([
    { angle: expect.closeTo(1.5 * Math.PI), maxY: 2 },
    { radius: 0.35 },
  ]);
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
    await expect(page.locator('#lab-panel').getByRole('note')).toBeHidden();
    await pressAt(game, 31, 0.7, 16);
    await expect(page.locator('#lab-why')).toContainText('the husk is seenDistance');
    await page.getByLabel('Own sight').uncheck();
    await expect(page.locator('#lab-why')).toHaveText(
      /the husk is not seenOwn sight is off. No ally/,
    );
    await expect(page.locator('#lab-panel').getByRole('note')).toContainText('Own sight is off');
    await expect(page.locator('#lab-panel').getByRole('note')).toBeInViewport();
    expect(await greenAt(25, 17)).toBeLessThan(fogged * 1.1);
    await page.getByLabel('Explored memory').check();
    await page.keyboard.press('Escape');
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

  test('a link carries the tuning, and Play fights in the level, shares its tuning and comes back', async ({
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
    await expect(message(page)).toContainText('is kept under Controls → Stored work');
    await button(page, 'Code').click();
    await expect(page.locator('#lab-text')).toHaveValue(/maxOpacity: 0\.7,/);
    await button(page, 'Close').click();

    const level = await game.hash();
    await button(page, 'Play').click();
    await game.expectState('play');
    await game.hold('KeyD', 75);
    await game.step(400);
    expect((await game.player()).health).toBeLessThan(100);
    await game.press('KeyG', 0);
    await expect(field(page, 'Opacity')).toHaveValue('0.7');
    await page.keyboard.press('Escape');
    await game.choose('Back to the lab');
    await game.expectState('lab');
    expect(await game.hash()).toBe(level);

    await openStored(page, 'restrained');
    await expect(field(page, 'Opacity')).toHaveValue('0.38');
    await button(page, 'Play').click();
    await game.expectState('play');
    await expect(field(page, 'Opacity')).toHaveValue('0.38');
    await field(page, 'Opacity').fill('0,9');
    await game.open('lab');
    await expect(field(page, 'Opacity')).toHaveValue('0.9');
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
    await drop(page, 'keep.tmj', text);
    await expect(page.locator('#lab-message')).toContainText(name);
    const unticked = await game.hash();
    await page.getByRole('checkbox', { name }).check();
    await expect(page.locator('#lab-panel')).toContainText('keep · blockers: 3');
    await expect(page.locator('#lab img')).toHaveCount(0);

    const ticked = await game.hash();
    for (const [content, repeats, fault] of [
      [text.slice(0, 99), 1, 'line 1, column'],
      [' ', 33 * 2 ** 20, 'limit of 32 MB'],
    ]) {
      await drop(page, 'bad.tmj', content, repeats);
      await expect(page.locator('#lab-message.error')).toContainText(fault);
      expect(await game.hash()).toBe(ticked);
    }
    await page.setInputFiles('#lab-picker', fileOf('keep.json', `\ufeff${text}\r\n`, 'utf16le'));
    await expect.poll(() => game.hash()).toBe(unticked);
    await openStored(page, 'keep · blockers: 3');
    await expect.poll(() => game.hash()).toBe(ticked);
  });

  test('no work is lost to a second tab, a scene or a reload, and it asks to be kept', async ({
    game,
    page,
    context,
  }) => {
    await page.addInitScript(() => {
      window.persistRequests = 0;
      navigator.storage.persist = async () => ++window.persistRequests > 0;
    });
    await game.open('lab');
    await choose(page, 'Scene', 'Gates');
    expect(await page.evaluate(() => window.persistRequests)).toBe(0);
    await button(page, '+ Pillar').click();
    await expect(button(page, 'Stored work (1)')).toBeVisible();
    expect(await page.evaluate(() => window.persistRequests)).toBe(1);

    const other = new GamePage(await context.newPage());
    // As on a page without HTTPS.
    await other.page.addInitScript(() => delete Navigator.prototype.storage);
    await other.open('lab');
    await button(other.page, '+ Enemy').click();
    await expect(button(other.page, 'Stored work (1)')).toBeVisible();
    await button(page, '+ Wall').click();
    await expect(message(page)).toContainText('Another tab has changed');
    await expect(message(other.page)).toBeHidden();
    const [mine, theirs] = [await game.hash(), await other.hash()];

    await choose(other.page, 'Scene', 'Maze');
    await expect(message(other.page)).toContainText('Your work on “Gates” is kept');
    await other.page.close();
    await game.open('lab');
    expect(await game.hash()).toBe(mine);
    await openStored(page, 'blockers: 7');
    await expect.poll(() => game.hash()).toBe(theirs);

    await button(page, 'Stored work (2)').click();
    page.once('dialog', (question) => question.accept());
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect(page.getByRole('listitem')).toHaveText([/blockers: 7.*open here/]);
  });

  test('stored work of version 1 opens whole, and outlasts a scene', async ({ game, page }) => {
    const level = { ...readyScene('Gates'), name: 'Old keep' };
    const layers = [
      { name: 'Rocks', isTicked: false, blockers: [{ ...level.blockers[0], layer: 0 }] },
    ];
    const options = {
      sight: true,
      explored: true,
      team: false,
      camera: 'perspective',
      compare: 'off',
      alliesWalk: false,
    };
    const work = {
      version: 1,
      draft: { level, layers },
      tuning: { ...defaultTuning(), rays: 77 },
      options,
    };
    await page.addInitScript((record) => {
      indexedDB.open('duskward-lab').onupgradeneeded = ({ target }) =>
        target.result.createObjectStore('lab').put(record, 'work');
    }, work);
    await game.open('lab');
    await expect(field(page, 'Rays')).toHaveValue('77');
    await choose(page, 'Scene', 'Maze');
    await choose(page, 'Camera', 'orthographic');
    await game.open('lab');
    await expect(page.locator('#lab-panel')).toContainText('Maze · blockers');
    await openStored(page, 'Old keep');
    await expect(page.getByRole('combobox', { name: 'Camera' })).toHaveValue('perspective');
    await expect(page.getByLabel('Explored memory')).toBeChecked();
    expect(await savedLevel(page)).toMatchObject(level);
    await page.getByRole('checkbox', { name: 'Rocks' }).check();
    await expect(page.locator('#lab-panel')).toContainText('Old keep · blockers: 7');
  });
});
