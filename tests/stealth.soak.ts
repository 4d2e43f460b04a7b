// Whether stealth matters: bots that read only their views play each stage on normal, ten times.
import { expect, test } from 'vitest';
import { STAGES } from '../src/content/stages/campaign.js';
import { neutralCommand } from '../src/protocol/command.js';
import { Bot, playOut } from './support/players/bot.js';
import { Brawler, Clumsy, Roller, Runner } from './support/players/lazy.js';
import { DarkSneak, LitSneak, Sneak } from './support/players/sneak.js';
import { openCampaign, persevere, seeds } from './support/recordings.js';

const STAGE_IDS = STAGES.map(({ scenery }) => scenery.id);

function play(Player, stage, seed) {
  const { session } = openCampaign({ seed, stage, difficulty: 'normal' });
  // Patrols keep a fixed round, so each run sets out at another point of it.
  for (let tick = 0; tick < (seed - 100) * 37; tick++) session.tick(neutralCommand());
  playOut(session, new Player(session.scenery));
  const { outcome, tick } = session.view;
  const isFinished = outcome === 'left' || outcome === 'won';
  const isUnseen = isFinished && session.world.state.teams[0].alarms === 0;
  return { isFinished, isUnseen, isDead: outcome === 'dead', seconds: tick / 60 };
}

/** Of ten runs: how many were finished, finished with no alarm, and ended in death. */
function score(Player, stage) {
  const runs = seeds(10).map((seed) => play(Player, stage, seed));
  const finishes = runs.filter(({ isFinished }) => isFinished);
  const totals = {
    finished: finishes.length,
    unseen: runs.filter(({ isUnseen }) => isUnseen).length,
    dead: runs.filter(({ isDead }) => isDead).length,
    meanSeconds: Math.round(finishes.reduce((sum, run) => sum + run.seconds, 0) / finishes.length),
  };
  console.info(Player.name, stage, JSON.stringify(totals));
  return totals;
}

test.each(STAGE_IDS)('rolling, running and brawling each end in death in %s', (stage) => {
  for (const Player of [Roller, Runner, Brawler])
    expect(score(Player, stage).dead).toBeGreaterThanOrEqual(9);
});

test.each(STAGE_IDS)('the fighter who uses cover mostly finishes %s at the first try', (stage) => {
  expect(score(Bot, stage).finished).toBeGreaterThanOrEqual(7);
});

test.each(['gatehouse', 'ramparts'])('to pass %s unseen takes both light and dark', (stage) => {
  const { unseen } = score(Sneak, stage);
  expect(unseen).toBeGreaterThanOrEqual(7);
  for (const Player of [DarkSneak, LitSneak])
    expect(score(Player, stage).unseen).toBeLessThanOrEqual(unseen - 3);
});

test.each(seeds(10))('on easy, a clumsy player gets through with retries, seed %d', (seed) => {
  const campaign = openCampaign({ seed, stage: 'gatehouse', difficulty: 'easy' });
  const stages = persevere(campaign, Clumsy);
  console.info('Clumsy', seed, JSON.stringify(stages));
  expect(campaign.session.view.outcome).toBe('won');
});
