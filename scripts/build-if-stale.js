// Builds, unless the last build is newer than everything that goes into it.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'shaders', 'public'];
const FILES = ['index.html', 'package-lock.json', 'package.json', 'vite.config.ts'];
const OUTPUTS = ['dist/game/index.html', 'dist/server/cli.js'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const inputs = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
).concat(FILES);

if (Math.max(...inputs.map(changedAt)) > Math.min(...OUTPUTS.map(changedAt))) {
  process.exit(spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1);
}
