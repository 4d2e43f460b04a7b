import { expect, test } from './support/game.js';

const THUMB = { id: 1, x: 90, y: 420 };

async function touchScreen(page) {
  const device = await page.context().newCDPSession(page);
  return async (type, ...touchPoints) => {
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

async function fingerOn(page, button) {
  const box = await page.locator(`#pad [data-button=${button}]`).boundingBox();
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
    expect(buttons).toHaveLength(10);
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
