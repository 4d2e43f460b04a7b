import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { preview } from 'vite';
import { findBrowser, launchOptions } from '../scripts/browser.js';
import { expect, GamePage, skipDrawing, test } from './support/game.js';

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

  await page.goto(`${url}?descent&test`);
  await game.expectState('play');
  await expect(page.locator('#par')).toHaveCSS('display', 'flex');
});

/** Puts a version on the host in which every script and style has another name. */
function deployNewer(folder) {
  const assets = readdirSync(`${folder}/assets`).filter((name) => /\.(js|css)$/.test(name));
  const newer = (name) => name.replace(/\.\w+$/, '-newer$&');
  for (const path of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    let text = readFileSync(`${folder}/${path}`, 'utf8');
    for (const name of assets) text = text.replaceAll(name, newer(name));
    // A new revision for index.html, among others.
    if (path === 'sw.js') text = text.replaceAll('"revision":"', '$&newer');
    writeFileSync(`${folder}/${path}`, text);
  }
  for (const name of assets)
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/${newer(name)}`);
  appendFileSync(`${folder}/index.html`, '<p id="newer" hidden></p>');
}

const keptScripts = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => url).filter((url) => url.endsWith('.js'));
  });

test('an update waits for the title, keeps the save, and takes nothing from a tab that is playing', async ({
  game,
  page,
  context,
}) => {
  const { server, folder, url } = await host();
  await page.goto(`${url}?seed=7&test`);
  await isKept(page);
  await game.newGame();
  await game.expectState('play');
  const scripts = await keptScripts(page);

  deployNewer(folder);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await game.hold('KeyW', 60);

  const idle = new GamePage(await context.newPage());
  await idle.page.emulateMedia({ reducedMotion: 'reduce' });
  await idle.page.goto(url);
  await expect(idle.page.locator('#newer')).toHaveCount(1);
  await idle.expectState('title');
  await idle.page.close();

  await game.press('KeyG');
  await expect(page.locator('.lil-gui').first()).toBeVisible();
  const served = await page.evaluate(
    (urls) => Promise.all(urls.map(async (script) => (await fetch(script)).ok)),
    scripts,
  );
  expect(served).toEqual(scripts.map(() => true));
  const hash = await game.hash();
  await game.press('Escape', 0);
  await expect(page.locator('#newer')).toHaveCount(0);

  await game.choose('Quit to title');
  await expect(page.locator('#newer')).toHaveCount(1);
  await game.choose('Continue');
  await game.expectState('play');
  expect(await game.hash()).toBe(hash);
  // With no tab left on the older version, its files are dropped.
  await expect
    .poll(async () => (await keptScripts(page)).toSorted())
    .toEqual(scripts.map((script) => script.replace(/\.js$/, '-newer.js')).toSorted());
  await server.close();
});
