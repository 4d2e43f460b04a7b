import { expect, test } from 'vitest';
import { fogOpacity } from '../../src/fog-three/opacity.js';
import { resolveSettings } from '../../src/fog-three/settings.js';
import { colonnade } from '../../src/lab/scenes/seeded.js';
import { castSources } from '../support/library/fog-sources.js';

const OUTER = 0.42;
const WALL = 0.42 * 0.6;
const pillar = (x, z, radius = 0.5) => ({ shape: 'circle', x, z, radius, minY: 0, maxY: 3 });
const steps = (from, to, count) =>
  Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);

/** Returns (x, z, y) => the fog's alpha there. */
function fogAmong(blockers, given = {}, eye = { x: 0, z: 0 }) {
  const settings = resolveSettings(given);
  const sources = castSources(blockers, settings, [{ ...eye, y: 0 }]);
  return (x, z, y = 0) => fogOpacity(sources, settings, { x, y, z });
}

test('open ground is clear to the clear radius, and full from the vision radius', () => {
  const fog = fogAmong([]);
  expect([fog(0, 0), fog(11.25, 0), fog(0, -14), fog(-900, 900)]).toEqual([0, 0, OUTER, OUTER]);
  expect(fog(0, (11.25 + 14) / 2)).toBeCloseTo(OUTER / 2);
});

test('with a radius of 0 all is fog, the player’s own spot too', () => {
  const fog = fogAmong([], { radius: 0 });
  expect([fog(0, 0), fog(1, 0)]).toEqual([OUTER, OUTER]);
});

test.each([192, 128])('two units behind a pillar the shade is full, with %d rays', (rays) => {
  expect(fogAmong([pillar(5, 0)], { rays })(7.5, 0) / WALL).toBeGreaterThan(0.97);
});

test('a shadow’s edge is one ramp, with no ledge in it', () => {
  const fog = fogAmong([pillar(4, 0, 1)]);
  const shades = steps(0, 0.5, 400).map((angle) => fog(9 * Math.cos(angle), 9 * Math.sin(angle)));
  const falls = shades.slice(1).map((shade, index) => shades[index] - shade);
  const steepest = falls.indexOf(Math.max(...falls));
  expect(shades[0]).toBeCloseTo(WALL);
  expect(shades.at(-1)).toBe(0);
  // The slope only grows up to its peak, and only shrinks after it.
  const ledges = falls
    .slice(1)
    .filter(
      (fall, index) => (fall - falls[index]) * (index < steepest ? 1 : -1) < -falls[steepest] / 50,
    );
  expect(ledges).toEqual([]);
});

test.each([0, 90, 180, 270])('a shadow at %d° has no seam and no turn', (degrees) => {
  const angle = (degrees * Math.PI) / 180;
  const polar = (range, off) => [range * Math.cos(angle + off), range * Math.sin(angle + off)];
  const fog = fogAmong([pillar(...polar(5, 0))]);
  for (const off of steps(0, 0.25, 50)) {
    expect(fog(...polar(9, off))).toBeCloseTo(fog(...polar(9, -off)), 6);
  }
});

test('the face and top of a seen wall are clear, and the ground behind it is not', () => {
  const wall = { shape: 'wall', x1: -9, z1: -5, x2: 9, z2: -5, thickness: 1, minY: 0, maxY: 3 };
  const fog = fogAmong([wall]);
  expect(Math.max(fog(0, -4.5), fog(0, -4.5, 2), fog(0, -5.5, 3))).toBe(0);
  expect(fog(0, -7)).toBeCloseTo(WALL);
});

test.each([192, 128])('past a colonnade no spot flickers, with %d rays', (rays) => {
  // One step for each frame of a run at 60 Hz.
  const frames = steps(-3, 3, 64).map((x) => fogAmong(colonnade(), { rays }, { x, z: 0 }));
  for (const spotX of steps(-4, 4, 16)) {
    const shades = frames.map((fog) => fog(spotX, 7) / WALL);
    const changes = shades.slice(1).map((shade, frame) => shade - shades[frame]);
    const flickers = changes.filter(
      (change, frame) =>
        change * changes[frame + 1] < 0 &&
        Math.min(Math.abs(change), Math.abs(changes[frame + 1])) > 0.06,
    );
    expect(flickers).toEqual([]);
    expect(Math.max(...changes.map(Math.abs))).toBeLessThan(0.35);
  }
});
