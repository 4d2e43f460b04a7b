import { expect, test } from '../support/game.js';
import {
  button,
  choose,
  drag,
  field,
  message,
  openControls,
  pressAt,
  savedLevel,
  type,
} from './lab-page.js';

const why = (page) => page.locator('#lab-why');

async function openBlank(game) {
  await game.open('lab');
  await openControls(game.page);
  await button(game.page, 'New blank level').click();
  await button(game.page, 'Controls').click();
}

async function drawRoom(game) {
  await button(game.page, 'Draw walls').click();
  const corners = [
    [10.3, 7.8],
    [17.8, 8.2],
    [18.2, 13.1],
    [9.9, 12.8],
    [10.4, 8.3],
  ];
  for (const [x, z] of corners) await pressAt(game, x, 0, z);
}

const ROOM = [
  { x: 14, z: 8, halfX: 4.3 },
  { x: 18, z: 10.5, halfX: 2.8 },
  { x: 14, z: 13, halfX: 4.3 },
  { x: 10, z: 10.5, halfX: 2.8 },
];

test('a blank level gets walls, a terrace, a name and a size, and keeps them', async ({
  game,
  page,
}) => {
  await openBlank(game);
  await drawRoom(game);
  for (const x of [22, 26, 30]) await pressAt(game, x, 0, 8);
  await page.keyboard.press('Control+z');
  const last = await game.toScreen(26, 0, 12);
  await page.mouse.dblclick(last.x, last.y);
  await expect(button(page, 'Finish')).toBeDisabled();
  for (const key of ['Enter', 'Escape']) {
    await pressAt(game, 30, 0, 18);
    await page.keyboard.press(key);
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'Draw walls')).toHaveAttribute('aria-pressed', 'false');

  await button(page, '+ Terrace').click();
  await drag(page, await game.toScreen(22, 1.6, 17), await game.toScreen(28, 1.6, 18));
  await drag(page, await game.toScreen(30, 1.6, 20), await game.toScreen(36, 1.6, 18));
  await openControls(page);
  await type(page, 'Height', '2');
  await choose(page, 'Ramp down to', 'west');
  await type(page, 'Level name', '<i>Yard</i>');
  await type(page, 'Level width', '25');
  await expect(message(page)).toContainText('past the new edge: 1 blocker.Cut short: 1 terrace.');
  await button(page, 'Undo').click();
  await expect(field(page, 'Level width')).toHaveValue('40');
  await type(page, 'Level depth', '0');
  await expect(message(page)).toContainText('It stays 30');

  await game.open('lab');
  expect(await savedLevel(page)).toMatchObject({
    name: '<i>Yard</i>',
    blockers: [...ROOM, { x: 24, z: 8 }, { x: 26, z: 10 }],
    terraces: [{ minX: 22, minZ: 12, maxX: 36, maxZ: 18, y: 2, foot: { side: 'minX', y: 0 } }],
  });
});

test.describe('by touch, on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('walls are drawn, and an enemy sees and hears as the lantern and the walls allow', async ({
    game,
    page,
  }) => {
    await openBlank(game);
    for (const tool of await page.locator('#lab footer button:visible').all())
      await expect(tool).toBeInViewport({ ratio: 1 });
    await drawRoom(game);

    await button(page, '+ Enemy').click();
    const [{ x, z }] = (await savedLevel(page)).enemies;
    await drag(page, await game.toScreen(x, 0.7, z), await game.toScreen(29, 0.7, 15));
    await expect(why(page)).toContainText('outside its cone');
    await drag(page, await game.toScreen(29, 1.18, 19.8), await game.toScreen(24, 1.18, 15));
    await expect(why(page)).toContainText('It would notice the eye in 1.0 s.');
    await button(page, 'Lantern open').click();
    await expect(why(page)).toContainText(/out of range.*beyond its 6 units/);
    await page.keyboard.press('z');
    await expect(page.locator('#lab-pins')).toHaveText('1.0 s');

    await button(page, 'Noise').click();
    await choose(page, 'Kind of noise', 'fight');
    await pressAt(game, 19.5, 0, 11);
    await expect(why(page)).toContainText('1 enemy hears it');
    await pressAt(game, 17.5, 0, 12.4);
    await expect(why(page)).toContainText('no enemy hears it');
    expect(await savedLevel(page)).toMatchObject({
      blockers: ROOM,
      enemies: [{ facing: expect.any(Number) }],
    });
  });
});
