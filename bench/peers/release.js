// The project as it was first released, taken from the repository's history.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { importBuilt } from '../source.js';

const COMMIT = '6de20da';
const FOLDER = 'dist/release';
const git = (...args) => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' });

function listSources(folders) {
  try {
    return git('ls-tree', '-r', '--name-only', COMMIT, ...folders)
      .split('\n')
      .filter(Boolean);
  } catch {
    return [];
  }
}

/** What `use` makes of a copy of those folders, or undefined without git or that commit, as in a shallow clone. */
export async function withRelease(folders, use) {
  const paths = listSources(folders);
  if (paths.length === 0) return undefined;
  for (const path of paths) {
    mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
    writeFileSync(join(FOLDER, path), git('show', `${COMMIT}:${path}`));
  }
  try {
    return await use(FOLDER);
  } finally {
    rmSync(FOLDER, { recursive: true });
  }
}

/** Its `duskward/fog`. */
export const importRelease = () =>
  withRelease(['src/fog/'], (folder) => importBuilt(join(folder, 'src/fog/index.ts')));
