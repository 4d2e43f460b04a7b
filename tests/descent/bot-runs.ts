import { generateFloor } from '../../src/content/descent/generate.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { Descent } from '../../src/session/descent/descent.js';
import { playOut } from '../support/players/bot.js';

/** Plays a whole descent. The bot takes the first relic that it is offered. */
export function descend(Player, seed) {
  const run = new Descent(generateFloor, defaultTuning(), { seed });
  let seconds = 0;
  for (;;) {
    const { session } = run;
    playOut(session, new Player(session.scenery));
    seconds += session.view.tick / 60;
    if (run.outcome !== 'choosing') break;
    run.goDown(run.offer[0]);
  }
  return { outcome: run.outcome, floor: run.floor, seconds };
}
