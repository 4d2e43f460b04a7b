import { defaultSetup } from '../../src/protocol/match.js';
import { defaultTuning } from '../../src/protocol/tuning.js';
import { Atlas } from '../../src/session/bots/atlas.js';
import { HeroBot } from '../../src/session/bots/hero-bot.js';
import { SkirmishSession } from '../../src/session/skirmish-session.js';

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
