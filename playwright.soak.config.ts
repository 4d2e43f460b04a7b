import { defineConfig } from '@playwright/test';
import { PHONE_IN_SOAK, SOAK } from './e2e/support/tags.js';
import tests from './playwright.config.js';

const [desktop, phone] = tests.projects.map(({ use }) => use);

export default defineConfig({
  ...tests,
  timeout: 1_800_000,
  projects: [
    { name: 'desktop', use: desktop, grep: new RegExp(SOAK.tag) },
    { name: 'phone', use: phone, grep: new RegExp(PHONE_IN_SOAK.tag) },
    { name: 'memory', use: phone, testMatch: 'memory.soak.ts' },
    { name: 'budgets', use: phone, testMatch: ['campaign.soak.ts', 'budgets.soak.ts'] },
    { name: 'firefox', testMatch: 'firefox.soak.ts' },
  ],
});
