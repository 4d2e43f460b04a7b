import { ARROW_SPEED, ENEMIES } from '../../content/enemies.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { loose } from '../projectiles.js';
import { emit, roll } from '../world.js';
import type { Behaviour } from './behaviour.js';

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
    if (sight.distance > row.attackRange || !sight.seenByHero) {
      travel(world, enemy, enemy.clue, 'run');
      return;
    }
    turnToPlace(enemy, enemy.clue, 10);
    if (sight.distance > TOO_CLOSE) return;
    body.velocityX = -sight.towardX * row.runSpeed * 0.7;
    body.velocityZ = -sight.towardZ * row.runSpeed * 0.7;
  },

  aim(world, enemy) {
    if (enemy.body.actionTick === 1) enemy.lead = roll(world, enemy, 0, 4) / 4;
    if (!enemy.sight.seesHero) return;
    const hero = world.state.hero.body;
    const held = ENEMIES[enemy.kind].committedTicks / TICKS_PER_SECOND;
    const seconds = enemy.lead * (held + enemy.sight.distance / ARROW_SPEED);
    mark.x = hero.x + hero.velocityX * seconds;
    mark.z = hero.z + hero.velocityZ * seconds;
    turnToPlace(enemy, mark, 6);
  },

  strike(world, { body, kind }) {
    loose(world, body, ARROW_SPEED, ENEMIES[kind].reach, ENEMIES[kind].damage);
    emit(world, 'loose', body, body.id);
  },
};
