import { defaultSetup } from '../../src/content/match.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { Atlas } from '../../src/bots/atlas.js';
import { HeroBot } from '../../src/bots/hero-bot.js';
import { SkirmishSession } from '../../src/session/skirmish-session.js';
import { watchfield } from '../../src/content/stages/watchfield.js';
import { step } from '../../src/sim/core/simulation.js';
import { createWorld, startingSnapshot } from '../../src/sim/core/snapshots.js';
import { viewFor } from '../../src/sim/core/view-for.js';

/** A skirmish with a normal bot in the player's seat too. */
export function botMatch(seed, setup = {}) {
  const session = new SkirmishSession({ ...defaultSetup(), ...setup }, seed, defaultTuning());
  return { session, bot: new HeroBot(new Atlas(session.scenery), 'normal', seed, 0) };
}

export function playMatch(seed, setup, onTick = () => {}) {
  const { session, bot } = botMatch(seed, setup);
  while (session.view.outcome === 'playing') {
    const command = bot.decide(session.view);
    onTick(session.tick(command), bot, command);
  }
  return session;
}

/** Four bots and a world, with deciding and stepping apart, so that each can be timed. */
export function bareMatch(seed, squadSize) {
  const level = watchfield({ heroes: [2, 2], squadSize });
  const world = createWorld(level, defaultTuning(), startingSnapshot(level, seed));
  world.teamSight.vision.precompute();
  const atlas = new Atlas(level.scenery);
  const bots = level.starts.map((_, seat) => new HeroBot(atlas, 'normal', seed, seat));
  let commands = [];
  return {
    decide: () => (commands = bots.map((bot, seat) => bot.decide(viewFor(world, seat)))),
    step: () => step(world, commands),
  };
}
