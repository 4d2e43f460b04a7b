// What a host costs, beside the release's, and what a client receives.
import { rmSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { median, rounded, verdict } from '../measure.js';
import { bundleRelease, BUNDLES, bundleToday } from './bundles.js';
import { withHost } from './processes.js';

const ROOMS = Number(process.env.ROOMS ?? 20);
/** Seconds: for the squads to meet, and then to measure. */
const LOAD = { warmUp: 15, measured: 15 };
/** Bytes by which the heap may differ between two like moments: compiled code comes and goes. */
const HEAP_SLACK = 1_500_000;

async function benchBytes({ clients }) {
  const { seconds, jsonBytes, corrections, roundTripMs } = await clients.ask('play', 75);
  const mean = seconds.reduce((sum, bytes) => sum + bytes) / seconds.length;
  const sorted = corrections.toSorted((a, b) => a - b);
  console.log(
    `\nOne client of six, 102 soldiers, ${seconds.length} s through a proxy at 150 ± 30 ms`,
  );
  console.table({
    'bytes a second, on the socket': { mean: rounded(mean), worst: Math.max(...seconds) },
    'correction, units a frame': {
      mean: rounded(sorted.reduce((sum, size) => sum + size) / sorted.length),
      median: rounded(median(sorted)),
      '95%': rounded(sorted[Math.floor(sorted.length * 0.95)]),
      worst: rounded(sorted.at(-1)),
    },
  });
  console.log(
    `Round trip ${rounded(roundTripMs)} ms. The same views as JSON are ${rounded(jsonBytes / seconds.length / mean)}× the size.`,
  );
  verdict(mean <= 3000, `a client receives ${rounded(mean / 1000)} kB a second (at most 3 kB)`);
}

/** A host that falls behind is charged for the ticks that it should have run. */
async function measureRooms({ host, clients }, squadSize) {
  await clients.ask('fill', ROOMS, squadSize);
  await wait(LOAD.warmUp * 1000);
  const read = async () => [
    ...(await Promise.all([clients.ask('ticks'), host.ask('cpuSeconds')])),
    performance.now(),
  ];
  const before = await read();
  await wait(LOAD.measured * 1000);
  const [ticks, cpuSeconds, milliseconds] = (await read()).map((now, at) => now - before[at]);
  return { rate: (1000 * ticks) / ROOMS / milliseconds, load: (60 * ROOMS * cpuSeconds) / ticks };
}

const rowOf = ({ rate, load }) => ({
  'ticks a second': rounded(rate),
  '% of a core': rounded(100 * load),
  'rooms to a core': Math.floor(ROOMS / load),
});

async function benchDefaultRooms(today) {
  const release = await bundleRelease();
  const measure = (bundles) => withHost(bundles, (processes) => measureRooms(processes, 5));
  const [now, then] = [await measure(today), release && (await measure(release))];
  console.log(`\n${ROOMS} default rooms, of six clients and 30 soldiers, in CPU time`);
  console.table({ today: rowOf(now), ...(then && { release: rowOf(then) }) });
  if (then) console.log(`Today's host takes ${rounded(now.load / then.load)}× the release's time.`);
  else console.log('The release is not in this clone, so it was left out.');
  const load = (now.load * 20) / ROOMS;
  verdict(
    now.rate > 59 && load <= 0.5,
    `twenty take ${rounded(100 * load)}% of a core at full speed (at most 50%)`,
  );
}

async function benchLargeRooms(processes) {
  const row = rowOf(await measureRooms(processes, 17));
  console.log(`\n${ROOMS} rooms of six clients and 102 soldiers, in CPU time`);
  console.table({ today: row });
}

async function benchMemory({ host, clients }) {
  const held = [];
  for (const rooms of [40, 100, 100]) {
    await clients.ask('churn', rooms);
    held.push(await host.ask('heldBytes'));
  }
  console.log(
    `\nMB held after 40 rooms, 100 more, and 100 more: ${held.map((bytes) => (bytes / 1e6).toFixed(2)).join(', ')}`,
  );
  verdict(
    held[2] - held[0] < HEAP_SLACK,
    'memory is flat over 200 rooms opened, played and closed',
  );
}

export async function benchOnline() {
  const today = await bundleToday();
  await benchDefaultRooms(today);
  // Counting bytes takes long and little CPU, so the rest runs meanwhile.
  await Promise.all([
    withHost(today, benchBytes),
    withHost(today, benchMemory).then(() => withHost(today, benchLargeRooms)),
  ]);
  rmSync(BUNDLES, { recursive: true });
}
