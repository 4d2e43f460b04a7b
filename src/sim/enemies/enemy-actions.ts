import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import type { EnemyKind } from '../../world/level.js';
import {
  behaviourOf,
  carryOn,
  mayWindUp,
  pursue,
  showIfAbove,
  strikeIfDue,
  windUp,
} from '../combat/attacks.js';
import { beginTick, isAlive } from '../movement/body.js';
import { think, wander } from './enemy-mind.js';
import type { Enemy } from '../core/state.js';
import { stalker } from './tactics/stalker.js';
import type { Tactics } from './tactics/tactics.js';
import { warden } from './tactics/warden.js';
import type { World } from '../core/world.js';

const TACTICS: Record<EnemyKind, Tactics> = { husk: {}, archer: {}, brute: {}, stalker, warden };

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
  const { body } = enemy;
  const tactics = TACTICS[enemy.kind];
  if (!beginTick(body)) return;
  tactics.direct?.(world, enemy);
  if (!isAlive(body)) return;
  think(world, enemy);
  if (enemy.mind === 'hunt') showIfAbove(world, enemy);
  if (body.action === 'strike') behaviourOf(enemy).press?.(world, enemy);
  if (!carryOn(world, enemy)) return;
  if (enemy.mind !== 'hunt') wander(world, enemy);
  else (tactics.hunt ?? pursue)(world, enemy);
}

function isItsTurn(world: World, enemy: Enemy): boolean {
  const most = behaviourOf(enemy).mostAtOnce + DIFFICULTY_RULES[world.difficulty].moreAtOnce;
  return countWindingUp(world, enemy) < Math.max(1, most);
}

/** After movement, on fresh perception: begins a wind-up, or ends one in a strike. */
export function resolveEnemyAction(world: World, enemy: Enemy): void {
  if (enemy.mind === 'hunt' && mayWindUp(world, enemy) && isItsTurn(world, enemy))
    windUp(world, enemy);
  else if (strikeIfDue(world, enemy)) TACTICS[enemy.kind].afterStrike?.(world, enemy);
}
