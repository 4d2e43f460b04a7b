// Whether the Descent is hard enough, and can be won: bots play twenty whole runs each.
import { expect, test } from 'vitest';
import { Bot } from '../support/players/bot.js';
import { Brawler, Roller } from '../support/players/lazy.js';
import { Prowler } from '../support/players/prowler.js';
import { seedsUpTo } from '../support/sweeps.js';
import { descend } from './bot-runs.js';

function runsOf(Player) {
  const runs = seedsUpTo(20).map((seed) => descend(Player, String(seed)));
  const ends = runs.map(
    ({ outcome, floor, seconds }) => `${outcome} ${floor} (${Math.round(seconds)} s)`,
  );
  console.info(Player.name, ends.join(', '));
  return runs;
}

const winsOf = (runs) => runs.filter(({ outcome }) => outcome === 'won').length;

test.each([Roller, Brawler])('$name dies by the third floor', (Player) => {
  const survivors = runsOf(Player).filter(({ outcome, floor }) => outcome !== 'dead' || floor > 3);
  expect(survivors).toEqual([]);
});

test('the better of the sneak and the fighter wins from a fifth to four fifths of its runs', () => {
  const wins = Math.max(...[Prowler, Bot].map((Player) => winsOf(runsOf(Player))));
  expect(wins).toBeGreaterThanOrEqual(4);
  expect(wins).toBeLessThanOrEqual(16);
});
