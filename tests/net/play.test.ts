import { expect, test } from 'vitest';
import { Atlas } from '../../src/bots/atlas.js';
import { Button } from '../../src/protocol/command.js';
import { HeroBot } from '../../src/bots/hero-bot.js';
import { onlineField } from '../../src/content/stages/watchfield.js';
import { HostedMatch } from '../../src/net/host/hosted-match.js';
import { MATCH } from '../../src/content/match.js';
import { OnlineSession } from '../../src/net/client/online-session.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { distanceBetween } from '../../src/sim/movement/body.js';
import { hasEvent } from '../../src/data/views.js';
import { joined } from '../support/joined-match.js';
import { sized } from '../support/sweeps.js';

test('the hero answers on the tick of the press, and ends where the host has it', () => {
  const { session, run, body, corrections } = joined({ seat: 3 });
  const start = session.view.hero.x;
  run(1, { moveX: 1 });
  expect([session.view.hero.x > start, body.x]).toEqual([true, start]);
  // Along a wall, round a corner, and through a roll and a swing.
  run(120, { moveX: 1, moveZ: 0.4 });
  run(1, { moveZ: -1, pressed: Button.dodge });
  expect(hasEvent(session.view, 'dodge')).toBe(true);
  run(40, { moveZ: -1, pressed: Button.attack });
  run(90);
  expect(distanceBetween(session.view.hero, body)).toBeLessThan(0.001);
  expect(Math.max(...corrections)).toBeLessThan(0.01);
});

test('in a battle at 150 ms, corrections are small, and nobody slides or jumps', () => {
  const { session, tick, corrections } = joined({ squadSize: 5 });
  const bot = new HeroBot(new Atlas(session.scenery), 'normal', 1, 0);
  const seen = { longestStep: 0, returns: 0, everyone: new Set() };
  let last = new Map();
  const enoughReturns = sized(6, Infinity);
  for (let count = 0; count < 3600 && seen.returns < enoughReturns; count++) {
    tick(bot.decide(session.view));
    const foes = session.view.enemies.filter(({ kind }) => kind !== 'ward');
    for (const foe of foes) {
      if (last.has(foe.id))
        seen.longestStep = Math.max(seen.longestStep, distanceBetween(foe, last.get(foe.id)));
      else if (seen.everyone.has(foe.id)) seen.returns++;
      seen.everyone.add(foe.id);
    }
    last = new Map(foes.map((foe) => [foe.id, { ...foe }]));
  }
  expect(seen.returns).toBeGreaterThan(5);
  expect(seen.longestStep).toBeLessThan(0.5);
  expect(corrections.reduce((sum, size) => sum + size) / corrections.length).toBeLessThan(0.06);
});

test('sending faster makes no hero faster, and fills no queue', () => {
  const distanceAt = (commandsEachTick) => {
    const match = new HostedMatch(onlineField(0), 'easy', 1);
    const { commands } = match.seat(1, () => {});
    for (let tick = 1; tick <= 100; tick++) {
      commands.add(
        tick * commandsEachTick,
        Array.from({ length: commandsEachTick }, () => [1, 0, 0, 0, false, 0]),
      );
      match.tick();
    }
    expect(commands.waiting.length).toBeLessThanOrEqual(30);
    return match.world.state.heroes[1].body.x;
  };
  expect(distanceAt(20)).toBe(distanceAt(6));
});

test('a bot stands in for a hidden page, which then catches up at once', () => {
  const { session, tick, run, body, match } = joined();
  const start = { ...body };
  // Five seconds to notice, twenty of guarding, and five of play.
  for (let count = 0; count < 1800; count++) tick(undefined);
  expect(distanceBetween(body, start)).toBeGreaterThan(10);
  expect(session.timeline.frames.length).toBeLessThan(20);
  run(90);
  expect(distanceBetween(session.view.hero, body)).toBeLessThan(0.5);
  expect(match.world.state.tick - session.view.tick).toBeLessThan(50);
});

test('a late joiner’s first frame is a snapshot', () => {
  const match = new HostedMatch(onlineField(5), 'normal', 2);
  for (let tick = 0; tick < 900; tick++) match.tick();
  const session = new OnlineSession(5, 5, defaultTuning(), () => {});
  session.enter('match');
  match.seat(5, (bytes) => session.receive(bytes));
  for (let tick = 0; tick < 3; tick++) match.tick();
  expect(distanceBetween(session.view.hero, match.world.state.heroes[5].body)).toBeLessThan(0.001);
  expect(session.memory.team.data).toEqual(match.world.teamSight.viewers[5].grid.data);
});

test('the last frame gives the result', () => {
  const { match, session, run } = joined();
  match.world.state.teams[1].score = MATCH.winningScore;
  match.tick();
  match.feeds[0].follow = () => {};
  run(30);
  expect(session.view.outcome).toBe('lost');
});
