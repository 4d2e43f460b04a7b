import { DAZE } from '../../../content/combat.js';
import { distanceBetween, isAlive } from '../../movement/body.js';
import { emptyBlow, hurt } from '../../combat/damage.js';
import { daze } from '../../combat/dazing.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { hasLine } from '../../perception/perception.js';
import { attackOf, foesOf, tell } from '../../core/world.js';
import type { Behaviour } from './behaviour.js';

const blow = emptyBlow();

/** Burns whoever it has a line to, and no dodge helps. If it finds nobody, it blinds its bearer. */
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
    const foes = foesOf(world, body);
    let hasFoundHero = false;
    for (let index = 0; index < foes.length; index++) {
      const foe = foes[index];
      const distance = distanceBetween(body, foe);
      if (distance > reach || !isAlive(foe) || !hasLine(world, body, foe)) continue;
      hasFoundHero ||= foe.role === 'hero';
      blow.damage = damage;
      blow.knockBack = 12;
      blow.directionX = distance > 0 ? (foe.x - body.x) / distance : body.facingX;
      blow.directionZ = distance > 0 ? (foe.z - body.z) / distance : body.facingZ;
      blow.isUndodgeable = true;
      hurt(world, foe, body, blow);
    }
    // It lights the whole hall, so it is known from behind a pillar too, though not where it is.
    for (const hero of world.state.heroes) tell(world, hero, 'flare');
    if (!hasFoundHero) daze(world, body, DAZE.flareTicks);
  },
};
