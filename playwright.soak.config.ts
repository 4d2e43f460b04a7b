import { defineConfig } from '@playwright/test';
import tests from './playwright.config.js';

const phone = tests.projects?.find(({ name }) => name === 'phone');

export default defineConfig({
  ...tests,
  timeout: 1_800_000,
  projects: [{ ...phone, testMatch: '*.soak.ts' }],
});
