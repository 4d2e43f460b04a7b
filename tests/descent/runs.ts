// Descents for tests to begin from.
import { generateFloor } from '../../src/content/descent/generate.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { Descent } from '../../src/session/descent/descent.js';
import { Bot } from '../support/players/bot.js';

const MOST_TICKS = 20_000;

/** A long hall with one guard far down it, and the way on a few steps from the start. */
export function shortFloor(seed, floor) {
  const goal = { x: 5, z: 3 };
  const end = floor < 8 ? { kind: 'stairs', leadsTo: `descent-${floor + 1}` } : { kind: 'beacon' };
  const scenery = {
    id: `descent-${floor}`,
    name: seed,
    mode: 'descent',
    theme: 'moss',
    width: 10,
    depth: 80,
    start: { x: 5, z: 8 },
    solids: [],
    floors: [],
    fixtures: [{ ...end, ...goal }],
    objectives: [{ text: 'Go on', ...goal }],
  };
  return { scenery, enemies: [{ kind: 'husk', x: 5, z: 76, facing: { x: 0, z: 1 } }] };
}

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
