// The cycle of wind-up, strike and rest, and the rules of sight that gate it.
import { ENEMIES, type EnemyRow } from '../content/enemies.js';
import type { Behaviour } from './behaviours/behaviour.js';
import { brawler } from './behaviours/brawler.js';
import { marksman } from './behaviours/marksman.js';
import { beginAction, isAlive } from './body.js';
import { think, wander } from './enemy-mind.js';
import { travel } from './enemy-steering.js';
import type { Enemy } from './state.js';
import { emit, roll, type World } from './world.js';

const BEHAVIOURS: Record<EnemyRow['behaviour'], Behaviour> = { brawler, marksman };

function behaviourOf(enemy: Enemy): Behaviour {
  return BEHAVIOURS[ENEMIES[enemy.kind].behaviour];
}

function countWindingUp(world: World, like: Enemy): number {
  const { enemies } = world.state;
  let count = 0;
  for (let index = 0; index < enemies.length; index++) {
    if (enemies[index].kind === like.kind && enemies[index].body.action === 'windUp') count++;
  }
  return count;
}

function mayWindUp(world: World, enemy: Enemy): boolean {
  const { sight } = enemy;
  // Fairness: an enemy that the hero cannot perceive may pursue, but not begin an attack.
  if (!sight.seesHero || !sight.seenByHero) return false;
  if (enemy.restTicks > 0 || sight.distance > ENEMIES[enemy.kind].attackRange) return false;
  return countWindingUp(world, enemy) < behaviourOf(enemy).mostAtOnce;
}

/** Before movement: decides, and sets this tick's velocity. */
export function controlEnemy(world: World, enemy: Enemy): void {
  const { body } = enemy;
  if (body.frozenTicks > 0) return;
  body.velocityX = 0;
  body.velocityZ = 0;
  if (body.actionTick < body.actionTicks) body.actionTick++;
  if (!isAlive(body)) return;

  think(world, enemy);
  const ticksLeft = body.actionTicks - body.actionTick;
  if (body.action === 'windUp') {
    if (ticksLeft > ENEMIES[enemy.kind].committedTicks) behaviourOf(enemy).aim(world, enemy);
    return;
  }
  if (ticksLeft > 0) return;
  beginAction(body, 'none', 0);
  if (enemy.restTicks > 0) enemy.restTicks--;
  if (enemy.mind !== 'hunt') wander(world, enemy);
  else if (enemy.sight.seesHero) behaviourOf(enemy).closeIn(world, enemy);
  else travel(world, enemy, enemy.clue, 'run');
}

/** After movement, on fresh perception: begins a wind-up, or ends one in a strike. */
export function resolveEnemyAction(world: World, enemy: Enemy): void {
  const { body } = enemy;
  const row = ENEMIES[enemy.kind];
  if (body.frozenTicks > 0) return;
  if (body.action === 'none' && enemy.mind === 'hunt' && mayWindUp(world, enemy)) {
    beginAction(body, 'windUp', row.windUpTicks);
    emit(world, behaviourOf(enemy).windUpEvent, body, body.id);
  } else if (body.action === 'windUp' && body.actionTick === body.actionTicks) {
    enemy.restTicks = roll(world, enemy, row.restTicks[0], row.restTicks[1]);
    // With the line broken, it lowers its weapon.
    if (!enemy.sight.seesHero) return beginAction(body, 'none', 0);
    beginAction(body, 'strike', row.strikeTicks);
    behaviourOf(enemy).strike(world, enemy);
  }
}
