import { fileURLToPath } from 'node:url';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { noBrowserNotice } from './scripts/no-browser-notice.js';
import { roomsInDev } from './scripts/rooms-in-dev.js';
import { leanShaders } from './scripts/lean-shaders.js';
import { threeByFile } from './scripts/three-by-file.js';

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const entries = {
  fog: fromRoot('src/fog/index.ts'),
  'fog-three': fromRoot('src/fog-three/index.ts'),
  'fog-webgpu': fromRoot('src/fog-three/webgpu/index.ts'),
  maps: fromRoot('src/maps/index.ts'),
};

/** Vite writes the licences of the packages that it has bundled to this file. */
const license = { fileName: 'third-party-licences.md' };

/** The declarations have the documentation. Licence comments and the bundlers' annotations stay. */
const comments = { jsdoc: false, legal: true, annotation: true };

const libraryBuild = {
  outDir: 'dist/lib',
  license,
  copyPublicDir: false,
  minify: false,
  lib: { entry: entries, formats: ['es' as const] },
  // Constants that stay `const` are folded into the hot loops.
  rolldownOptions: { external: [/^three(\/|$)/], output: { topLevelVar: false, comments } },
};

const gameBuild = {
  outDir: 'dist/game',
  license,
  // three alone is past the default 500 kB.
  chunkSizeWarningLimit: 1100,
  rolldownOptions: { output: { topLevelVar: false } },
};

const serverBuild = {
  outDir: 'dist/server',
  license,
  ssr: 'src/net/host/cli.ts',
  copyPublicDir: false,
  rolldownOptions: {
    output: {
      topLevelVar: false,
      chunkFileNames: '[name].js',
      comments,
      // Names stay, for the stack traces in the log.
      minify: { compress: true, mangle: false },
    },
  },
};

const alias = [
  { find: /^duskward\/fog$/, replacement: entries.fog },
  { find: /^duskward\/fog\/three$/, replacement: entries['fog-three'] },
  { find: /^duskward\/fog\/webgpu$/, replacement: entries['fog-webgpu'] },
  { find: /^duskward\/maps$/, replacement: entries.maps },
];

const offline = VitePWA({
  // src/app/updates.ts does it.
  injectRegister: false,
  manifest: {
    name: 'Duskward',
    short_name: 'Duskward',
    description: 'Carry a lantern through a ruined keep, where walls decide who sees whom.',
    display: 'fullscreen',
    background_color: '#0b111c',
    theme_color: '#0b111c',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  strategies: 'injectManifest',
  srcDir: 'src/service-worker',
  filename: 'sw.ts',
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], rollupFormat: 'iife' },
});

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: { library: [leanShaders], server: [] }[mode] ?? [
    offline,
    leanShaders,
    threeByFile,
    roomsInDev(alias),
    noBrowserNotice,
  ],
  resolve: { alias },
  // The host's build holds all that it imports, so that the package installs alone.
  // Colyseus reports to PM2 if it finds that package, and works without it.
  ssr: mode === 'server' ? { noExternal: true, external: ['@pm2/io'] } : {},
  // Found late, these would reload the page when the tuning panel first opens.
  optimizeDeps: {
    include: [
      'lil-gui',
      'valibot',
      'workbox-window',
      'fflate',
      'fzstd',
      '@rgrove/parse-xml/dist/lib/Parser.js',
      'jsonc-parser',
      'colyseus.js',
      'nanoid',
      'uqr',
    ],
  },
  build: { library: libraryBuild, server: serverBuild }[mode] ?? gameBuild,
  test: {
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    // Else each file loads the simulation again, and runs it before the engine has optimised it.
    isolate: false,
    include: [mode === 'soak' ? 'tests/**/*.{test,soak}.ts' : 'tests/**/*.test.ts'],
    testTimeout: mode === 'soak' ? 1_800_000 : 60_000,
  },
}));
