// What the game's frame allocates, by a sampling heap profile of a whole winning run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, createServer, preview } from 'vite';
import { launchOptions } from '../scripts/browser.js';
import { rounded } from './measure.js';

/** Until the engine has optimised a function, every fraction in it is an allocation. */
const WARM_UP_RUNS = 4;

async function recordWinningRun() {
  const loader = await createServer({
    server: { middlewareMode: true, ws: false },
    logLevel: 'error',
  });
  const { winningRun } = await loader.ssrLoadModule('/tests/support/recordings.ts');
  await loader.close();
  // The last tick would lead down the stairs.
  return winningRun().commands.slice(0, -1);
}

/** The production build, with its names kept and three in a file of its own. */
async function serveReadableBuild(outDir) {
  const codeSplitting = { groups: [{ name: 'three', test: /node_modules.three/ }] };
  const options = {
    outDir,
    emptyOutDir: true,
    minify: false,
    rolldownOptions: { output: { codeSplitting } },
  };
  await build({ logLevel: 'error', build: options });
  return preview({ build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
}

/** Software rendering would take minutes, and allocates nothing in the page. */
function skipDrawing() {
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

function playFrames() {
  const { ticks, duskward } = window;
  const start = performance.now();
  for (let tick = 0; tick < ticks.length; tick++) duskward.play(ticks[tick]);
  return (performance.now() - start) / ticks.length;
}

/** Charges a built-in's bytes to its caller, and all that happens inside a render to three. */
function charge({ callFrame, selfSize, children }, caller, bytes) {
  const isInThree = caller === 'three.js' || callFrame.url.includes('/three-');
  const own = callFrame.url.includes('/assets/')
    ? `${callFrame.functionName}:${callFrame.lineNumber}`
    : caller;
  const owner = isInThree ? 'three.js' : own;
  if (owner) bytes.set(owner, (bytes.get(owner) ?? 0) + selfSize);
  for (const child of children) charge(child, owner, bytes);
  return bytes;
}

async function profile(page, commands) {
  const restart = async (run) => {
    await page.keyboard.press('Escape');
    for (const name of [
      'Quit to title',
      'New game',
      'Normal',
      ...(run > 0 ? ['Replace my run'] : []),
    ]) {
      await page.getByRole('button', { name }).click();
    }
    await page.waitForSelector('#game[data-state=play]');
  };
  await page.evaluate((json) => {
    window.ticks = JSON.parse(json).map((command) => [command]);
  }, JSON.stringify(commands));
  let frameMs;
  for (let run = 0; run < WARM_UP_RUNS; run++) {
    frameMs = await page.evaluate(playFrames);
    await restart(run);
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate(playFrames);
  const { head } = (await devtools.send('HeapProfiler.stopSampling')).profile;
  return { frameMs, bytes: charge(head, undefined, new Map()) };
}

export async function benchGame() {
  const commands = await recordWinningRun();
  const outDir = mkdtempSync(join(tmpdir(), 'duskward-bench-'));
  const server = await serveReadableBuild(outDir);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 160, height: 90 } });
  await page.addInitScript(skipDrawing);
  await page.goto(`${server.resolvedUrls.local[0]}?stage=1&seed=7&test`);
  const { frameMs, bytes } = await profile(page, commands);
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });

  const perFrame = (total) => rounded(total / commands.length);
  const own = [...bytes]
    .filter(([name]) => name !== 'three.js')
    .toSorted((first, second) => second[1] - first[1]);
  console.log(`\nGame, ${commands.length} frames: ${rounded(frameMs)} ms of script a frame`);
  console.log(`Bytes allocated a frame inside three.js: ${perFrame(bytes.get('three.js'))}`);
  console.log(
    `By the game: ${perFrame(own.reduce((sum, [, size]) => sum + size, 0))}, most of it in:`,
  );
  console.table(Object.fromEntries(own.slice(0, 12).map(([name, size]) => [name, perFrame(size)])));
}
