// A Vite plugin: `npm start` hosts rooms too, on a port of its own behind Vite's.
import { runnerImport } from 'vite';

/** Vite loads its config again when that changes, and a process can have only one host. */
const HOST = Symbol.for('duskward.host');

async function startHost(alias) {
  process.env.LOG_LEVEL ??= 'warn';
  const { module } = await runnerImport('/src/net/host/host.ts', { resolve: { alias } });
  return module.startHost({ host: '127.0.0.1', port: 0 });
}

export function roomsInDev(alias) {
  return {
    name: 'rooms-in-dev',
    apply: (_, { command, isPreview }) => command === 'serve' && !isPreview && !process.env.VITEST,
    async config() {
      const { address } = await (globalThis[HOST] ??= startHost(alias));
      return { server: { proxy: { '^/(online/|health$)': { target: address, ws: true } } } };
    },
  };
}
