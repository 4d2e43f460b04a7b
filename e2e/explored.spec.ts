// The dark, in each look, in real pixels. Runs on the desktop and the phone.
import { Bot } from '../tests/support/players/bot.js';
import { openCampaign } from '../tests/support/recordings.js';
import { expect, test } from './support/game.js';
import { PHONE_IN_SOAK } from './support/tags.js';

test.use({ fogOfWar: true });

function digUntil(isThere) {
  const { session } = openCampaign({ seed: 7, stage: 'undercroft' });
  const bot = new Bot(session.scenery);
  const commands = [];
  while (!isThere(session.view) && commands.length < 9000) {
    commands.push(bot.decide(session.view));
    session.tick(commands.at(-1));
  }
  return { commands, session };
}

const pixelOf = ({ data, width }, { x, y }) => [
  ...data.subarray((Math.floor(y) * width + Math.floor(x)) * 4).subarray(0, 3),
];

/** Which pixels are pure black. */
const blacksOf = ({ data }) =>
  Array.from(new Uint32Array(data.buffer), (pixel) => (pixel & 0xffffff) === 0);

async function chooseInk(game) {
  for (const name of ['Pause', 'Settings', 'Look: lit', 'Back', 'Resume']) await game.choose(name);
}

test('the dark is the same in both looks and through the lens', async ({
  game,
  page,
  hasTouch,
}) => {
  const { commands } = digUntil(({ supplies }) => supplies.lens);
  await game.open('stage=2&seed=7');
  await game.play(commands);
  await game.step(90);
  const hero = await game.player();
  const [floor, body] = await Promise.all([
    game.toScreen(hero.x - 1.2, 0, hero.z + 0.6),
    game.toScreen(hero.x, 0.9, hero.z),
  ]);
  const [offMap, unseen] = await Promise.all([game.toScreen(10, 0, -3), game.toScreen(8, 0, 15.5)]);

  const lit = await game.picture();
  await chooseInk(game);
  const ink = await game.picture();
  if (hasTouch) for (const name of ['More buttons', 'Thermal lens']) await game.choose(name);
  else await page.keyboard.press('KeyL');
  await game.step();
  const thermal = await game.picture();

  const blacks = blacksOf(lit);
  for (const picture of [lit, ink, thermal]) {
    expect([pixelOf(picture, offMap), pixelOf(picture, unseen)]).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ]);
    expect(Math.max(...pixelOf(picture, floor))).toBeGreaterThan(60);
    // They differ only where a nearly black pixel rounds.
    const differing = blacksOf(picture).filter((isBlack, pixel) => isBlack !== blacks[pixel]);
    expect(differing.length / blacks.length).toBeLessThan(0.015);
  }
  const warmth = (picture, place) => pixelOf(picture, place)[0] - pixelOf(picture, place)[2];
  expect(warmth(ink, floor)).toBeGreaterThan(20);
  expect(warmth(thermal, floor)).toBeLessThan(-40);
  expect(warmth(thermal, body)).toBeGreaterThan(40);
});

test('the lens shows no enemy that the hero does not perceive', PHONE_IN_SOAK, async ({ game }) => {
  // The husk in the barred cell, whose floor shows through the rock of the passage beside it.
  const { commands, session } = digUntil(({ objective, hero }) => objective === 2 && hero.z > 16);
  await game.open('stage=2&seed=7');
  await game.play(commands);
  await game.press('KeyL');
  const { x, z } = session.inspect().view.enemies.find(({ id }) => id === 4);
  expect((await game.telemetry()).visibleEnemyIds).toBe('');
  expect(await game.explored(x, z)).toBeGreaterThan(128);
  const [red, , blue] = pixelOf(await game.picture(), await game.toScreen(x, 1, z));
  expect(blue).toBeGreaterThan(red + 20);
});

test(
  'unseen walls and trees are black to their tops, and fog off draws them',
  PHONE_IN_SOAK,
  async ({ game }) => {
    await game.open();
    await game.hold('KeyS', 80);
    const places = await Promise.all(
      [15, 17, 24, 26].flatMap((x) => [game.toScreen(x, 0, 88.5), game.toScreen(x, 0, 90)]),
    );
    const brightest = async () => {
      const picture = await game.picture();
      return places.map((place) => Math.max(...pixelOf(picture, place)));
    };
    expect(Math.max(...(await brightest()))).toBe(0);
    for (const name of ['Pause', 'Settings', 'Fog of war: on', 'Back', 'Resume'])
      await game.choose(name);
    expect(Math.min(...(await brightest()))).toBeGreaterThan(20);
  },
);

test('hovering or a long press names what is there, or says Unexplored', async ({
  game,
  page,
  hasTouch,
}) => {
  await game.open('stage=2&seed=7');
  const device = await page.context().newCDPSession(page);
  const expectLabel = async (place, text) => {
    const { x, y } = await game.toScreen(...place);
    if (hasTouch)
      await device.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
      });
    else await page.mouse.move(x, y);
    await expect(page.locator('#label')).toHaveText(text, { useInnerText: true });
    if (hasTouch)
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await expectLabel([12, 0, 3.2], /^Chest\s+Holds supplies/);
  await expectLabel([8, 0, -3], 'Unexplored');
});

test(
  'the maps show explored ground, and nothing of the rest',
  PHONE_IN_SOAK,
  async ({ game, page }) => {
    await game.open('stage=2&seed=7');
    const brightness = (id, across, down) =>
      page.locator(id).evaluate(
        (canvas, [x, y]) => {
          const { data } = canvas
            .getContext('2d')
            .getImageData(x * canvas.width, y * canvas.height, 1, 1);
          return Math.max(...data.subarray(0, 3));
        },
        [across, down],
      );
    expect(await brightness('#minimap', 0.6, 0.55)).toBeGreaterThan(60);
    expect(await brightness('#minimap', 0.95, 0.55)).toBe(0);
    await game.choose('Map');
    await game.expectState('map');
    expect(await brightness('#map', 10 / 64, 9 / 80)).toBeGreaterThan(60);
    expect(await brightness('#map', 50 / 64, 8 / 80)).toBe(0);
  },
);
