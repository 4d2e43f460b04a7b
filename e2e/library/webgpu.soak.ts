// The project that runs this file repeats the tests of WebGPURenderer, with shaders in WGSL.
import { expect } from '@playwright/test';
import { test } from '../support/surface-frames.js';

test('WebGPURenderer has an adapter, and does not fall back to WebGL', async ({ on }) => {
  expect(await on('WebGPURenderer', ({ renderer }) => renderer.backend.isWebGPUBackend)).toBe(true);
});
