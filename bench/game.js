// What the game's frame allocates, by a sampling heap profile of a whole winning run.
import { loadCommands, recordStages, withBuiltGame } from './built-game.js';
import { rounded } from './measure.js';

/** Until the engine has optimised a function, every fraction in it is an allocation. */
const WARM_UP_RUNS = 4;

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
  const play = await loadCommands(page, commands);
  for (let run = 0; run < WARM_UP_RUNS; run++) {
    await play();
    await restart(run);
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await play();
  const { head } = (await devtools.send('HeapProfiler.stopSampling')).profile;
  return charge(head, undefined, new Map());
}

export async function benchGame() {
  const [{ commands }] = await recordStages();
  const bytes = await withBuiltGame(async (page, address) => {
    await page.goto(`${address}?stage=1&seed=7&test`);
    return profile(page, commands);
  });

  const perFrame = (total) => rounded(total / commands.length);
  const own = [...bytes]
    .filter(([name]) => name !== 'three.js')
    .toSorted((first, second) => second[1] - first[1]);
  console.log(`\nGame, ${commands.length} frames`);
  console.log(`Bytes allocated a frame inside three.js: ${perFrame(bytes.get('three.js'))}`);
  console.log(
    `By the game: ${perFrame(own.reduce((sum, [, size]) => sum + size, 0))}, most of it in:`,
  );
  console.table(Object.fromEntries(own.slice(0, 12).map(([name, size]) => [name, perFrame(size)])));
}
