import { DAZE } from '../../../content/combat.js';
import { directionTo, distanceBetween, isAlive } from '../../movement/body.js';
import { hurt } from '../../combat/damage.js';
import { daze } from '../../combat/dazing.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { hasLine } from '../../perception/perception.js';
import { attackOf, foesOf, tell } from '../../core/world.js';
import type { Behaviour } from './behaviour.js';

const KNOCK_BACK = 12;

/** Burns whoever it has a line to, and no dodge helps. If it finds nobody, the attacker is dazed. */
export const flare: Behaviour = {
  windUpEvent: 'kindle',
  mostAtOnce: 1,
  strikesBlind: true,

  closeIn(world, enemy) {
    if (enemy.sight.distance > attackOf(world, enemy).range / 2)
      travel(world, enemy, enemy.clue, 'run');
    else turnToPlace(enemy, enemy.clue, 8);
  },

  aim() {},

  strike(world, fighter) {
    const { body } = fighter;
    const { damage, reach } = attackOf(world, fighter);
    let hasFoundHero = false;
    for (const foe of foesOf(world, body)) {
      if (distanceBetween(body, foe) > reach || !isAlive(foe) || !hasLine(world, body, foe))
        continue;
      hasFoundHero ||= foe.role === 'hero';
      const direction = directionTo(body, foe);
      hurt(world, foe, body, { damage, knockBack: KNOCK_BACK, direction, isUndodgeable: true });
    }
    // It lights the whole hall, so it is known from behind a pillar too, though not where it is.
    for (const hero of world.state.heroes) tell(world, hero, 'flare');
    if (!hasFoundHero) daze(world, body, DAZE.flareTicks);
  },
};
