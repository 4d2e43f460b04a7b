import AxeBuilder from '@axe-core/playwright';
import { losingRun } from '../../tests/support/recordings.js';
import { expect, test } from '../support/game.js';

async function walkTo(page, name) {
  const button = page.getByRole('button', { name });
  for (let presses = 0; presses < 30; presses++) {
    if (await button.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('ArrowDown');
  }
  await expect(button).toBeFocused();
}

test('each menu works by keyboard, and axe finds nothing serious in it', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('');
  const audit = async (state) => {
    await game.expectState(state);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(serious.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].html}`)).toEqual([]);
  };
  const follow = async (...steps) => {
    for (const [name, state] of steps) {
      await walkTo(page, name);
      await page.keyboard.press('Enter');
      await audit(state);
    }
  };
  await follow(
    ['Skirmish', 'muster'],
    ['Back', 'title'],
    ['Settings', 'settings'],
    ['Keys', 'keys'],
    ['Back', 'settings'],
    ['Back', 'title'],
    ['New game', 'difficulty'],
    ['Normal', 'play'],
  );
  for (const [key, state] of [
    ['KeyI', 'inventory'],
    ['KeyM', 'map'],
    ['Escape', 'play'],
  ]) {
    await page.keyboard.press(key);
    await audit(state);
  }
  await game.play(losingRun().commands);
  await game.step(3000);
  await audit('death');
  await follow(['Try again', 'play']);
  await page.keyboard.press('Escape');
  await audit('pause');
  await follow(['Quit to title', 'title'], ['New game', 'difficulty'], ['Hard', 'confirm']);
});

test('a key is rebound or refused in words, named in the lessons, and closes what it opens', async ({
  game,
  page,
}) => {
  await game.open('');
  await game.choose('Settings');
  await game.choose('Keys');
  await game.choose('Run up: W');
  await page.keyboard.press('Escape');
  await game.expectState('keys');
  await game.choose('Run up: W');
  await page.keyboard.press('KeyM');
  await expect(page.getByRole('button', { name: 'Map: W' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('M was the key for Map, so Map is now on W.');
  await game.choose('Inventory: I');
  await page.keyboard.press('Shift');
  await expect(page.getByRole('alert')).toContainText('Shift is kept for looking about');
  await page.keyboard.press('Tab');
  await game.choose('Pause: P');
  await page.keyboard.press('Enter');

  // Safari gives no focus to a clicked button.
  await page.evaluate(() => addEventListener('mousedown', (event) => event.preventDefault()));
  await game.choose('Flask: F');
  await game.choose('Back');
  await page.keyboard.press('KeyZ');
  await game.choose('Keys');
  await expect(page.getByRole('button', { name: 'Flask: F' })).toBeVisible();

  await game.open();
  await expect(page.locator('#lesson')).toContainText('M A S D');
  await game.hold('KeyM', 30);
  expect((await game.player()).z).toBeLessThan(72);
  for (const [key, state] of [
    ['KeyW', 'map'],
    ['Tab', 'inventory'],
    ['Enter', 'pause'],
  ]) {
    await game.press(key);
    await game.expectState(state);
    await game.press(key);
    await game.expectState('play');
  }
});

for (const [setting, presses, shakes] of [
  ['Look', 2, true],
  ['Shake', 1, false],
  ['Motion', 1, false],
]) {
  test(`after ${presses} presses on ${setting}, a heavy blow shakes the screen: ${shakes}`, async ({
    game,
    page,
  }) => {
    await game.open();
    await game.choose('Pause');
    await game.choose('Settings');
    await page.getByRole('button', { name: `${setting}:` }).click({ clickCount: presses });
    await game.open();
    const offsets = await page.evaluate(() =>
      Array.from({ length: 70 }, () => {
        window.duskward.play([{ moveX: 0, moveZ: 0, aimX: 0, aimZ: 0, assist: false, pressed: 1 }]);
        return window.duskward.toScreen(20, 0, 74).x;
      }),
    );
    expect(new Set(offsets).size > 1).toBe(shakes);
  });
}

test('the volume settings set how loud it is', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.DynamicsCompressorNode = class extends DynamicsCompressorNode {
      constructor(context) {
        super(context);
        window.meter = this.connect(new AnalyserNode(context, { fftSize: 32_768 }));
      }
    };
  });
  const loudness = () =>
    page.evaluate(() => {
      const samples = new Float32Array(window.meter.fftSize);
      window.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await game.choose('Settings');
  await expect.poll(loudness).toBeGreaterThan(0.02);
  await page.getByRole('slider', { name: 'Music:' }).press('Home');
  await expect.poll(loudness).toBeLessThan(0.001);
});
