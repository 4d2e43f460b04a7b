// Opens the built SurfaceFog in a bare page, on one renderer or another.
import { test as base, expect } from '@playwright/test';
import { openLibraryPage } from '../../tests/support/library/library-page.js';
import { SOAK } from './tags.js';

const ON_WEBGL = { 'surface-fog': '/dist/lib/fog-three.js' };
export const IMPORTS = {
  WebGLRenderer: ON_WEBGL,
  WebGPURenderer: {
    three: '/node_modules/three/build/three.webgpu.js',
    'surface-fog': '/dist/lib/fog-webgpu.js',
  },
  'the oldest three': { ...ON_WEBGL, three: '/node_modules/three-oldest/build/three.module.js' },
};

export const BOTH = ['WebGLRenderer', 'WebGPURenderer'];
export const ALL = Object.keys(IMPORTS);
/** Most tests of the oldest three are left to the soak. */
export const tagsFor = (renderer) => (BOTH.includes(renderer) ? {} : SOAK);

/** `setUp` replaces the whole scene, so the tests of a worker share one page for each renderer. */
export const test = base.extend({
  pages: [
    async ({ browser }, use) => {
      const context = await browser.newContext();
      await use({ context, opened: new Map() });
      await context.close();
    },
    { scope: 'worker' },
  ],
  /** Runs `script(stand, given)` in the page. A shader that does not compile fails the test. */
  on: async ({ pages: { context, opened } }, use) => {
    await use(async (renderer, script, given) => {
      if (!opened.has(renderer)) {
        const page = await context.newPage();
        await openLibraryPage(page, 'e2e/support/surface-stand.js', IMPORTS[renderer]);
        opened.set(renderer, page);
      }
      const page = opened.get(renderer);
      const errors = [];
      const note = (message) => message.type() === 'error' && errors.push(message.text());
      page.on('console', note);
      const result = await page.evaluate(`(${script})(window.stand, ${JSON.stringify(given)})`);
      page.off('console', note);
      expect(errors).toEqual([]);
      return result;
    });
  },
});

export const ORIGIN = { x: 0, y: 0, z: 0 };
export const box = (x, z, halfX, halfZ, maxY = 3, minY = 0) => ({
  shape: 'box',
  x,
  z,
  halfX,
  halfZ,
  minY,
  maxY,
});

/** Draws a fogged scene from each view, and gives every pixel with what it shows. */
export async function surveys(on, renderer, scene, views) {
  const texts = await on(
    renderer,
    async (stand, given) => {
      stand.setUp(given.scene);
      stand.fog.applyTo(stand.scene);
      const frames = [];
      for (const view of given.views) {
        stand.aim(view);
        stand.fog.setLights(view.lights ?? []);
        frames.push(stand.survey(await stand.draw(view.eyes)));
      }
      return frames;
    },
    { scene, views },
  );
  return texts.map((text) => JSON.parse(text));
}

/** The eye at the origin sees the west half of the view. This wall, which is not drawn, hides the east. */
export const SPLIT = {
  blockers: [box(2, 0, 0.2, 60, 20)],
  options: { radius: 60, maxOpacity: 0.7, wallWeight: 1 },
};

/** Within 2.5 of 255. */
export const near = (color) => color.map((byte) => expect.closeTo(byte, -0.7));
