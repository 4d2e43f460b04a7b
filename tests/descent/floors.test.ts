import { describe, expect, test } from 'vitest';
import { generateFloor } from '../../src/content/descent/generate.js';
import { PATTERNS } from '../../src/content/descent/layout.js';
import { stencilsOf } from '../../src/content/descent/stencil.js';
import { seedsUpTo } from '../support/sweeps.js';
import { digestsOf } from './floor-digests.js';
import { faultsOf } from './floor-faults.js';

const FLOORS = seedsUpTo(8);

test.each(FLOORS)(
  'floor %i can be played through, past every cone and round every door',
  (floor) => {
    expect(faultsOf(floor % 2 ? '2026-12-29' : 'lantern', floor, 10)).toEqual([]);
  },
);

test('a floor is the same whatever was made before it, and differs between seeds', () => {
  const alone = generateFloor('same', 4);
  for (const floor of [3, 7]) generateFloor('same', floor);
  expect(generateFloor('same', 4)).toEqual(alone);
  expect(generateFloor('samf', 4).scenery.solids).not.toEqual(alone.scenery.solids);
});

// See docs/descent.md before you change these.
test('a seed keeps the floors that it was released with', () => {
  expect(digestsOf('2026-12-29')).toMatchInlineSnapshot(`
    [
      "5191a8df",
      "33446f04",
      "adc01cbf",
      "6615537f",
      "437603a6",
      "63059423",
      "50555530",
      "a4d8c1a1",
    ]
  `);
});

test('there is no floor 0 or 9', () => {
  for (const floor of [0, 9, 1.5]) expect(() => generateFloor('a', floor)).toThrow(/from 1 to 8/);
});

describe.each(PATTERNS)('the $name', (pattern) => {
  test('has rows of one length, a place for each guard, and a way to lie with a door', () => {
    const [stencil] = stencilsOf(pattern);
    const layers = pattern.plan.split(/\s*\n\s*/).flatMap((row) => row.split('|').slice(1, -1));
    expect(new Set(layers.map(({ length }) => length)).size).toBe(1);
    expect(stencil.sockets.length).toBeGreaterThan(0);
    const letters = stencil.plan.join('');
    for (const digit of pattern.guards.join('').match(/\d/g) ?? [])
      expect(letters).toContain(digit);
    // Any room on a loop may have to hold the key or the lever.
    expect(letters.includes('$') || pattern.role !== 'hall').toBe(true);
  });
});
