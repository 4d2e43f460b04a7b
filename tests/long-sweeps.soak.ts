import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign, playCampaign } from './support/recordings.js';
import { sightMatchesOracle } from './support/sight-property.js';
import { failedWalks } from './support/walks.js';
import { playMatch } from './support/matches.js';
import { runAgainstTwin } from './support/team-scenes.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => 100 + index);

test.each(seeds(20))('sight matches the oracle while blockers change, seed %d', (seed) => {
  const result = fc.check(sightMatchesOracle, { seed, numRuns: 200, endOnFailure: true });
  expect(fc.defaultReportMessage(result)).toBe(undefined);
});

test.each(seeds(5))('no walk gets stuck, seed %d', (seed) => {
  expect(failedWalks(4000, seed)).toEqual([]);
});

test.each(seeds(60))('the bot wins every stage, seed %d', (seed) => {
  const campaign = newCampaign(seed);
  playCampaign(campaign);
  expect(campaign.session.view.outcome).toBe('won');
});

test('twenty bot matches all finish, and each side wins some', () => {
  const outcomes = seeds(20).map((seed) => playMatch(seed).view.outcome);
  expect(outcomes).toEqual(expect.arrayContaining(['won', 'lost']));
});

test('harder bots score more', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) =>
    seeds(10).reduce((lead, seed) => {
      const { match } = playMatch(seed, { difficulty }).view;
      return lead + match.rivalScore - match.ownScore;
    }, 0),
  );
  expect([easy < normal, normal < hard]).toEqual([true, true]);
});

test.each(seeds(10))('team vision matches its twin, seed %d', (seed) => {
  runAgainstTwin(seed, 1000, (got, wanted) => expect(got).toEqual(wanted));
});
