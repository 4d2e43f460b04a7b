// Faults that other games shipped, where it takes a browser to show them.

import { AudioContext } from 'three';
import { expect, test } from './support/game.js';
import { SOAK } from './support/tags.js';

test.use({ fogOfWar: true });

/** Keeps the audio context, and a note of each sound that is started. */
function listenIn() {
  window.sounds = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
  window.StereoPannerNode = class extends StereoPannerNode {
    constructor(context, options) {
      super(context, options);
      window.sounds.push(options.pan);
    }
  };
}

const audioIs = (page, state) => page.waitForFunction((is) => window.audio?.state === is, state);

test('two worlds that differ only in hidden things give the same pixels and sounds', async ({
  game,
  page,
}) => {
  await page.addInitScript(listenIn);
  // The seed changes where patrols are. One walks just beyond the east wall, on the screen.
  const visit = async (seed) => {
    await game.open(`stage=1&seed=${seed}`);
    await page.keyboard.press('Shift');
    await audioIs(page, 'running');
    await game.hold('KeyD', 130);
    await game.hold('KeyW', 50);
    await game.step(900);
    await game.press('KeyJ', 10);
    const sounds = await page.evaluate(() => window.sounds);
    return { hash: await game.hash(), picture: (await game.picture()).data, sounds };
  };
  const [first, second] = [await visit(1), await visit(2)];
  const patrolOnScreen = await game.toScreen(43, 0, 68);
  expect(patrolOnScreen.x).toBeLessThan(page.viewportSize().width);
  expect(first.hash).not.toBe(second.hash);
  expect(first.picture.equals(second.picture)).toBe(true);
  expect(first.sounds.length).toBeGreaterThan(5);
  expect(first.sounds).toEqual(second.sounds);
});

async function loseAndRestoreContext({ page }, whileLost) {
  const extension = await page.evaluateHandle(() =>
    document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  const change = ([context, method, event]) =>
    new Promise((resolve) => {
      document.getElementById('game').addEventListener(event, () => resolve());
      context[method]();
    });
  await page.evaluate(change, [extension, 'loseContext', 'webglcontextlost']);
  await whileLost?.();
  await page.evaluate(change, [extension, 'restoreContext', 'webglcontextrestored']);
}

test('after the WebGL context is lost and restored, play resumes with the same fog, shaders and clear colour', async ({
  game,
}) => {
  await game.open();
  await game.hold('KeyW', 150);
  await game.press('Escape');
  const underMenu = await game.picture();
  await game.choose('Resume');
  const [before, { programs }] = [await game.picture(), await game.stats()];
  await loseAndRestoreContext(game, () => game.expectState('pause'));
  await game.expectState('play');
  expect((await game.picture()).data.equals(before.data)).toBe(true);
  expect.soft((await game.stats()).programs).toBe(programs);
  await game.press('Escape');
  expect((await game.picture()).data.equals(underMenu.data)).toBe(true);
});

test('the lab looks the same after the WebGL context is lost and restored', async ({ game }) => {
  await game.open('lab');
  const before = await game.picture();
  await loseAndRestoreContext(game);
  expect((await game.picture()).data.equals(before.data)).toBe(true);
});

test('after the system interrupts audio, the next click brings it back', async ({ game, page }) => {
  await page.addInitScript(listenIn);
  await game.open();
  await page.mouse.click(400, 200);
  await audioIs(page, 'running');
  await page.evaluate(() => window.audio.suspend());
  await page.mouse.click(400, 200);
  await audioIs(page, 'running');
  await game.step(10);
  expect(await page.evaluate(() => window.sounds.length)).toBeGreaterThan(0);
});

for (const restarts of [3, 10]) {
  const details = restarts > 3 ? SOAK : {};
  test(`${restarts} restarts leave as much on the GPU as one`, details, async ({ game }) => {
    await game.open();
    const counts = [];
    for (let restart = 0; restart < restarts; restart++) {
      await game.press('Escape');
      await game.choose('Quit to title');
      await game.newGame();
      if (restart > 0) await game.choose('Replace my run');
      await game.expectState('play');
      const { geometries, textures, programs } = await game.stats();
      counts.push({ geometries, textures, programs });
    }
    expect(counts.at(-1)).toEqual(counts[0]);
  });
}
