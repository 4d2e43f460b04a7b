// What a page holds on the heap and on the GPU.
import { expect } from './game.js';

/** The heap may differ by this many bytes between two like moments: compiled code comes and goes. */
const HEAP_SLACK = 1_500_000;

export async function holdings(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { geometries, textures, programs } = await game.stats();
  return { heap: usedSize + backingStorageSize, gpu: { geometries, textures, programs } };
}

export function expectFlat(what, before, after) {
  console.log(what, JSON.stringify({ before, after }));
  expect(after.gpu).toEqual(before.gpu);
  expect(after.heap - before.heap).toBeLessThan(HEAP_SLACK);
}
