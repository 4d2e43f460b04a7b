// Draws the built overlay in a bare page, and reads its pixels.
import { test as base } from '@playwright/test';
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { openLibraryPage } from '../../tests/support/library/library-page.js';

/** `setUp` replaces the whole scene, so the tests of a worker share one page. */
export const test = base.extend({
  libraryPage: [
    async ({ browser }, use) => {
      const page = await browser.newPage();
      await openLibraryPage(page, 'e2e/support/overlay-stand.js');
      await use(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
  page: ({ libraryPage }, use) => use(libraryPage),
});

export const ORIGIN = { x: 0, y: 0, z: 0 };
export const WALL = {
  shape: 'wall',
  x1: -6,
  z1: -6,
  x2: 6,
  z2: -6,
  thickness: 1,
  minY: 0,
  maxY: 3,
};
export const SIZE = { width: 320, height: 200 };
export const SHADE = 0.42 * 0.6;

function aimed(camera, feet, [x, y, z]) {
  camera.position.set(feet.x + x, feet.y + y, feet.z + z);
  camera.lookAt(feet.x, feet.y, feet.z);
  camera.updateMatrixWorld();
  return camera;
}

export const CAMERAS = {
  orthographic: (feet, aspect) =>
    aimed(new OrthographicCamera(-12 * aspect, 12 * aspect, 12, -12, 1, 200), feet, [0, 52, 30]),
  perspective: (feet, aspect) => aimed(new PerspectiveCamera(55, aspect), feet, [7, 19, 12]),
  horizon: (feet, aspect) => aimed(new PerspectiveCamera(70, aspect), feet, [2, 4, 10]),
};

export async function setUp(page, blockers, options = {}, seen) {
  await page.evaluate((scene) => window.stand.setUp(scene), { blockers, options, seen });
}

export async function draw(page, camera, feet, more = SIZE) {
  const asked = { camera: camera.toJSON(), feet, ...more };
  const frame = await page.evaluate((given) => window.stand.draw(given), asked);
  const reds = Buffer.from(frame.reds, 'base64');
  const alpha = (column, row) => 1 - reds[row * frame.columns + column] / 255;
  const alphaOf = (x, y, z) => {
    const clip = new Vector3(x, y, z).project(camera).addScalar(1).divideScalar(2);
    return alpha(Math.floor(clip.x * frame.columns), Math.floor(clip.y * frame.rows));
  };
  return { ...frame, alpha, alphaOf };
}

/** Looks straight down on 20 × 10 units. */
export const overhead = (x) =>
  aimed(new OrthographicCamera(-10, 10, 5, -5, 1, 99), { ...ORIGIN, x }, [0, 50, 1e-6]);
