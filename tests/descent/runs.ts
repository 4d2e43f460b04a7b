// Descents for tests to begin from.
import { generateFloor } from '../../src/content/descent/generate.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { Descent } from '../../src/session/descent/descent.js';
import { Bot } from '../support/players/bot.js';

const MOST_TICKS = 20_000;

/** The real floors, with no guards: quick to cross, and never fatal. */
export const emptyFloor = (seed, floor) => ({ ...generateFloor(seed, floor), enemies: [] });

export const newDescent = (start, generate = generateFloor) =>
  new Descent(generate, defaultTuning(), start);

/** Plays until the floor ends. Returns the commands. */
export function playFloor(run, player = new Bot(run.session.scenery), afterTick = () => {}) {
  const commands = [];
  while (run.outcome === 'playing' && commands.length < MOST_TICKS) {
    commands.push({ ...player.decide(run.session.view) });
    run.session.tick(commands.at(-1));
    afterTick();
  }
  return commands;
}

/** It walks up to the first guard that it sees, and never defends itself. */
export class Doomed extends Bot {
  act(foes) {
    const [foe] = foes;
    if (!foe) this.advance();
    else if (this.rangeTo(foe) > 1.5) this.walkTo(foe);
  }
}

/** The first of a few seeds whose first floor this player ends in this way, and its commands. */
export function firstFloorEnding(outcome, Player = Bot) {
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const run = newDescent({ seed });
    const commands = playFloor(run, new Player(run.session.scenery));
    if (run.outcome === outcome) return { run, commands };
  }
  throw new Error(`No first floor ended with "${outcome}"`);
}

export function wait(run, ticks) {
  for (let tick = 0; tick < ticks; tick++) run.session.tick(neutralCommand());
}
