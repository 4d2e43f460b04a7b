import { SightWorld } from 'duskward/fog';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstHit, rayLength } from '../support/library/sight-oracle.js';
import { sightMatchesOracle } from '../support/library/sight-property.js';
import { PADDING, RADIUS, scatteredScene } from '../../src/lab/scenes/seeded.js';
import { sized } from '../support/sweeps.js';

test.each(sized([1], [1, 2, 3]))(
  'sight matches the oracle while blockers change, seed %d',
  (seed) => {
    expect(fc.defaultReportMessage(fc.check(sightMatchesOracle, { seed, numRuns: 40 }))).toBe(
      undefined,
    );
  },
);

test('a scene large enough to regrow the index matches the oracle, also once thinned', () => {
  const { blockers, lines } = scatteredScene(1500);
  const world = new SightWorld();
  const ids = blockers.map((blocker) => world.add(blocker));
  const compare = (present) => {
    for (const { from, to } of lines.slice(0, 150)) {
      const isClear = firstHit(present, from, to, PADDING) === Infinity;
      expect(world.perceive(from, to, RADIUS).visible).toBe(isClear);
    }
    for (const { from } of lines.slice(0, 8)) {
      world.fillDistances(from, RADIUS, new Float32Array(48)).forEach((length, ray) => {
        const angle = (2 * Math.PI * ray) / 48;
        expect(length).toBeCloseTo(rayLength(present, from, angle, RADIUS, PADDING), 4);
      });
    }
  };
  compare(blockers);
  for (const id of ids.slice(700)) world.remove(id);
  compare(blockers.slice(0, 700));
});
