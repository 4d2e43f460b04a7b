// The process that has a benchmark's host.
import { setTimeout as wait } from 'node:timers/promises';
import { usedBytes } from '../measure.js';
import { answer } from './processes.js';

const { startHost } = await import(process.argv[2]);
const host = await startHost({ host: '127.0.0.1', port: 0, maxRooms: 1000 });

const answers = {
  /** Of all its threads, and of the kernel on its behalf. */
  cpuSeconds() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  },

  async heldBytes() {
    globalThis.gc();
    await wait(100);
    return usedBytes();
  },
};

answer(answers, host.address);
