import { ARROW_SPEED } from '../../../content/combat.js';
import { TICKS_PER_SECOND } from '../../../protocol/command.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { fireProjectile } from '../../combat/projectiles.js';
import { attackOf, emit, roll, rulesOf, targetOf } from '../../core/world.js';
import type { Behaviour } from './behaviour.js';

/** World units within which it backs away. */
const TOO_CLOSE = 4;

/** Shoots an arrow, aiming ahead of a running target. It backs away from one who comes close. */
export const marksman: Behaviour = {
  windUpEvent: 'draw',
  mostAtOnce: 3,

  closeIn(world, enemy) {
    const { body, sight } = enemy;
    const { runSpeed } = rulesOf(world, enemy);
    // It may not shoot from where the hero cannot see it, so it comes on until it can.
    const isUnseen =
      body.seenBy === 0 && body.revealedTicks === 0 && targetOf(world, enemy)?.role === 'hero';
    if (sight.distance > attackOf(world, enemy).range || isUnseen) {
      travel(world, enemy, enemy.clue, 'run');
      return;
    }
    turnToPlace(enemy, enemy.clue, 10);
    if (sight.distance > TOO_CLOSE) return;
    body.velocityX = -sight.towardX * runSpeed * 0.7;
    body.velocityZ = -sight.towardZ * runSpeed * 0.7;
  },

  aim(world, fighter) {
    if (fighter.body.actionTick === 1) fighter.lead = roll(world, fighter, 0, 4) / 4;
    const target = targetOf(world, fighter);
    if (!target || !fighter.sight.seesTarget) return;
    const held = attackOf(world, fighter).committedTicks / TICKS_PER_SECOND;
    const seconds = fighter.lead * (held + fighter.sight.distance / ARROW_SPEED);
    const mark = {
      x: target.x + target.velocityX * seconds,
      z: target.z + target.velocityZ * seconds,
    };
    turnToPlace(fighter, mark, 6);
  },

  strike(world, fighter) {
    const { body } = fighter;
    const { reach, damage } = attackOf(world, fighter);
    fireProjectile(world, body, ARROW_SPEED, reach, damage);
    emit(world, 'loose', body, body.id);
  },
};
