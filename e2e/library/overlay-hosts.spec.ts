// The overlay in programs that do more than render one scene with one camera.
import { expect } from '@playwright/test';
import { overhead, setUp, test } from '../support/overlay-frames.js';

const PILLAR = { shape: 'circle', x: 3, z: 0, radius: 1, minY: 0, maxY: 3 };

async function greensOf(page, way, { background = 0x999999, ...options } = {}) {
  await setUp(page, [PILLAR], { radius: 8, color: '#07101a', ...options });
  const asked = { way, background, camera: overhead(1).toJSON() };
  return page.evaluate((given) => window.stand.drawIn(given), asked);
}

async function largestChange(page, way, options) {
  const plain = await greensOf(page, 'plainly', options);
  const other = await greensOf(page, way, options);
  expect(new Set(plain).size).toBeGreaterThan(3);
  return Math.max(...plain.map((green, index) => Math.abs(green - other[index])));
}

test('a dark fog is as strong through a composer, over any tone', async ({ page }) => {
  for (const background of [0x333333, 0x808080, 0xcccccc]) {
    for (const options of [{}, { maxOpacity: 0.8 }, { lantern: 1 }]) {
      const change = await largestChange(page, 'through a composer', { background, ...options });

      expect(change).toBeLessThanOrEqual(8);
    }
  }
});

for (const way of [
  'with a camera that the update was not given',
  'under a scaled and mirrored parent',
]) {
  test(`the fog is the same ${way}`, async ({ page }) => {
    expect(await largestChange(page, way)).toBeLessThanOrEqual(1);
  });
}

test('nothing is drawn into a pass with an override material', async ({ page }) => {
  expect(new Set(await greensOf(page, 'with an override material'))).toEqual(new Set([0x99]));
});
