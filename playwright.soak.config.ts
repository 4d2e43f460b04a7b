import { defineConfig } from '@playwright/test';
import { PHONE_IN_SOAK, SOAK } from './e2e/support/tags.js';
import tests from './playwright.config.js';
import { launchOptions } from './scripts/browser.js';

const [desktop, phone] = tests.projects.map(({ use }) => use);

const browser = launchOptions();
/** Without these, the browser has no adapter, and WebGPURenderer uses its WebGL back end. */
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
];

export default defineConfig({
  ...tests,
  timeout: 1_800_000,
  projects: [
    { name: 'desktop', use: desktop, grep: new RegExp(SOAK.tag) },
    { name: 'phone', use: phone, grep: new RegExp(PHONE_IN_SOAK.tag) },
    { name: 'memory', use: phone, testMatch: 'memory.soak.ts' },
    { name: 'budgets', use: phone, testMatch: ['campaign.soak.ts', 'budgets.soak.ts'] },
    {
      name: 'webgpu',
      testMatch: ['library/*.spec.ts', 'webgpu.soak.ts'],
      grep: /WebGPURenderer/,
      use: { launchOptions: { ...browser, args: [...browser.args, ...SOFTWARE_WEBGPU] } },
    },
    { name: 'firefox', testMatch: 'firefox.soak.ts' },
  ],
});
