// The host in this process, so that its time and memory can be read, and its clients in another.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { median, rounded, verdict } from '../measure.js';
import { importBuilt } from '../source.js';

const ROOMS = Number(process.env.ROOMS ?? 20);
/** Seconds: for the squads to meet, and then to measure. */
const LOAD = { warmUp: 15, measured: 15 };
/** Bytes by which the heap may differ between two like moments: compiled code comes and goes. */
const HEAP_SLACK = 1_500_000;

async function heldBytes() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await wait(50);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function benchBytes(ask) {
  const { seconds, jsonBytes, corrections, roundTripMs } = await ask('play', 75);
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
  verdict(
    Math.max(...seconds) <= 10_000,
    `the busiest second is ${rounded(Math.max(...seconds) / 1000)} kB (at most 10 kB)`,
  );
}

async function benchRooms(ask, squadSize) {
  await ask('fill', ROOMS, squadSize);
  await wait(LOAD.warmUp * 1000);
  const [ticks, cpu, start] = [await ask('ticks'), process.cpuUsage(), performance.now()];
  await wait(LOAD.measured * 1000);
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - start) / 1000;
  const rate = ((await ask('ticks')) - ticks) / ROOMS / seconds;
  const load = (user + system) / 1e6 / seconds;
  await ask('empty');
  const held = Math.floor(((ROOMS / load) * Math.min(rate, 60)) / 60);
  console.log(
    `\n${ROOMS} rooms of six clients and ${6 * squadSize} soldiers: ${rounded(rate)} ticks a second, ${rounded(100 * load)}% of a core`,
  );
  verdict(rate > 59 && held >= 20, `at that cost, one core holds ${held} rooms (20 or more)`);
}

async function benchMemory(ask) {
  const held = [];
  for (const rooms of [40, 100, 100]) {
    await ask('churn', rooms);
    held.push(await heldBytes());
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
  process.env.LOG_LEVEL = 'error';
  const { startHost } = await importBuilt('src/net/host/host.ts');
  const host = await startHost({ host: '127.0.0.1', port: 0, maxRooms: 1000 });
  const clients = fork('bench/online/clients.js', [host.address]);
  const ask = async (...question) => {
    clients.send(question);
    return (await once(clients, 'message'))[0];
  };
  clients.on('exit', (code) => code && process.exit(code));
  await once(clients, 'message');
  await benchBytes(ask);
  await benchMemory(ask);
  for (const squadSize of [5, 17]) await benchRooms(ask, squadSize);
  clients.kill();
  await host.close();
}
