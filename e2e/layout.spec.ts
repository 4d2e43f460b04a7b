// Nothing covers anything. `npm run check:mobile` does the same with notches, and takes pictures.
import { PNG } from 'pngjs';
import { crowdedFaults, togglePanel } from '../scripts/mobile/crowding.js';
import { controlFaults } from '../scripts/mobile/layout.js';
import { LONGEST_WORDS } from '../tests/support/longest-words.js';
import { expect, test } from './support/game.js';

const PHONES = [
  [320, 568],
  [375, 553],
  [412, 915],
  [553, 375],
  [568, 320],
  [667, 375],
  [820, 1180],
];
const WINDOWS = [
  [800, 450],
  [1280, 720],
];

async function faultsAtEachSize(page, hasTouch, findFaults) {
  const faults = [];
  for (const [width, height] of hasTouch ? PHONES : WINDOWS) {
    await page.setViewportSize({ width, height });
    faults.push(...(await findFaults()).map((fault) => `${width} × ${height}, ${fault}`));
  }
  return faults;
}

async function expectRoomForAll({ page }, hasTouch) {
  const expectNoFaults = async () =>
    expect
      .soft(await faultsAtEachSize(page, hasTouch, () => crowdedFaults(page, LONGEST_WORDS)))
      .toEqual([]);
  await expectNoFaults();
  for (const panel of ['tuning', 'telemetry']) {
    await togglePanel(page, panel, true);
    await expectNoFaults();
    await togglePanel(page, panel, false);
  }
}

async function expectMenuFits({ page }, hasTouch) {
  const findFaults = async () => {
    await expect(page.locator('#shield')).toBeHidden();
    return page.evaluate(controlFaults, '#menus');
  };
  expect.soft(await faultsAtEachSize(page, hasTouch, findFaults)).toEqual([]);
}

test.use({ reducedMotion: 'reduce' });

test('the campaign’s fullest HUD, its panels and its menus fit every screen', async ({
  game,
  hasTouch,
}) => {
  await game.open();
  await expectRoomForAll(game, hasTouch);
  for (const name of ['Pause', 'Settings', 'Back', 'Map']) {
    await game.choose(name);
    await expectMenuFits(game, hasTouch);
  }
});

test('so do a skirmish’s, and its map has a legend of its own', async ({
  game,
  page,
  hasTouch,
}) => {
  await game.open('seed=7');
  await game.choose('Skirmish');
  await game.choose('To the field');
  await game.expectState('play');
  await expectRoomForAll(game, hasTouch);
  for (const name of ['Pause', 'Map']) {
    await game.choose(name);
    await expectMenuFits(game, hasTouch);
  }
  await expect(page.locator('#legend span:visible')).toHaveText([
    'You',
    'Ally or ward',
    'Enemy last seen',
    'Your tower',
    'Rivals’ tower',
    'Free tower',
  ]);
});

test('the minimap cuts no hole in the picture at its mirror image', async ({
  game,
  page,
  hasTouch,
}) => {
  test.skip(hasTouch, 'A minimap as small as a phone’s does not show the fault');
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open();
  await game.step();
  const { x, y, width, height } = await page.locator('#minimap').boundingBox();
  await page.addStyleTag({ content: '#hud-bottom { visibility: hidden }' });
  await game.picture();
  const screen = PNG.sync.read(await page.screenshot());
  const row = Math.round(screen.height - (y + height / 2));
  const [red, green, blue] = screen.data.subarray(
    4 * (row * screen.width + Math.round(x + width / 2)),
  );
  expect(red + green + blue).toBeGreaterThan(60);
});
