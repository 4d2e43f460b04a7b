import { NOISE } from '../../../content/stealth.js';
import { attackOf, makeNoise, tell } from '../../core/world.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import type { Behaviour } from './behaviour.js';

/** Rings a bell, which harms nobody. All who hear it run to where the ringer last saw its target. */
export const ringer: Behaviour = {
  windUpEvent: 'jingle',
  mostAtOnce: 2,
  strikesBlind: true,

  closeIn(world, enemy) {
    if (enemy.sight.distance > attackOf(world, enemy).range * 0.9)
      travel(world, enemy, enemy.clue, 'run');
    else turnToPlace(enemy, enemy.clue, 8);
  },

  aim(_, fighter) {
    turnToPlace(fighter, fighter.clue, 6);
  },

  strike(world, { body }) {
    makeNoise(world, body, NOISE.bell);
    // It is heard from behind a wall too, so the event does not say where it is.
    for (const hero of world.state.heroes) tell(world, hero, 'bell');
  },
};
