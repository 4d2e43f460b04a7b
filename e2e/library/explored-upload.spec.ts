// What the explored texture sends to the GPU.
import { expect, test } from '@playwright/test';
import { openLibraryPage } from '../../tests/support/library/library-page.js';

const STAND = 'e2e/support/explored-stand.js';
const WHOLE = { share: 1, wrong: 0 };
const reveal = (page, ...places) => page.evaluate((given) => window.stand.reveal(given), places);
const draw = (page, renderer = 0) => page.evaluate((index) => window.stand.draw(index), renderer);

async function openDrawn(page, imports = {}) {
  await openLibraryPage(page, STAND, imports);
  await reveal(page, [50, 50], [90, 20]);
  expect(await draw(page)).toEqual(WHOLE);
}

test('only the changed cells are sent, even from far corners and undrawn frames', async ({
  page,
}) => {
  await openDrawn(page);
  await reveal(page, [1, 1], [199, 200], [120, 3], [200, 100], [0, 101]);
  expect(await draw(page)).toEqual({ share: expect.closeTo(0.01, 2), wrong: 0 });
  expect(await draw(page)).toEqual({ share: 0, wrong: 0 });
});

test('a restored context gets the whole map, though a change was waiting', async ({ page }) => {
  await openDrawn(page);
  await reveal(page, [150, 150]);
  await page.evaluate(() => window.stand.loseAndRestoreContext());
  expect(await draw(page)).toEqual(WHOLE);
});

test('two renderers each have all of it', async ({ page }) => {
  await openDrawn(page);
  await reveal(page, [150, 150]);
  expect(await draw(page, 1)).toEqual(WHOLE);
  await reveal(page, [20, 150]);
  expect([await draw(page, 0), await draw(page, 1)]).toEqual([WHOLE, WHOLE]);
});

test('the oldest three, which has no update ranges, sends it whole', async ({ page }) => {
  await openDrawn(page, { three: '/node_modules/three-oldest/build/three.module.js' });
  await reveal(page, [150, 150]);
  expect(await draw(page)).toEqual(WHOLE);
});
