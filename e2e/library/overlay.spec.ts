// Real pixels of the built overlay, against the pure opacity function.
import { expect } from '@playwright/test';
import { Plane, Raycaster, Vector2, Vector3 } from 'three';
import { lanternTint } from '../../src/fog-three/lantern.js';
import { fogOpacity, sightAt } from '../../src/fog-three/opacity.js';
import { resolveSettings } from '../../src/fog-three/settings.js';
import { colonnade } from '../../src/lab/scenes/seeded.js';
import { castSources } from '../../tests/support/library/fog-sources.js';
import {
  CAMERAS,
  draw,
  ORIGIN,
  overhead,
  setUp,
  SHADE,
  SIZE,
  test,
  WALL,
} from '../support/overlay-frames.js';

const SMALL = { width: 160, height: 100 };

/** Of 255. `expectedAt` gives the darkness of a place on the ground, or of the sky for none. */
function largestDifference(frame, camera, groundY, expectedAt) {
  const ground = new Plane(new Vector3(0, 1, 0), -groundY);
  const caster = new Raycaster();
  let largest = 0;
  for (let row = 0; row < frame.rows; row++) {
    for (let column = 0; column < frame.columns; column++) {
      const clip = new Vector2((column + 0.5) / frame.columns, (row + 0.5) / frame.rows);
      caster.setFromCamera(clip.multiplyScalar(2).subScalar(1), camera);
      const expected = expectedAt(caster.ray.intersectPlane(ground, new Vector3())?.setY(0));
      largest = Math.max(largest, Math.abs(frame.alpha(column, row) - expected) * 255);
    }
  }
  return largest;
}

/** The largest difference between any pixel and the pure opacity function. */
function largestError(frame, camera, feetOrEyes, blockers, options) {
  const eyes = [feetOrEyes].flat();
  const settings = resolveSettings(options);
  const sources = castSources(blockers, settings, eyes);
  return largestDifference(frame, camera, eyes[0]?.y ?? 0, (place) =>
    place ? fogOpacity(sources, settings, place) : settings.maxOpacity,
  );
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

const CROWD = [
  { x: 1.2, y: 0, z: 0.4, radius: 6 },
  { x: -3, y: 0, z: -9, radius: 17, facing: 3, fieldOfView: 1 },
  { x: 12, y: 0, z: 8, radius: 5, facing: -8, fieldOfView: 4.5 },
  { x: -14, y: 0, z: 6, fieldOfView: 0 },
  ...[0, 1, 2, 3].map((index) => ({ x: 4 + 4 * index, y: 0, z: -10, radius: 2 })),
];
const LIGHTS = [
  { x: -7, y: 0, z: 4, radius: 4 },
  { x: 6, y: 0, z: -4, radius: 3 },
];

test('pixels match as a list of eyes grows to eight and empties, in one draw', async ({ page }) => {
  const blockers = [...colonnade(), WALL];
  const camera = CAMERAS.perspective(ORIGIN, 1.6);
  await setUp(page, blockers);
  for (const eyes of [[CROWD[1]], CROWD, []]) {
    const frame = await draw(page, camera, eyes, SMALL);
    expect(frame.drawCalls).toBe(1);
    expect(largestError(frame, camera, eyes, blockers, {})).toBeLessThan(1.5);
  }
});

for (const options of [
  { lantern: 1, color: '#07101a' },
  { lantern: 0.5, color: '#803010' },
]) {
  test(`every channel matches with lights, and a lantern of ${options.lantern}`, async ({
    page,
  }) => {
    const blockers = [...colonnade(), WALL];
    const camera = CAMERAS.orthographic(ORIGIN, 1.6);
    const settings = resolveSettings(options);
    const eyes = CROWD.slice(0, 3);
    const sources = castSources(blockers, settings, eyes, LIGHTS);
    await setUp(page, blockers, options);
    for (const channel of [0, 1, 2]) {
      const more = { ...SMALL, lights: LIGHTS, background: 0x808080, channel };
      const frame = await draw(page, camera, eyes, more);
      const expectedAt = (place) =>
        1 - (0x80 / 255) * lanternTint(sightAt(sources, settings, place), settings)[channel];
      expect(frame.drawCalls).toBe(1);
      expect(largestDifference(frame, camera, 0, expectedAt)).toBeLessThan(2);
    }
  });
}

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

/** One pixel to a speck of noise. */
const GRAINY = { width: 360, height: 180 };
const NO_SIGHT = { radius: 0, maxOpacity: 0 };
const smoothstep = (share) => share * share * (3 - 2 * share);

for (const seen of [0, 64, 128, 255]) {
  test(`ground explored to ${seen} darkens by a smoothstep, with its noise`, async ({ page }) => {
    await setUp(page, [], NO_SIGHT, seen);
    const { reds, drawCalls } = await draw(page, overhead(0), ORIGIN, GRAINY);
    const shades = Buffer.from(reds, 'base64').toSorted((first, second) => first - second);
    const noise = 38 * 4 * (seen / 255) * (1 - seen / 255);
    const expected = [seen - noise, seen + noise].map((byte) =>
      expect.closeTo(255 * smoothstep(byte / 255), -0.6),
    );
    expect([shades[0], shades.at(-1), drawCalls]).toEqual([...expected, 1]);
  });
}

test('the noise stays fixed to the world while the camera and the player move', async ({
  page,
}) => {
  await setUp(page, [], NO_SIGHT, 128);
  const before = await draw(page, overhead(0), ORIGIN, GRAINY);
  const after = await draw(page, overhead(2.5), { x: 3.7, y: 0, z: -1.2 }, GRAINY);
  const row = (frame, start) =>
    Array.from({ length: 300 }, (_, column) => frame.alpha(start + column, 57));
  expect(row(after, 0)).toEqual(row(before, 45));
  expect(new Set(row(after, 0)).size).toBeGreaterThan(20);
  const repeats = row(after, 0).filter((alpha, column, all) => alpha === all[column + 1]);
  expect(repeats.length).toBeLessThan(15);
});

test('present sight lifts the dark, but not behind a wall or off the map', async ({ page }) => {
  const feet = { x: 14, y: 0, z: 0 };
  await setUp(page, [{ ...WALL, x1: 8, x2: 20 }], {}, 0);
  const { alphaOf } = await draw(page, CAMERAS.orthographic(feet, 1.6), feet);
  expect([alphaOf(5, 0, 0), alphaOf(14, 0, -7), alphaOf(21, 0, 0), alphaOf(-1, 0, 0)]).toEqual([
    0, 1, 1, 1,
  ]);
  const falloff = [2.5, 2, 1.5, 1, 0.5].map((x) => alphaOf(x, 0, 0));
  expect(falloff).toEqual([...new Set(falloff)].toSorted((first, second) => first - second));
});
