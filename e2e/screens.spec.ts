// Every screen, and the fog's state rule in each. Runs on the desktop and the phone.
import { losingRun, newSession } from '../tests/support/recordings.js';
import { expect, test } from './support/game.js';
import { PHONE_IN_SOAK } from './support/tags.js';

test.use({ fogOfWar: true });

async function expectCovered(game, state) {
  await game.expectState(state);
  expect(await game.telemetry()).toMatchObject({ fogOfWarEnabled: 'false', drawCalls: '0' });
  await expect(game.page.locator('#hud')).toBeHidden();
}

async function expectPlay(game) {
  await game.expectState('play');
  expect((await game.telemetry()).fogOfWarEnabled).toBe('true');
}

test('title, transition and play, on the real clock', PHONE_IN_SOAK, async ({ game, page }) => {
  await page.goto('/');
  await game.expectState('title');
  expect((await game.telemetry()).fogOfWarEnabled).toBe('false');
  const states = await page.evaluateHandle(() => {
    const canvas = document.getElementById('game');
    const seen = new Set();
    const note = () => seen.add(`${canvas.dataset.state} ${canvas.dataset.fogOfWarEnabled}`);
    new MutationObserver(note).observe(canvas, { attributes: true });
    return seen;
  });
  await game.newGame();
  await expectPlay(game);
  expect(await states.evaluate((seen) => [...seen].slice(-2))).toEqual([
    'transition false',
    'play true',
  ]);
  await expect(game.field('objective')).toHaveText('Pass under the arch');
  await expect(page.locator('#game')).not.toHaveAttribute('data-frame-ms', '0.0');
  expect(await page.evaluate(() => window.duskward)).toBeUndefined();
});

test('pause and inventory stop the game and cover the world', async ({ game, page }) => {
  await game.open();
  const hash = await game.hash();
  await game.choose('Pause');
  await game.step(30);
  await expectCovered(game, 'pause');
  expect(new Set(new Uint32Array((await game.picture()).data.buffer)).size).toBe(1);
  await game.choose('Inventory');
  await game.step(30);
  await expectCovered(game, 'inventory');
  await expect(page.getByText('Bolts: 5')).toBeVisible();
  await game.choose('Back to play');
  await expectPlay(game);
  expect(await game.hash()).toBe(hash);
});

test(
  'death keeps the fog until the fall is over, and a retry starts afresh',
  PHONE_IN_SOAK,
  async ({ game }) => {
    const { commands } = losingRun();
    await game.open();
    await game.play(commands.slice(0, -10));
    expect((await game.player()).health).toBe(0);
    await expectPlay(game);
    await game.step(10);
    await expectCovered(game, 'death');
    await game.choose('Try again');
    await expectPlay(game);
    expect(await game.hash()).toBe(newSession().hash());
  },
);

test('the title has a live scene behind it', PHONE_IN_SOAK, async ({ game }) => {
  await game.open('');
  const before = await game.picture();
  await game.step(30);
  expect(new Set(new Uint32Array(before.data.buffer)).size).toBeGreaterThan(1000);
  expect((await game.picture()).data.equals(before.data)).toBe(false);
});

test('untouched devices send the neutral command', async ({ game }) => {
  const session = newSession();
  for (let tick = 0; tick < 300; tick++) {
    session.tick({ moveX: 0, moveZ: 0, aimX: 0, aimZ: 0, assist: false, pressed: 0 });
  }
  await game.open();
  await game.step(300);
  expect(await game.hash()).toBe(session.hash());
});

test('review shows the whole stage with no fog', PHONE_IN_SOAK, async ({ game, page }) => {
  await game.open('review');
  expect(await game.telemetry()).toMatchObject({ state: 'review', fogOfWarEnabled: 'false' });
  const [first, last] = [await game.toScreen(1, 0, 1), await game.toScreen(79, 0, 85)];
  const { width, height } = page.viewportSize();
  expect(Math.min(first.x, first.y, width - last.x, height - last.y)).toBeGreaterThan(0);
  expect((await game.stats()).triangles).toBeGreaterThan(50_000);
});

test(
  'a bad address leads to the menu, with its text shown as text',
  PHONE_IN_SOAK,
  async ({ game, page }) => {
    await page.goto('/?stage=<b>9</b>');
    await game.expectState('title');
    await expect(page.getByRole('alert')).toContainText('There is no stage “<b>9</b>”');
    await page.goto('/?stage=1&seed=lucky');
    await game.expectState('title');
    await expect(page.getByRole('alert')).toContainText('The seed must be a whole number');
  },
);

test('without WebGL2 the page says so', async ({ game }) => {
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.page.goto('/?stage=1');
  await expect(game.page.getByRole('heading')).toHaveText('Duskward needs WebGL2');
});
