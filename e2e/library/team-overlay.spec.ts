// Team vision and terraces, in real pixels.
import { expect } from '@playwright/test';
import {
  CAMERAS,
  draw,
  ORIGIN,
  overhead,
  setUp,
  SHADE,
  test,
  WALL,
} from '../support/overlay-frames.js';

const FULL = 0.42;
const CLOSE_UP = { width: 400, height: 200 };
const near = (alpha) => expect.closeTo(alpha, 2);
const across = (frame, from, to, z) =>
  Array.from({ length: 100 }, (_, step) => frame.alphaOf(from + ((to - from) * step) / 99, 0, z));
const moveAlly = (page, x, z) => page.evaluate((place) => window.stand.moveAlly(place), { x, z });

test('an ally clears the fog and the dark, up to a wall’s face, in the one draw', async ({
  page,
}) => {
  const wall = { ...WALL, z1: -2.5, z2: -2.5, x1: -20, x2: 20 };
  await setUp(page, [wall], { radius: 0, ally: { x: 0, z: 0, range: 7 } }, 0);
  const { alphaOf, drawCalls } = await draw(page, overhead(0), ORIGIN, CLOSE_UP);
  expect([alphaOf(4, 0, 2), alphaOf(0, 0, -2.1), alphaOf(0, 0, -3.6), alphaOf(9.5, 0, 0)]).toEqual([
    0,
    near(0),
    1,
    1,
  ]);
  expect(drawCalls).toBe(1);
});

test('no grid shows: the edge is one smooth ramp, and round', async ({ page }) => {
  await setUp(page, [], { radius: 0, maxOpacity: 1, ally: { x: 0, z: 0, range: 10 } });
  const ramp = across(await draw(page, overhead(10), ORIGIN, CLOSE_UP), 7.5, 12.5, 2.3);
  const steps = ramp.slice(1).map((alpha, index) => alpha - ramp[index]);
  expect([ramp[0], ramp.at(-1), Math.min(...steps)]).toEqual([0, 1, 0]);
  expect(Math.max(...steps)).toBeLessThan(0.08);

  const { alphaOf } = await draw(page, CAMERAS.orthographic(ORIGIN, 1.6), ORIGIN, {
    width: 640,
    height: 400,
  });
  const edges = Array.from({ length: 90 }, (_, step) => {
    const [x, z] = [Math.cos(step * 0.07), Math.sin(step * 0.07)];
    let range = 8;
    while (alphaOf(0.5 + x * range, 0, 0.5 + z * range) < 0.5) range += 0.02;
    return range;
  });
  // The cells' own outline is more than a cell out of round.
  expect(Math.max(...edges) - Math.min(...edges)).toBeLessThan(0.7);
});

test('an ally’s sight joins the hero’s with no seam', async ({ page }) => {
  await setUp(page, [], { radius: 8, ally: { x: 13, z: 0, range: 9 } });
  expect(Math.max(...across(await draw(page, overhead(8), ORIGIN, CLOSE_UP), 0, 17.5, 0.5))).toBe(
    0,
  );
});

test('cells ease in and out, and after a camera jump the first frame is right', async ({
  page,
}) => {
  await setUp(page, [], { radius: 0, ally: { x: -12, z: 0, range: 5 } });
  const read = async (x, seconds) =>
    (await draw(page, overhead(x), ORIGIN, { ...CLOSE_UP, seconds })).alphaOf(x, 0, 0);
  expect(await read(-12, 0)).toBe(0);
  await moveAlly(page, 12, 0);
  const fading = [await read(-12, 0), await read(-12, 0.1), await read(-12, 0.16)];
  expect(fading).toEqual([0, expect.closeTo(FULL / 2, 1), near(FULL)]);
  expect(await read(12, 0)).toBe(0);
});

for (const name of ['orthographic', 'perspective']) {
  test(`the fog lies on both levels of a terrace (${name})`, async ({ page }) => {
    // The terrace is all that is north of z = -4. A pillar stands on it.
    const terrace = { shape: 'box', x: 0, z: -12, halfX: 20, halfZ: 8, minY: 0, maxY: 1.6 };
    const pillar = { shape: 'circle', x: 3, z: -8, radius: 0.7, minY: 1.6, maxY: 4.6 };
    const heights = { width: 40, depth: 40, originX: -20, originZ: -20 };
    await setUp(page, [terrace, pillar], { heights, highNorthOf: -4 });
    const camera = CAMERAS[name](ORIGIN, 1.6);
    const size = { width: 640, height: 400 };

    const below = (await draw(page, camera, ORIGIN, size)).alphaOf;
    expect([below(0, 0, 3), below(0, 0.8, -4), below(0, 1.6, -6)]).toEqual([0, 0, near(SHADE)]);

    const above = (await draw(page, camera, { x: 0, y: 1.6, z: -8 }, size)).alphaOf;
    expect([above(-6, 1.6, -8), above(0, 0, 2), above(8, 1.6, -8)]).toEqual([0, 0, near(SHADE)]);
    // Halfway through the radial ramp, on each level. One flat plane would miss by a unit.
    for (const alpha of [above(0, 0, 4.625), above(-12.625, 1.6, -8)])
      expect(alpha).toBeCloseTo(FULL / 2, 1);
  });
}
