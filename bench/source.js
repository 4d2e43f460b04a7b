import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Bundles a module of the source and imports it. Vite's loader would slow every imported name. */
export async function importBuilt(entry) {
  const outDir = resolve('dist/bench');
  mkdirSync(outDir, { recursive: true });
  const rolldownOptions = { output: { entryFileNames: 'built.js', topLevelVar: false } };
  await build({
    mode: 'server',
    logLevel: 'error',
    publicDir: false,
    build: { ssr: entry, outDir, rolldownOptions },
  });
  const built = await import(`${pathToFileURL(outDir).href}/built.js?${entry}`);
  rmSync(outDir, { recursive: true });
  return built;
}
