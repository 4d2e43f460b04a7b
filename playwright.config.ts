import { defineConfig } from '@playwright/test';
import { PHONE_IN_SOAK, SOAK } from './e2e/support/tags.js';
import { launchOptions } from './scripts/browser.js';

const PORT = Number(process.env.TEST_PORT ?? 4319);
const browser = launchOptions();

// Software rendering is slow, so the tests step the clock, in small windows.
export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Many tests wait on the real clock for a while, so a third worker keeps two cores busy.
  workers: 3,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 40_000 },
  forbidOnly: true,
  snapshotPathTemplate: 'tests/fixtures/{arg}{ext}',
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    // With no GPU, compositing the page through SwiftShader takes a third of the time.
    launchOptions: { ...browser, args: [...browser.args, '--disable-gpu-compositing'] },
    serviceWorkers: 'block',
  },
  webServer: { command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort`, port: PORT },
  projects: [
    {
      name: 'desktop',
      grepInvert: new RegExp(SOAK.tag),
      testIgnore: ['touch.spec.ts', 'campaign.spec.ts'],
      use: { viewport: { width: 800, height: 500 } },
    },
    {
      name: 'phone',
      grepInvert: new RegExp(`${SOAK.tag}|${PHONE_IN_SOAK.tag}`),
      testMatch: [
        'touch.spec.ts',
        'layout.spec.ts',
        'screens.spec.ts',
        'explored.spec.ts',
        'skirmish.spec.ts',
        'lab.spec.ts',
        'campaign.spec.ts',
      ],
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
  ],
});
