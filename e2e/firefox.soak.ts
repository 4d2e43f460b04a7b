// The installed Firefox. Puppeteer drives it, because Playwright needs a build of its own.
import { expect, test as base } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { pathOfEngine } from '../scripts/engines.js';
import { launch } from '../tests/support/loopback.js';
import { winningRun } from '../tests/support/recordings.js';
import { GamePage } from './support/game.js';

const SCREENSHOT = 'test-results/firefox.png';

/** On Linux, Firefox has no WebGL without a display, so it gets a virtual one. */
async function openDisplay() {
  if (process.platform !== 'linux') return undefined;
  const flags = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'];
  return launch(pathOfEngine('Xvfb'), flags, /^\d+(?=\n)/);
}

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  firefox: async ({}, use) => {
    const executablePath = pathOfEngine('Firefox');
    const display = await openDisplay();
    try {
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        headless: !display,
        env: { ...process.env, DISPLAY: display && `:${display.address}` },
        defaultViewport: { width: 960, height: 540 },
        timeout: 120_000,
      });
      await use(browser);
      await browser.close();
    } finally {
      await display?.stop();
    }
  },
});

test('in Firefox, a new game starts under fog, and stage 1 is won with Node’s hash', async ({
  firefox,
  baseURL,
}) => {
  const page = await firefox.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const game = new GamePage(page);

  await page.goto(`${baseURL}/?seed=7&test`);
  await page.locator('button::-p-text(New game)').click();
  await page.locator('button::-p-text(Normal)').click();
  await page.waitForSelector('#game[data-state=play]');
  await game.hold('KeyS', 80);
  const { data, width } = await game.picture();
  const brightnessAt = async (x, z) => {
    const place = await game.toScreen(x, 0, z);
    const at = (Math.round(place.y) * width + Math.round(place.x)) * 4;
    return Math.max(...data.subarray(at, at + 3));
  };
  const hero = await game.player();
  expect(hero.z).toBeGreaterThan(76);
  expect(await brightnessAt(hero.x + 2, hero.z)).toBeGreaterThan(40);
  expect(await brightnessAt(15, 90)).toBe(0);

  const { commands, session } = winningRun();
  const halfway = commands.length >> 1;
  await page.goto(`${baseURL}/?stage=1&seed=7&test`);
  await page.waitForFunction(() => window.duskward);
  await game.play(commands.slice(0, halfway));
  // Every blow so far has just flashed at once.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ effect }) => effect.getTiming().iterations === Infinity),
  );
  await page.screenshot({ path: SCREENSHOT });
  console.log(`Firefox's screenshot is ${SCREENSHOT}`);
  await game.play(commands.slice(halfway));
  expect([await game.hash(), session.view.outcome]).toEqual([session.hash(), 'left']);
  expect(errors).toEqual([]);
});
