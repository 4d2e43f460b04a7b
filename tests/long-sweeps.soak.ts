import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES, MATCH } from '../src/content/match.js';
import { playOut } from './support/players/bot.js';
import { Explorer } from './support/players/explorer.js';
import { flailThrough } from './support/players/flailer.js';
import { newCampaign, openCampaign, persevere, realSave, seeds } from './support/recordings.js';
import { sightMatchesOracle } from './support/library/sight-property.js';
import { failedWalks } from './support/players/walks.js';
import { playMatch } from './support/matches.js';
import { runAgainstTwin } from './support/library/team-scenes.js';

test.each(seeds(20))('sight matches the oracle while blockers change, seed %d', (seed) => {
  const result = fc.check(sightMatchesOracle, { seed, numRuns: 200, endOnFailure: true });
  expect(fc.defaultReportMessage(result)).toBe(undefined);
});

test.each(seeds(5))('no walk gets stuck, seed %d', (seed) => {
  expect(failedWalks(4000, seed)).toEqual([]);
});

test.each(seeds(10).flatMap((seed) => DIFFICULTIES.map((difficulty) => [difficulty, seed])))(
  'the bot finishes the campaign on %s, seed %d',
  (difficulty, seed) => {
    const campaign = openCampaign({ seed, stage: 'gatehouse', difficulty });
    persevere(campaign);
    expect(campaign.session.view.outcome).toBe('won');
  },
);

test.each(seeds(10))(
  'a random player stays on the map, and leaves a game that can be won, seed %d',
  (seed) => {
    const campaign = newCampaign(seed);
    // Each seed breaks off at another point of the campaign.
    expect(flailThrough(campaign, seed, 20 + 12 * (seed % 10))).toBe(0);
    persevere(campaign);
    expect(campaign.session.view.outcome).toBe('won');
  },
);

test('after random play in the last stage the hero is on the map, and can still win, seed 1', () => {
  const campaign = openCampaign({ seed: 1, stage: 'wardens-hall', difficulty: 'easy' });
  expect(flailThrough(campaign, 1, 24)).toBe(0);
  persevere(campaign);
  expect(campaign.session.view.outcome).toBe('won');
});

test.each([1, 2, 3])('a real save of format %d plays to the end', async (format) => {
  const campaign = openCampaign(await realSave(format));
  persevere(campaign);
  expect(campaign.session.view.outcome).toBe('won');
});

test('a curious player finds the first secret', () => {
  const campaign = newCampaign();
  playOut(campaign.session, new Explorer(campaign.session.scenery));
  expect([campaign.session.view.supplies.cloak, campaign.tally().secrets]).toEqual([1, 1]);
});

test('a bot match is close enough to go most of the way, and is won on points', () => {
  const { view } = playMatch(1);
  expect(view.outcome).toBe(view.match.ownScore > view.match.rivalScore ? 'won' : 'lost');
  expect(view.tick).toBeGreaterThan(0.7 * MATCH.ticks);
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
