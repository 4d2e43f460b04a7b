// The host and the load players, of today and of the release, built in one way.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { withRelease } from '../peers/release.js';

export const BUNDLES = 'dist/bench-online';

async function bundle(name, root, entries) {
  const outDir = resolve(BUNDLES, name);
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { 'duskward/fog': resolve(root, 'src/fog/index.ts') } },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: { host: resolve(root, entries.host), players: resolve(root, entries.players) },
        // Neither host loads these here.
        external: ['@pm2/io', /^@colyseus\/redis-/],
        // An installed host does not find PM2's monitor, which this project has as Colyseus's dependency.
        output: { topLevelVar: false, paths: { '@pm2/io': 'not-installed' } },
      },
    },
  });
  const folder = pathToFileURL(outDir).href;
  return { host: `${folder}/host.js`, players: `${folder}/players.js` };
}

export const bundleToday = () =>
  bundle('today', '.', {
    host: 'src/net/host/host.ts',
    players: 'tests/support/players/load-players.ts',
  });

/** Undefined where the release cannot be had. */
export const bundleRelease = () =>
  withRelease(['src/', 'tests/support/'], (root) =>
    bundle('release', root, {
      host: 'src/server/host.ts',
      players: 'tests/support/load-players.ts',
    }),
  );
