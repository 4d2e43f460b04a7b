import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const entries = {
  fog: fromRoot('src/fog/index.ts'),
  'fog-three': fromRoot('src/fog-three/index.ts'),
};

const libraryBuild = {
  outDir: 'dist/lib',
  copyPublicDir: false,
  minify: false,
  lib: { entry: entries, formats: ['es' as const] },
  // Constants that stay `const` are folded into the hot loops.
  rolldownOptions: { external: ['three'], output: { topLevelVar: false } },
};

const gameBuild = {
  outDir: 'dist/game',
  // three alone is past the default 500 kB.
  chunkSizeWarningLimit: 900,
  rolldownOptions: { output: { topLevelVar: false } },
};

export default defineConfig(({ mode }) => ({
  base: './',
  resolve: {
    alias: [
      { find: /^duskward\/fog$/, replacement: entries.fog },
      { find: /^duskward\/fog\/three$/, replacement: entries['fog-three'] },
    ],
  },
  // Found late, these would reload the page when the tuning panel first opens.
  optimizeDeps: { include: ['lil-gui', 'valibot'] },
  build: mode === 'library' ? libraryBuild : gameBuild,
  test: {
    include: [mode === 'soak' ? 'tests/**/*.soak.ts' : 'tests/**/*.test.ts'],
    testTimeout: mode === 'soak' ? 1_800_000 : 60_000,
  },
}));
