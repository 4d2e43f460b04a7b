import { expect, test } from 'vitest';
import { GATEHOUSE } from '../../src/content/gatehouse.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { TickClock } from '../../src/session/tick-clock.js';
import { Arena } from '../support/arena.js';
import { Bot, playOut } from '../support/bot.js';
import { losingRun, newSession, winningRun } from '../support/recordings.js';

test.each([1, 2, 3])('a bot that knows only its view wins, seed %d', (seed) => {
  const session = newSession(seed);
  playOut(session, new Bot(GATEHOUSE.scenery));
  expect(session.view.outcome).toBe('left');
  expect(session.view.objective).toBe(GATEHOUSE.scenery.objectives.length - 1);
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
  arena.run(3600);
  expect(arena.enemies.filter(({ mind }) => mind !== 'patrol')).toEqual([]);
});

test('the same seed and commands give the same hash; another seed or command does not', () => {
  const { commands, session } = winningRun();
  const hashOf = (seed, played) => {
    const replay = newSession(seed);
    for (const command of played) replay.tick(command);
    return replay.hash();
  };
  expect(hashOf(7, commands)).toBe(session.hash());
  expect(hashOf(8, commands)).not.toBe(session.hash());
  expect(hashOf(7, [neutralCommand(), ...commands.slice(1)])).not.toBe(session.hash());
});

test('a stall slows the game, and never leaps it ahead', () => {
  expect(new TickClock().advance({ seconds: 30 })).toBe(15);
});
