// A press goes where it was meant, by mouse and keys. Touch and the pad have their own files.
import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { losingRun, runUntil } from '../../tests/support/recordings.js';
import { expect, test } from '../support/game.js';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('the death screen ignores the fight’s presses until they stop', async ({ game, page }) => {
  await game.stopTimers();
  await game.open();
  await page.keyboard.down('Space');
  await game.play(losingRun().commands);
  const quit = await middleOf(page.getByRole('button', { name: 'Quit to title' }));
  for (let flurry = 0; flurry < 5; flurry++) {
    await page.mouse.click(...quit);
    await page.clock.runFor(300);
    await page.keyboard.press('ArrowDown');
    await page.clock.runFor(300);
  }
  // The key that was down all along repeats, and is let go, after the flurry.
  await page.clock.runFor(500);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await game.expectState('death');
  await page.keyboard.press('Space');
  await game.expectState('play');
});

test('Space pressed just after a fall does not skip the death screen', async ({ game, page }) => {
  await game.stopTimers();
  await game.open();
  await game.play(losingRun().commands);
  await page.keyboard.press('Space');
  await game.expectState('death');
});

test('a double click on Resume swings no sword, and one on Pause presses nothing', async ({
  game,
  page,
}) => {
  await game.stopTimers();
  await game.open();
  await page.mouse.dblclick(...(await middleOf(page.getByRole('button', { name: 'Pause' }))));
  await game.expectState('pause');
  await page.mouse.dblclick(...(await middleOf(page.getByRole('button', { name: 'Resume' }))));
  await game.expectState('play');
  await game.step(30);
  expect(await game.player()).toMatchObject({ x: 20, z: 74 });
});

test('a right click on the minimap shoots, and opens no menu', async ({ game, page }) => {
  await game.open();
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => (window.opensMenu = !event.defaultPrevented)),
  );
  await page.locator('#minimap').click({ button: 'right' });
  await game.step(40);
  await game.expectState('play');
  await expect(game.field('bolts')).toHaveText('4');
  expect(await page.evaluate(() => window.opensMenu)).toBe(false);
});

test('a click on the prompt swings the sword, and uses nothing', async ({ game, page }) => {
  const { commands, session } = runUntil(
    (view) => GATEHOUSE.scenery.fixtures[view.fixtureInReach]?.kind === 'chest',
  );
  await game.open();
  await game.play(commands);
  await game.step(20);
  const before = await game.player();
  await page.mouse.click(...(await middleOf(page.locator('#prompt'))));
  await game.step(60);
  await expect(game.field('bolts')).toHaveText(String(session.view.supplies.bolts));
  // A swing takes a step forward.
  expect(await game.player()).not.toEqual(before);
});

test('the browser’s Back goes back one screen, and leaves the page only from the title', async ({
  game,
  page,
}) => {
  await game.open('');
  const backThrough = async (...states) => {
    for (const state of states) {
      await page.evaluate(() => history.back());
      await game.expectState(state);
    }
  };
  await game.choose('New game');
  await backThrough('title');
  await game.newGame();
  await game.expectState('play');
  await backThrough('pause');
  for (const name of ['Settings', 'Keys']) await game.choose(name);
  await backThrough('settings', 'pause');
  await game.choose('Map');
  await backThrough('pause', 'play', 'pause');
  await game.choose('Quit to title');
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('about:blank');
});
