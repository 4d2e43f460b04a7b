import { readFile } from 'node:fs/promises';
import { DESCENT_KEYS as KEYS } from '../../src/saves/descent/storage-keys.js';
import { Doomed, firstFloorEnding, newDescent } from '../../tests/descent/runs.js';
import { newCampaign } from '../../tests/support/recordings.js';
import { expect, GamePage, test } from '../support/game.js';

const storedKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('descent')));

const store = (page, text) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEYS.run, text]);

async function resume(game, state) {
  await game.open('');
  await game.choose('Resume descent');
  await game.expectState(state);
}

/** A screen that comes by itself takes no press for a moment. */
const settle = (page) => expect(page.locator('#shield')).toBeHidden();

test('a link plays as in Node and stores nothing until it is kept; a reload keeps the offer', async ({
  game,
  page,
}) => {
  const { run, commands } = firstFloorEnding('choosing');
  await game.open(`descent=${run.seed}`);
  await game.play(commands);
  await game.expectState('relics');
  expect([await game.hash(), await storedKeys(page)]).toEqual([run.session.hash(), []]);
  await settle(page);
  await game.choose('Keep this run');
  await expect(page).not.toHaveURL(/descent/);

  await resume(game, 'relics');
  const offered = await page
    .locator('#relics button')
    .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.action));
  expect(offered).toEqual(run.offer);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await game.expectState('play');
  run.goDown(run.offer[1]);
  expect(await game.hash()).toBe(run.session.hash());
});

test('neither a second tab nor a closed one undoes a fight or a death, and the end is shared', async ({
  game,
  page,
  context,
}) => {
  const { run, commands } = firstFloorEnding('dead', Doomed);
  await game.open('');
  await store(page, JSON.stringify(newDescent({ seed: run.seed }).save()));
  await resume(game, 'play');
  await game.play(commands.slice(0, -1));
  const hash = await game.hash();
  await resume(game, 'play');
  expect(await game.hash()).toBe(hash);

  const other = new GamePage(await context.newPage());
  await resume(other, 'play');
  await game.expectState('title');
  await expect(page.locator('#notice')).toContainText('Another tab');
  await other.play(commands.slice(-1));
  await other.page.close();

  await game.choose('Resume descent');
  await game.expectState('recap');
  await expect(page.getByRole('img', { name: /^Floor 1, / })).toBeVisible();
  const lines = new RegExp(`Fell on floor 1 in [^]*/\\?descent=${run.seed}$`);
  await game.choose('Share');
  await expect(page.getByLabel('Text to share')).toHaveValue(lines);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.choose('Share');
  await expect(page.locator('#notice')).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(lines);
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await game.choose('Share');
  expect(await page.evaluate(() => window.shared)).toMatch(lines);
  await game.choose('Quit to title');
  await expect(page.locator('#resume-descent')).toBeHidden();
  await game.choose('Fresh descent');
  await expect(page.locator('#best-runs li')).toHaveText([/Fell on floor 1/]);
});

test('today’s turns at midnight, travels in a file, and when damaged costs no campaign', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime('2026-12-29T23:59:00Z');
  await game.open('descent=7&floor=9');
  await expect(page.locator('#notice')).toContainText('no floor “9”');
  await game.choose('Today’s descent');
  await game.expectState('descent');
  await page.clock.setFixedTime('2026-12-30T00:01:00Z');
  await game.choose('Go down');
  await expect(page.locator('#notice')).toContainText('past midnight');
  await game.choose('Go down');
  await game.expectState('play');
  await game.hold('KeyW', 20);
  await page.keyboard.press('Escape');
  await game.choose('Settings');
  const download = page.waitForEvent('download');
  await game.choose('Export save');
  const file = await readFile(await (await download).path());

  const pick = (buffer) =>
    page.locator('#save-picker').setInputFiles({ name: 'save', mimeType: '', buffer });
  await pick(Buffer.from(JSON.stringify(newCampaign().save())));
  await game.expectState('transition');
  await game.expectState('play');
  await store(page, '{"version":1,"gen');
  await resume(game, 'confirm');
  await expect(page.locator('[data-field=loss]')).toContainText('truncated or corrupt');
  await game.choose('Discard it');
  await expect(page.locator('#resume-descent')).toBeHidden();

  await pick(file);
  await expect(page.locator('#resume-descent')).toBeVisible();
  await expect(page.locator('#continue')).toBeVisible();
  expect(JSON.parse(await page.evaluate((key) => localStorage[key], KEYS.run))).toMatchObject({
    seed: '2026-12-30',
    floors: [{ ticks: 20 }],
    // These tests have the fog off.
    isAided: true,
  });
  await game.choose('Settings');
  await game.choose('Back');
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1280, 681],
  ]) {
    await page.setViewportSize({ width, height });
    for (const button of await page.locator('[data-menu=title] button').all())
      await expect(button).toBeInViewport({ ratio: 1 });
  }
});
