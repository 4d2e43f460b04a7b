import { beforeAll, describe, expect, test } from 'vitest';
import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { TickClock } from '../../src/session/tick-clock.js';
import { hashOf } from '../../src/sim/core/snapshots.js';
import { Arena } from '../support/arena.js';
import { Bot, playOut } from '../support/players/bot.js';
import { losingRun, newCampaign, newSession, SEED } from '../support/recordings.js';
import { sized } from '../support/sweeps.js';

describe.each(sized([SEED], [SEED, 1, 2, 3]))('played by a bot, seed %d', (seed) => {
  const campaign = newCampaign(seed);
  const { session } = campaign;
  let commands;
  beforeAll(() => {
    commands = playOut(session, new Bot(GATEHOUSE.scenery));
  });

  test('it is won with nothing but the player’s view', () => {
    expect(session.view.outcome).toBe('left');
    expect(session.view.objective).toBe(GATEHOUSE.scenery.objectives.length - 1);
  });

  test('the same seed and commands give the same hash, with exploration and without', () => {
    const bare = new Arena({ level: GATEHOUSE, seed });
    for (const command of commands) bare.tick(command);
    expect(hashOf(bare.world)).toBe(session.hash());
  });

  test('another seed or command gives another hash', () => {
    const opening = commands.slice(0, 300);
    const hashes = [
      [seed, opening],
      [seed, opening],
      [seed + 1, opening],
      [seed, opening.with(0, neutralCommand())],
    ].map(([replaySeed, played]) => {
      const replay = newSession(replaySeed);
      for (const command of played) replay.tick(command);
      return replay.hash();
    });
    expect(hashes.map((hash) => hash === hashes[0])).toEqual([true, true, false, false]);
  });

  test('down the stairs and back, what was explored, opened and carried is unchanged', () => {
    const using = { decide: () => ({ ...neutralCommand(), pressed: Button.interact }) };
    const { memory, view } = session;
    campaign.takeStairs();
    expect(campaign.stageNumber).toBe(2);
    playOut(campaign.session, using, 3);
    campaign.takeStairs();
    const back = campaign.session;
    expect([campaign.stageNumber, back.view.standing, back.view.supplies]).toEqual([
      1,
      view.standing,
      view.supplies,
    ]);
    // The look on arrival may add to it, near the stairs.
    const far = 30 * 1.5 * memory.explored.columns;
    const { data } = back.memory.explored;
    expect(data.subarray(far)).toEqual(memory.explored.data.subarray(far));
    expect(data.every((byte, cell) => byte >= memory.explored.data[cell])).toBe(true);
    playOut(back, using, 3);
    expect(back.nextStage).toBe('undercroft');
  });
});

test('a player who stands still in a fight loses', () => {
  expect(losingRun().session.view.outcome).toBe('dead');
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
])('the start is safe, with room to run toward (%d, %d)', (moveX, moveZ) => {
  const arena = new Arena({ level: GATEHOUSE });
  arena.run(60, { moveX, moveZ });
  expect(Math.hypot(arena.hero.x - 20, arena.hero.z - 74)).toBeGreaterThan(5);
  arena.run(sized(600, 3600));
  expect(arena.enemies.filter(({ mind }) => mind !== 'patrol')).toEqual([]);
});

test('a stall slows the game, and never leaps it ahead', () => {
  expect(new TickClock().advance({ seconds: 30 })).toBe(15);
});
