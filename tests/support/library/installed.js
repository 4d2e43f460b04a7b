// The package as a user gets it: installed in a folder outside the checkout.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const run = (command, args, cwd) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** `source` is whatever `npm install` takes. The examples are copied in, as the user's own code. */
export function install(source, folder = mkdtempSync(join(tmpdir(), 'duskward-'))) {
  const versionOf = (name) =>
    `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(
    'npm',
    [
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      source,
      ...['three', '@types/three'].map(versionOf),
    ],
    folder,
  );
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  return folder;
}

/** What each entry point exports in plain Node. */
export function exportsIn(folder) {
  const script = `for (const entry of ['duskward/fog', 'duskward/fog/three', 'duskward/fog/webgpu', 'duskward/maps']) console.log(Object.keys(await import(entry)).join(' '))`;
  return run(process.execPath, ['--input-type=module', '-e', script], folder).trim().split('\n');
}

export const EXPORTS = [
  'ExploredMap Senses SightWorld TeamGrid TeamVision',
  'FogOverlay SurfaceFog blockersFromBounds blockersFromMeshes hideByLayers restoreLayers',
  'SurfaceFog blockersFromBounds blockersFromMeshes hideByLayers restoreLayers',
  'readMap',
];
