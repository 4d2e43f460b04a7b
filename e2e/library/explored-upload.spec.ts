// What the explored texture sends to the GPU.
import { expect, test } from '@playwright/test';
import { openLibraryPage } from '../../tests/support/library/library-page.js';
import { ALL, IMPORTS } from '../support/surface-frames.js';

const WHOLE = { sent: 201 ** 2, wrong: 0 };
const tiles = (count) => ({ sent: count * 64 ** 2, wrong: 0 });
const reveal = (page, ...places) => page.evaluate((given) => window.stand.reveal(given), places);
const draw = (page, how = {}) => page.evaluate((given) => window.stand.draw(given), how);

async function openDrawn(page, renderer, fog) {
  await openLibraryPage(page, 'e2e/support/explored-stand.js', IMPORTS[renderer]);
  await page.evaluate((name) => window.stand.setUp(name), fog);
  await reveal(page, [50, 50], [90, 20]);
  expect(await draw(page)).toEqual(WHOLE);
}

for (const renderer of ALL) {
  test(`${renderer} is sent only the changed tiles, while it is the only one`, async ({ page }) => {
    await openDrawn(page, renderer, 'SurfaceFog');
    await reveal(page, [1, 1], [199, 200], [128, 3], [200, 110], [0, 110]);
    expect(await draw(page)).toEqual(tiles(5));
    expect(await draw(page)).toEqual(tiles(0));

    await reveal(page, [150, 150]);
    expect([await draw(page), await draw(page, { by: 1 })]).toEqual([tiles(1), WHOLE]);
    await reveal(page, [20, 150]);
    expect([await draw(page, { by: 1 }), await draw(page)]).toEqual([WHOLE, WHOLE]);

    // Its successor must not miss what was sent to a renderer that is gone.
    await reveal(page, [80, 80]);
    await draw(page);
    await page.evaluate(() => window.stand.disposeRenderer());
    await reveal(page, [110, 80]);
    expect((await draw(page, { by: 2 })).wrong).toBe(0);
    await reveal(page, [140, 80]);
    expect((await draw(page, { by: 2 })).wrong).toBe(0);
    await reveal(page, [175, 80]);
    expect(await draw(page, { by: 2 })).toEqual(tiles(1));
  });
}

test('a restored context gets the whole map, and then tiles again', async ({ page }) => {
  await openDrawn(page, 'WebGLRenderer', 'FogOverlay');
  await page.evaluate(() => window.stand.loseAndRestoreContext());
  expect(await draw(page)).toEqual(WHOLE);
  await reveal(page, [150, 150]);
  expect(await draw(page)).toEqual(WHOLE);
  await reveal(page, [20, 150]);
  expect(await draw(page)).toEqual(tiles(1));
});

for (const fog of ['FogOverlay', 'SurfaceFog']) {
  test(`${fog} keeps changes that were not drawn before a context was restored`, async ({
    page,
  }) => {
    await openDrawn(page, 'WebGLRenderer', fog);
    await reveal(page, [150, 150]);
    await page.evaluate(() => window.stand.loseAndRestoreContext());
    expect(await draw(page)).toEqual({ sent: tiles(1).sent + WHOLE.sent, wrong: 0 });
    await page.evaluate(() => window.stand.loseAndRestoreContext());
    await reveal(page, [20, 150], [150, 20]);
    expect((await draw(page)).wrong).toBe(0);
  });
}

test('changes in one frame share tiles, also at the edges of the map', async ({ page }) => {
  await openDrawn(page, 'WebGLRenderer', 'FogOverlay');
  const places = [
    [20, 150],
    [30, 160],
    [3, 3],
    [198, 198],
  ];
  await page.evaluate((given) => window.stand.revealTogether(given), places);
  expect(await draw(page)).toEqual(tiles(3));
});

test('a renderer that draws the texture without the fog has all of it', async ({ page }) => {
  await openDrawn(page, 'WebGLRenderer', 'FogOverlay');
  for (const x of [16, 48, 80, 112]) {
    await reveal(page, [x, 150]);
    expect((await draw(page, { by: 1, withFog: false })).wrong).toBe(0);
  }
  expect((await draw(page)).wrong).toBe(0);
});

test('a change of many tiles is sent whole, which is then quicker', async ({ page }) => {
  await openDrawn(page, 'WebGLRenderer', 'FogOverlay');
  await reveal(page, [128, 128, 50]);
  expect(await draw(page)).toEqual(tiles(4));
  await reveal(page, [100, 100, 70]);
  expect(await draw(page)).toEqual(WHOLE);
});
