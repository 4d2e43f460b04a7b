import { expect, test } from 'vitest';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ADDRESS, launch } from './support/loopback.js';
import { EXPORTS, exportsIn, install } from './support/library/installed.js';

test('installed from a git address, the last commit builds itself and serves the game', async () => {
  const folder = install(`git+${pathToFileURL('.').href}`);
  expect(exportsIn(folder)).toEqual(EXPORTS);
  const host = await launch(join(folder, 'node_modules/.bin/duskward'), ['--port', '0'], ADDRESS, {
    cwd: folder,
  });
  const page = await (await fetch(host.address)).text();
  await host.stop();
  rmSync(folder, { recursive: true });
  expect(page).toContain('<title>Duskward</title>');
});
