// Timing, allocation and verdicts for the benchmarks.
import { getHeapSpaceStatistics } from 'node:v8';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the contenders in turn, round after round, so that a slow spell hits them all.
 * Returns each one's median time for one call, in microseconds.
 */
export function race(contenders, rounds = 11) {
  const entries = Object.entries(contenders).map(([name, run]) => {
    // Warms up, and finds how many calls fill a 20 ms sample.
    let calls = 0;
    const warmUpEnd = performance.now() + 200;
    for (; performance.now() < warmUpEnd; calls++) run();
    return { name, run, calls: Math.ceil(calls / 10), times: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { run, calls, times } of entries) {
      const start = performance.now();
      for (let call = 0; call < calls; call++) run();
      times.push(((performance.now() - start) * 1000) / calls);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

function youngBytes() {
  return getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
}

/** Bytes that one warmed-up call of `run` allocates, less what measuring costs. */
export function allocatedBytes(run) {
  for (let call = 0; call < 200; call++) run();
  const sample = (action) => {
    globalThis.gc();
    const before = youngBytes();
    action();
    return youngBytes() - before;
  };
  const samples = Array.from({ length: 5 }, () => sample(run) - sample(() => {}));
  return Math.max(0, median(samples));
}

/** Bytes that are alive, typed arrays included. */
export function usedBytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Bytes that the result of `build` keeps alive. */
export function retainedBytes(build) {
  const before = usedBytes();
  const kept = build();
  return { bytes: usedBytes() - before, kept };
}

/** Prints a target's verdict. A miss makes the run exit non-zero. */
export function verdict(holds, text) {
  console.log(`${holds ? 'met   ' : 'MISSED'}  ${text}`);
  if (!holds) process.exitCode = 1;
}

export const rounded = (value) => Number(value.toPrecision(3));
