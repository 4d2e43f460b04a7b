import { behaviourOf, carryOn, mayWindUp, showIfAbove, strikeIfDue, windUp } from './attacks.js';
import { beginTick, isAlive } from './body.js';
import { think, wander } from './enemy-mind.js';
import { travel } from './enemy-steering.js';
import type { Enemy } from './state.js';
import type { World } from './world.js';

function countWindingUp(world: World, like: Enemy): number {
  const { enemies } = world.state;
  let count = 0;
  for (let index = 0; index < enemies.length; index++) {
    if (enemies[index].kind === like.kind && enemies[index].body.action === 'windUp') count++;
  }
  return count;
}

/** Before movement: decides, and sets this tick's velocity. */
export function controlEnemy(world: World, enemy: Enemy): void {
  if (!beginTick(enemy.body) || !isAlive(enemy.body)) return;
  think(world, enemy);
  if (enemy.mind === 'hunt') showIfAbove(world, enemy);
  if (!carryOn(world, enemy)) return;
  if (enemy.mind !== 'hunt') wander(world, enemy);
  else if (enemy.sight.seesTarget) behaviourOf(enemy).closeIn(world, enemy);
  else travel(world, enemy, enemy.clue, 'run');
}

/** After movement, on fresh perception: begins a wind-up, or ends one in a strike. */
export function resolveEnemyAction(world: World, enemy: Enemy): void {
  const isReady = enemy.mind === 'hunt' && mayWindUp(world, enemy);
  if (isReady && countWindingUp(world, enemy) < behaviourOf(enemy).mostAtOnce) windUp(world, enemy);
  else strikeIfDue(world, enemy);
}
