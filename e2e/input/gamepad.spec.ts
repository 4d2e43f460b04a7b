import { losingRun } from '../../tests/support/recordings.js';
import { expect, test } from '../support/game.js';

const [A, B, X, RT, START, L3, DOWN, LEFT, RIGHT] = [0, 1, 2, 7, 9, 10, 13, 14, 15];

/** No browser can be given a real pad. Slot 0 is a phantom with a button and an axis stuck. */
async function plugIn(game, traits = {}) {
  const { page } = game;
  await page.evaluate((given) => {
    const padIn = (index) => ({
      index,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    });
    window.pads = [padIn(0), { ...padIn(1), ...given }];
    window.pads[0].axes[0] = -1;
    window.pads[0].buttons[9].pressed = true;
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event('gamepadconnected'));
  }, traits);
  await game.step(0);
  const set = async (change, value) => {
    await page.evaluate(change, value);
    await game.step(0);
  };
  return {
    tilt: (axes) => set((values) => (window.pads[1].axes = values), axes),
    async press(...buttons) {
      for (const button of buttons) {
        for (const pressed of [true, false])
          await set(
            ([index, is]) => (window.pads[1].buttons[index].pressed = is),
            [button, pressed],
          );
      }
    },
  };
}

test('slot 0 is a phantom: a pad plugged in during play is the one that is read', async ({
  game,
  page,
}) => {
  await game.open();
  const pad = await plugIn(game);
  await game.step(30);
  expect(await game.player()).toMatchObject({ x: 20, z: 74 });
  await pad.tilt([1, 0, 0, 0]);
  await game.step(30);
  expect((await game.player()).x).toBeGreaterThan(22);
  await expect(page.locator('#lesson')).toContainText('Left stick');
  await pad.tilt([0, 0, 0, -1]);
  await pad.press(RT);
  await game.step(20);
  await expect(game.field('bolts')).toHaveText('4');
  await pad.press(L3);
  await game.step();
  expect((await game.player()).lanternOpen).toBe(false);

  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: window.pads.pop() })),
  );
  await game.expectState('pause');
});

test('a pad alone gets from the title into play, through the settings, and back', async ({
  game,
  page,
}) => {
  await game.open('');
  const pad = await plugIn(game);
  await pad.press(A, DOWN, A);
  await game.expectState('play');
  const hash = await game.hash();
  await pad.press(X, START);
  await game.expectState('pause');
  await pad.press(DOWN, DOWN);
  await pad.tilt([0, 1, 0, 0]);
  await pad.tilt([0, 0, 0, 0]);
  await pad.press(A);
  await expect(page.locator(':focus')).toHaveText('Difficulty: hard');
  await pad.press(RIGHT);
  await expect(page.locator(':focus')).toHaveText('Difficulty: easy');
  await pad.press(...Array(8).fill(DOWN), LEFT, LEFT, RIGHT);
  await expect(page.getByRole('slider', { name: 'Music:' })).toHaveValue('70');
  await pad.press(B, B);
  await game.expectState('play');
  expect(await game.hash()).toBe(hash);
});

test('a pad that the browser does not know leaves the aim to the assist and the mouse', async ({
  game,
  page,
}) => {
  await game.open();
  await game.hold('KeyW', 150);
  // Its third axis is a trigger at rest.
  const pad = await plugIn(game, { mapping: '', axes: [0, 0, -1, 0] });
  await pad.press(RT);
  await game.step(45);
  expect((await game.telemetry()).visibleEnemyIds.split(',')).not.toContain('2');

  const before = await game.player();
  await page.mouse.click(780, 250);
  await game.step(25);
  expect((await game.player()).x).toBeGreaterThan(before.x);
});

test('the dodge button does not skip the death screen', async ({ game }) => {
  await game.stopTimers();
  await game.open();
  const pad = await plugIn(game);
  await game.play(losingRun().commands);
  await pad.press(A, B, DOWN, A);
  await game.expectState('death');
  await game.page.clock.runFor(1000);
  await pad.press(A);
  await game.expectState('play');
});
