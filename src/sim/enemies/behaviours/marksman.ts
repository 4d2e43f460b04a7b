import { ARROW_SPEED, ENEMIES } from '../../../content/enemies.js';
import { TICKS_PER_SECOND } from '../../../protocol/command.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { loose } from '../../combat/projectiles.js';
import { emit, roll, targetOf } from '../../core/world.js';
import type { Behaviour } from './behaviour.js';
import { FIGHTERS } from '../../../content/allies.js';

/** World units within which it backs away. */
const TOO_CLOSE = 4;

const mark = { x: 0, z: 0 };

export const marksman: Behaviour = {
  windUpEvent: 'draw',
  mostAtOnce: 3,

  closeIn(world, enemy) {
    const { body, sight } = enemy;
    const row = ENEMIES[enemy.kind];
    // It may not shoot from where the hero cannot see it, so it comes on until it can.
    const isUnseen =
      body.seenBy === 0 && body.revealedTicks === 0 && targetOf(world, enemy)?.role === 'hero';
    if (sight.distance > row.attackRange || isUnseen) {
      travel(world, enemy, enemy.clue, 'run');
      return;
    }
    turnToPlace(enemy, enemy.clue, 10);
    if (sight.distance > TOO_CLOSE) return;
    body.velocityX = -sight.towardX * row.runSpeed * 0.7;
    body.velocityZ = -sight.towardZ * row.runSpeed * 0.7;
  },

  aim(world, fighter) {
    if (fighter.body.actionTick === 1) fighter.lead = roll(world, fighter, 0, 4) / 4;
    const target = targetOf(world, fighter);
    if (!target || !fighter.sight.seesTarget) return;
    const held = FIGHTERS[fighter.kind].committedTicks / TICKS_PER_SECOND;
    const seconds = fighter.lead * (held + fighter.sight.distance / ARROW_SPEED);
    mark.x = target.x + target.velocityX * seconds;
    mark.z = target.z + target.velocityZ * seconds;
    turnToPlace(fighter, mark, 6);
  },

  strike(world, { body, kind }) {
    loose(world, body, ARROW_SPEED, FIGHTERS[kind].reach, FIGHTERS[kind].damage);
    emit(world, 'loose', body, body.id);
  },
};
