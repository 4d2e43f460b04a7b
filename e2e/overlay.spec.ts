// Real pixels of the built overlay, against the pure opacity function.
import { expect, test } from '@playwright/test';
import { OrthographicCamera, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { fogOpacity } from '../src/fog-three/opacity.js';
import { RayLookup } from '../src/fog-three/ray-lookup.js';
import { resolveSettings } from '../src/fog-three/settings.js';
import { SightWorld } from '../src/fog/index.js';
import { openLibraryPage } from '../tests/support/library-page.js';
import { colonnade } from '../tests/support/sight-scenes.js';

const ORIGIN = { x: 0, y: 0, z: 0 };
const WALL = { shape: 'wall', x1: -6, z1: -6, x2: 6, z2: -6, thickness: 1, minY: 0, maxY: 3 };
const SIZE = { width: 320, height: 200 };
const SHADE = 0.42 * 0.6;

function aimed(camera, feet, [x, y, z]) {
  camera.position.set(feet.x + x, feet.y + y, feet.z + z);
  camera.lookAt(feet.x, feet.y, feet.z);
  camera.updateMatrixWorld();
  return camera;
}

const CAMERAS = {
  orthographic: (feet, aspect) =>
    aimed(new OrthographicCamera(-12 * aspect, 12 * aspect, 12, -12, 1, 200), feet, [0, 52, 30]),
  perspective: (feet, aspect) => aimed(new PerspectiveCamera(55, aspect), feet, [7, 19, 12]),
  horizon: (feet, aspect) => aimed(new PerspectiveCamera(70, aspect), feet, [2, 4, 10]),
};

async function setUp(page, blockers, options = {}) {
  await openLibraryPage(page, 'e2e/support/overlay-stand.js');
  await page.evaluate((scene) => window.stand.setUp(scene), { blockers, options });
}

async function draw(page, camera, feet, more = SIZE) {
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

/** The largest difference, of 255, between any pixel and the pure function. */
function largestError(frame, camera, feet, blockers, options) {
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  const settings = resolveSettings(options);
  const lookup = new RayLookup(settings.rays);
  lookup.refresh(world, { ...feet, y: feet.y + settings.eyeHeight }, settings.radius);
  const ground = new Plane(new Vector3(0, 1, 0), -feet.y);
  const caster = new Raycaster();
  let largest = 0;
  for (let row = 0; row < frame.rows; row++) {
    for (let column = 0; column < frame.columns; column++) {
      const clip = new Vector2((column + 0.5) / frame.columns, (row + 0.5) / frame.rows);
      caster.setFromCamera(clip.multiplyScalar(2).subScalar(1), camera);
      const hit = caster.ray.intersectPlane(ground, new Vector3());
      const expected = hit ? fogOpacity(lookup.fine, settings, hit.sub(feet)) : settings.maxOpacity;
      largest = Math.max(largest, Math.abs(frame.alpha(column, row) - expected) * 255);
    }
  }
  return largest;
}

for (const [name, makeCamera] of Object.entries(CAMERAS)) {
  test(`every pixel matches under a camera (${name}), through resizes and pixel ratios`, async ({
    page,
  }) => {
    const blockers = [...colonnade(), WALL];
    const feet = { x: 1.2, y: 0, z: 0.4 };
    await setUp(page, blockers);
    // An odd size puts pixels on the axes and on the player.
    for (const size of [SIZE, { width: 121, height: 201 }, { width: 150, height: 100, ratio: 2 }]) {
      const camera = makeCamera(feet, size.width / size.height);
      const frame = await draw(page, camera, feet, size);
      expect(frame.columns).toBe(size.width * (size.ratio ?? 1));
      expect(frame.drawCalls).toBe(1);
      expect(largestError(frame, camera, feet, blockers, {})).toBeLessThan(1.5);
    }
  });
}

test('pixels match far from the origin, on raised ground, with other settings', async ({
  page,
}) => {
  const feet = { x: -250_000, y: 1, z: 400_000 };
  const blockers = colonnade().map((each) => ({ ...each, x: each.x + feet.x, z: each.z + feet.z }));
  const options = { rays: 77, radius: 10, maxOpacity: 0.7, wallWeight: 0.85, angularSmoothing: 2 };
  await setUp(page, blockers, options);
  const camera = CAMERAS.perspective(feet, 1.6);
  const frame = await draw(page, camera, feet);
  expect(largestError(frame, camera, feet, blockers, options)).toBeLessThan(1.5);
});

test('the colour is sRGB, and a disabled overlay draws nothing', async ({ page }) => {
  await setUp(page, [], { color: '#336699', maxOpacity: 1 });
  const camera = CAMERAS.orthographic(ORIGIN, 1.6);
  expect((await draw(page, camera, ORIGIN)).corner).toEqual([0x33, 0x66, 0x99]);
  const off = await draw(page, camera, ORIGIN, { ...SIZE, isEnabled: false });
  expect([off.corner, off.drawCalls]).toEqual([[255, 255, 255], 0]);
});

for (const name of ['orthographic', 'perspective']) {
  test(`with a height map, a seen wall is clear to its top (${name})`, async ({ page }) => {
    const camera = CAMERAS[name](ORIGIN, 1.6);
    const read = async (options) => {
      await setUp(page, [WALL], options);
      const { alphaOf, drawCalls } = await draw(page, camera, ORIGIN);
      const wall = [alphaOf(0, 0.5, -5.5), alphaOf(0, 2.8, -5.5), alphaOf(0, 3, -6.2)];
      return { wall: Math.max(...wall), behind: alphaOf(0, 0, -11), drawCalls };
    };
    const tall = await read({ heights: { width: 40, depth: 40, originX: -20, originZ: -20 } });
    expect(tall).toEqual({ wall: 0, behind: expect.closeTo(SHADE, 2), drawCalls: 1 });
    expect((await read({})).wall).toBeGreaterThan(SHADE / 2);
  });
}
