// The library as it was first released, built from the repository's history.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { importBuilt } from '../source.js';

const COMMIT = '6de20da';
const FOLDER = 'dist/release';
const git = (...args) => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' });

function listSources() {
  try {
    return git('ls-tree', '-r', '--name-only', COMMIT, 'src/fog/').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

/** Its `duskward/fog`, or undefined without git or that commit, as in a shallow clone. */
export async function importRelease() {
  const paths = listSources();
  if (paths.length === 0) return undefined;
  for (const path of paths) {
    mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
    writeFileSync(join(FOLDER, path), git('show', `${COMMIT}:${path}`));
  }
  try {
    return await importBuilt(join(FOLDER, 'src/fog/index.ts'));
  } finally {
    rmSync(FOLDER, { recursive: true });
  }
}
