import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import {
  behaviourOf,
  carryOn,
  mayWindUp,
  pursue,
  revealIfHidden,
  strikeIfDue,
  windUp,
} from '../combat/attacks.js';
import { beginTick, isAlive } from '../movement/body.js';
import { think } from './enemy-mind.js';
import { WANDERINGS } from './wandering.js';
import type { Enemy } from '../core/state.js';
import { rulesOf, type World } from '../core/world.js';

/** Before movement: decides, and sets this tick's velocity. */
export function controlEnemy(world: World, enemy: Enemy): void {
  const { body } = enemy;
  const { tactics } = rulesOf(world, enemy);
  if (!beginTick(body)) return;
  tactics?.everyTick?.(world, enemy);
  if (!isAlive(body)) return;
  think(world, enemy);
  if (enemy.mind === 'hunt') revealIfHidden(world, enemy);
  if (body.action === 'strike') behaviourOf(world, enemy).duringStrike?.(world, enemy);
  if (!carryOn(world, enemy)) return;
  if (enemy.mind !== 'hunt') WANDERINGS[enemy.mind](world, enemy);
  else (tactics?.hunt ?? pursue)(world, enemy);
}

function isItsTurn(world: World, enemy: Enemy): boolean {
  const most = behaviourOf(world, enemy).mostAtOnce + DIFFICULTY_RULES[world.difficulty].moreAtOnce;
  const windingUp = world.state.enemies.filter(
    ({ kind, body }) => kind === enemy.kind && body.action === 'windUp',
  );
  return windingUp.length < Math.max(1, most);
}

/** After movement, on fresh perception: begins a wind-up, or ends one in a strike. */
export function resolveEnemyAction(world: World, enemy: Enemy): void {
  if (enemy.mind === 'hunt' && mayWindUp(world, enemy) && isItsTurn(world, enemy))
    windUp(world, enemy);
  else if (strikeIfDue(world, enemy)) rulesOf(world, enemy).tactics?.afterStrike?.(world, enemy);
}
