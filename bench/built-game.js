// The production build in a browser, split and named so that a profile can be read.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, createServer, preview } from 'vite';
import { makeDrawingOptional } from '../e2e/support/budgets.js';
import { launchOptions } from '../scripts/browser.js';

const PARTS = {
  three: /node_modules.three/,
  fog: /src.fog|shaders/,
  rules: /src.(protocol|content|world)/,
  simulation: /src.(sim|session|saves|bots)/,
};

export async function recordStages() {
  const loader = await createServer({
    server: { middlewareMode: true, ws: false },
    logLevel: 'error',
  });
  const { stageRuns } = await loader.ssrLoadModule('/tests/support/recordings.ts');
  await loader.close();
  return stageRuns();
}

/** Calls `use` with a phone's page, in which nothing is rasterised, and the game's address. */
export async function withBuiltGame(use) {
  const outDir = mkdtempSync(join(tmpdir(), 'duskward-bench-'));
  const groups = Object.entries(PARTS).map(([name, test], index) => ({
    name,
    test,
    priority: 10 - index,
  }));
  const output = { codeSplitting: { groups } };
  await build({
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, minify: false, rolldownOptions: { output } },
  });
  const server = await preview({ build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 0.25,
    serviceWorkers: 'block',
  });
  await page.addInitScript(makeDrawingOptional);
  await page.addInitScript(() => (window.skipsDrawing = true));
  const result = await use(page, server.resolvedUrls.local[0]);
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
  return result;
}

/** Returns a function that plays the commands, with a frame for each. */
export async function loadCommands(page, commands) {
  await page.evaluate((json) => {
    window.ticks = JSON.parse(json).map((command) => [command]);
  }, JSON.stringify(commands));
  return () =>
    page.evaluate(() => {
      const { ticks, duskward } = window;
      for (let tick = 0; tick < ticks.length; tick++) duskward.play(ticks[tick]);
    });
}
