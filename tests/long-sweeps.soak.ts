import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign, playCampaign } from './support/recordings.js';
import { sightMatchesOracle } from './support/sight-property.js';
import { failedWalks } from './support/walks.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => 100 + index);

test.each(seeds(20))('sight matches the oracle while blockers change, seed %d', (seed) => {
  const result = fc.check(sightMatchesOracle, { seed, numRuns: 200, endOnFailure: true });
  expect(fc.defaultReportMessage(result)).toBe(undefined);
});

test.each(seeds(5))('no walk gets stuck, seed %d', (seed) => {
  expect(failedWalks(4000, seed)).toEqual([]);
});

test.each(seeds(60))('the bot wins both stages, seed %d', (seed) => {
  const campaign = newCampaign(seed);
  playCampaign(campaign);
  expect(campaign.session.view.outcome).toBe('won');
});
