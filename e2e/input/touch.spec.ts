import { losingRun } from '../../tests/support/recordings.js';
import { expect, test } from '../support/game.js';

const THUMB = { id: 1, x: 90, y: 420 };

async function touchScreen(page) {
  const device = await page.context().newCDPSession(page);
  return async (type, ...touchPoints) => {
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

const fingerOn = (page, button) => fingerAt(page.locator(`#pad [data-button=${button}]`));

async function fingerAt(locator) {
  const box = await locator.boundingBox();
  return { id: 2, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('the stick floats to the thumb, runs the hero, and stops when it lifts', async ({
  game,
  page,
}) => {
  await game.open();
  expect((await game.telemetry()).fogOfWarRays).toBe('128');
  const touch = await touchScreen(page);
  await touch('touchStart', THUMB);
  const stick = await page.locator('#stick').boundingBox();
  expect(stick.y + stick.height / 2).toBeCloseTo(THUMB.y, 0);
  await touch('touchMove', { ...THUMB, x: THUMB.x + 60 });
  await game.step(30);
  await touch('touchEnd');
  await game.step(20);
  const stopped = await game.player();
  expect(stopped.x).toBeGreaterThan(22);
  await game.step(20);
  expect(await game.player()).toEqual(stopped);
});

test('two thumbs: the crossbow is fired on the run, and aim assist finds the husk', async ({
  game,
  page,
}) => {
  await game.open();
  const touch = await touchScreen(page);
  const pushed = { ...THUMB, y: THUMB.y - 60 };
  await touch('touchStart', THUMB);
  await touch('touchMove', pushed);
  await game.step(110);
  expect((await game.telemetry()).visibleEnemyIds).toBe('2');
  await touch('touchStart', pushed, await fingerOn(page, 'shoot'));
  await game.step(45);
  await expect(game.field('bolts')).toHaveText('4');
  expect((await game.telemetry()).visibleEnemyIds.split(',')).not.toContain('2');
});

for (const cancelled of ['#game', '[data-button=attack]']) {
  test(`when the touch on ${cancelled} is cancelled, the other holds`, async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => {
      addEventListener('pointerdown', ({ target, pointerId }) => {
        target.closest('canvas, button').finger = pointerId;
      });
    });
    const touch = await touchScreen(page);
    await touch('touchStart', THUMB);
    await touch('touchStart', THUMB, await fingerOn(page, 'attack'));
    // The browser's protocol can only cancel every touch at once.
    await page.locator(cancelled).evaluate((element) => {
      element.dispatchEvent(
        new PointerEvent('pointercancel', { pointerId: element.finger, bubbles: true }),
      );
    });
    await expect(page.locator('.held')).toHaveCount(1);
    await expect(page.locator('#stick.held')).toHaveCount(cancelled === '#game' ? 0 : 1);
  });
}

for (const [width, height] of [
  [320, 568],
  [640, 320],
]) {
  test(`at ${width} × ${height} the buttons are large and apart, and the hero is readable`, async ({
    game,
    page,
  }) => {
    await game.open();
    await page.setViewportSize({ width, height });
    await game.step();
    const buttons = await page.locator('#hud button:visible').all();
    expect(buttons).toHaveLength(8);
    for (const button of buttons) {
      const box = await button.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      await expect(button).toBeInViewport({ ratio: 0.99 });
      await button.tap({ trial: true });
    }

    // The hero's cloak and hood are the only strong orange near the middle.
    const picture = await game.picture();
    const rows = new Set();
    for (let row = height / 2 - 50; row < height / 2 + 50; row++) {
      for (let column = width / 2 - 20; column < width / 2 + 20; column++) {
        const [red, , blue] = picture.data.subarray((row * width + column) * 4);
        if (red > 2.5 * blue && red > 120) rows.add(row);
      }
    }
    expect(rows.size).toBeGreaterThanOrEqual(32);
  });
}

test('with a thumb on the stick, the other opens each screen and closes it', async ({
  game,
  page,
}) => {
  await game.open();
  const touch = await touchScreen(page);
  const tap = async (name) => {
    await expect(page.locator('#shield')).toBeHidden();
    const finger = await fingerAt(page.getByRole('button', { name, exact: true }));
    await touch('touchStart', THUMB, finger);
    await touch('touchEnd', finger);
  };
  await touch('touchStart', THUMB);
  for (const [name, state, closer] of [
    ['Pause', 'pause', 'Resume'],
    ['Inventory', 'inventory', 'Back to play'],
    ['Map', 'map', 'Back to play'],
  ]) {
    await tap(name);
    await game.expectState(state);
    await tap(closer);
    await game.expectState('play');
  }
});

test('a resting thumb raises no label, and turning the phone lets go of the stick', async ({
  game,
  page,
}) => {
  await game.open();
  const touch = await touchScreen(page);
  await touch('touchStart', THUMB);
  // Longer than a long press.
  await page.waitForTimeout(700);
  await game.step();
  await expect(page.locator('#label')).toBeHidden();

  await touch('touchMove', { ...THUMB, x: THUMB.x + 60 });
  await game.step(10);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator('#stick.held')).toHaveCount(0);
  await game.step(20);
  const stopped = await game.player();
  await game.step(20);
  expect([stopped.x > 20, await game.player()]).toEqual([true, stopped]);
});

test('a late tap does not reach the death screen, nor a second tap the next one', async ({
  game,
  page,
}) => {
  await game.stopTimers();
  await game.open();
  await game.play(losingRun().commands);
  const { x, y } = await fingerAt(page.getByRole('button', { name: 'Quit to title' }));
  await page.touchscreen.tap(x, y);
  await game.expectState('death');

  await page.clock.runFor(1000);
  await page.touchscreen.tap(x, y);
  await game.expectState('title');
  await page.clock.runFor(1000);
  // The settings have a row where this button is.
  const settings = await fingerAt(page.getByRole('button', { name: 'Settings' }));
  const stored = () => page.evaluate(() => localStorage['duskward.settings']);
  const before = await stored();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(settings.x, settings.y);
  await game.expectState('settings');
  expect(await stored()).toBe(before);

  await page.clock.runFor(1000);
  const slider = page.getByRole('slider', { name: 'Effects:' });
  await slider.tap();
  expect(JSON.parse(await stored()).effectsVolume).toBe(0.5);
});

test('on a screen that has a mouse too, a tap lands on the button that it began on', async ({
  game,
  page,
}) => {
  await game.open();
  await page.mouse.move(180, 300);
  await page.keyboard.press('Escape');
  await game.choose('Settings');
  await game.expectState('settings');
});

test('five buttons show at rest, More shows the others, and none moves', async ({ game, page }) => {
  await game.open();
  const places = () =>
    page
      .locator('#pad button:visible')
      .evaluateAll((all) =>
        all.map((one) => `${one.ariaLabel} ${one.offsetLeft} ${one.offsetTop}`),
      );
  const atRest = await places();
  expect(atRest).toHaveLength(5);
  await game.choose('More buttons');
  expect(await places()).toEqual(expect.arrayContaining(atRest));
  await game.choose('Smoke pot');
  await game.step(30);
  await expect(game.field('smoke')).toHaveText('1');
  await game.choose('Lantern');
  await game.step();
  expect((await game.player()).lanternOpen).toBe(false);
  await expect(page.locator('#light')).toHaveText('Dark', { useInnerText: true });
});
