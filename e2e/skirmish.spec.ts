// A skirmish from the title menu, on the desktop and the phone.
import { botMatch } from '../tests/support/matches.js';
import { expect, test } from './support/game.js';
import { SOAK } from './support/tags.js';

test.use({ fogOfWar: true });

/** On the way, sight lines are worked out behind a progress bar, and the page goes on answering. */
async function takeField(game) {
  await game.open('seed=7');
  await game.choose('Skirmish');
  const log = await game.page.evaluateHandle(() => {
    const bar = document.getElementById('progress');
    const shares = [];
    new MutationObserver(() => shares.push(bar.value)).observe(bar, { attributeFilter: ['value'] });
    return shares;
  });
  await game.choose('To the field');
  await game.expectState('play');
  // An observer is called only when the page has come back to its event loop.
  const shares = await log.jsonValue();
  expect(new Set(shares).size).toBeGreaterThan(10);
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
}

async function brightnessAt(game, x, z) {
  const [place, picture] = [await game.toScreen(x, 0, z), await game.picture()];
  const at = (Math.round(place.y) * picture.width + Math.round(place.x)) * 4;
  return picture.data[at + 1];
}

test('after a progress bar, the minimap looks through allies’ eyes, right from the first frame', async ({
  game,
  page,
  hasTouch,
}) => {
  await takeField(game);
  const minimap = page.locator('#minimap');
  const { width } = await minimap.boundingBox();
  const lookAt = async (x, z) => {
    const position = { x: (x / 85) * width, y: (z / 85) * width };
    await (hasTouch ? minimap.tap({ position }) : minimap.click({ position }));
    await game.step(0);
  };
  // The mouse comes from the field, and its last place there must not be taken for the order's.
  if (!hasTouch) await page.mouse.move(500, 100);
  await lookAt(10, 51);
  expect(await brightnessAt(game, 10, 51)).toBe(0);
  await (hasTouch ? game.choose('Send squad') : page.keyboard.press('KeyX'));
  await game.step(500);
  await lookAt(70, 50);
  expect(await brightnessAt(game, 70, 50)).toBe(0);
  await lookAt(10, 51);
  const first = await brightnessAt(game, 11, 53);
  await game.step(30);
  expect([first > 60, await brightnessAt(game, 11, 53)]).toEqual([true, first]);
  expect(await game.explored(10, 51)).toBe(255);
  expect((await game.player()).z).toBeLessThan(30);

  // It also works on the run, and leaves the keys to the hero.
  const isLookingAt = async (x, z) =>
    Math.abs((await game.toScreen(x, 0, z)).x - page.viewportSize().width / 2) < 30;
  await page.keyboard.down('KeyA');
  await game.step(5);
  await lookAt(70, 50);
  await game.press('Space', 60);
  await game.expectState('play');
  expect(await isLookingAt(70, 50)).toBe(true);
  await game.step(90);
  expect(await isLookingAt(70, 50)).toBe(false);
});

test(
  'a match plays to its result with the hash that it gives in Node, and stores nothing',
  SOAK,
  async ({ game, page }) => {
    const { session, bot } = botMatch(7);
    const commands = [];
    while (session.view.outcome === 'playing') {
      commands.push({ ...bot.decide(session.view) });
      session.tick(commands.at(-1));
    }
    await takeField(game);
    await game.play(commands);
    await game.expectState('result');
    expect(await game.hash()).toBe(session.hash());
    await expect(page.locator('[data-menu=result] .own')).toHaveText(
      `${session.view.match.ownScore}`,
    );
    await game.choose('Quit to title');
    await expect(page.locator('#continue')).toBeHidden();
  },
);
