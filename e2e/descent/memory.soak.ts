import { DESCENT_KEYS } from '../../src/saves/descent/storage-keys.js';
import { newDescent } from '../../tests/descent/runs.js';
import { expect, test } from '../support/game.js';
import { expectFlat, holdings } from '../support/holdings.js';

test.use({ fogOfWar: true });

test('geometries, textures and heap are flat over eighty floors', async ({ game, page }) => {
  const visit = async (seed, firstFloor) => {
    const run = JSON.stringify(newDescent({ seed, firstFloor }).save());
    await page.evaluate((item) => localStorage.setItem(...item), [DESCENT_KEYS.run, run]);
    await page.locator('#resume-descent').dispatchEvent('click');
    await game.expectState('play');
    await game.hold('KeyW', 30);
    await page.keyboard.press('Escape');
    await game.choose('Quit to title');
    await expect(page.locator('#resume-descent')).toBeVisible();
  };
  // Each measure is taken on the same floor, since floors differ in size.
  const visitFloors = async (count, name) => {
    for (let index = 0; index < count; index++) await visit(`${name}-${index}`, 1 + (index % 8));
    await visit('measured', 1);
    return holdings(game);
  };
  await game.open('');
  // The generator runs once a floor, so the engine takes many floors to finish compiling it.
  expectFlat('Eighty floors', await visitFloors(32, 'warm'), await visitFloors(80, 'more'));
});
