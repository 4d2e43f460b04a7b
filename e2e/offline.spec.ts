import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { preview } from 'vite';
import { findBrowser, launchOptions } from '../scripts/browser.js';
import { expect, skipDrawing, test } from './support/game.js';

test.use({ serviceWorkers: 'allow' });

/** A copy of the build, on a plain static host, two folders down. */
async function host() {
  const outDir = test.info().outputPath('host');
  const folder = `${outDir}/games/duskward`;
  cpSync('dist/game', folder, { recursive: true });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'silent',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { server, folder, url: `${server.resolvedUrls.local[0]}games/duskward/` };
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('from a sub-path it is installable', async ({ playwright }) => {
  const { server, url } = await host();
  // The headless shell installs nothing, and finds no fault with any page.
  const browser = await playwright.chromium.launch(launchOptions(findBrowser()));
  const page = await browser.newPage();
  await skipDrawing(page);
  await page.goto(`${url}?lab&test`);
  await isKept(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).manifest).toMatchObject({
    name: 'Duskward',
    startUrl: url,
  });
  await browser.close();
  await server.close();
});

test('from a sub-path it plays with its host gone', async ({ game, page }) => {
  const { server, url } = await host();
  await page.goto(`${url}?lab&test`);
  await isKept(page);
  await server.close();

  await page.goto(`${url}?stage=2&test`);
  await game.expectState('play');
  await game.hold('KeyD', 30);
  expect((await game.player()).x).toBeGreaterThan(8);
  await game.press('KeyG');
  await expect(page.locator('.lil-gui').first()).toBeVisible();
});

test('an update waits for the title, and keeps the save', async ({ game, page }) => {
  const { server, folder, url } = await host();
  await page.goto(`${url}?test`);
  await isKept(page);
  await game.newGame();
  await game.expectState('play');

  appendFileSync(`${folder}/index.html`, '<p id="newer" hidden></p>');
  const worker = readFileSync(`${folder}/sw.js`, 'utf8');
  writeFileSync(`${folder}/sw.js`, worker.replace(/(?<="index.html",revision:")\w+/, 'newer'));
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await game.hold('KeyW', 60);
  const hash = await game.hash();
  await game.choose('Pause');
  await expect(page.locator('#newer')).toHaveCount(0);

  await game.choose('Quit to title');
  await expect(page.locator('#newer')).toHaveCount(1);
  await game.choose('Continue');
  await game.expectState('play');
  expect(await game.hash()).toBe(hash);
  await server.close();
});
