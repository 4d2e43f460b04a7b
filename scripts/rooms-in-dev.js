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
    // A script that uses Vite only to load modules would be kept from ending by a host.
    apply: ({ server }, { command, isPreview }) =>
      command === 'serve' && !isPreview && !server?.middlewareMode && !process.env.VITEST,
    async config() {
      const { address } = await (globalThis[HOST] ??= startHost(alias));
      return { server: { proxy: { '^/(online/|health$)': { target: address, ws: true } } } };
    },
  };
}
