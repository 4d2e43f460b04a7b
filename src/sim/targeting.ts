// Locking, pointing and aim assist. All of them choose among perceived enemies alone.
import { Button, type Command } from '../protocol/command.js';
import type { Point } from '../protocol/level.js';
import { NO_ACTOR } from '../protocol/player-view.js';
import { isAlive } from './body.js';
import type { Enemy } from './state.js';
import { emit, enemyById, type World } from './world.js';

/** World units from the pointer within which an enemy is pointed at. */
const POINTING_REACH = 1.1;
/** An enemy straight behind counts as this much farther than one straight ahead. */
const BEHIND_PENALTY = 1.2;

export function isTargetable(enemy: Enemy | undefined): enemy is Enemy {
  return enemy !== undefined && enemy.sight.seenByHero && isAlive(enemy.body);
}

function hasAim(command: Command): boolean {
  return command.aimX !== 0 || command.aimZ !== 0;
}

function pointedAt(world: World, command: Command): number {
  if (!hasAim(command)) return NO_ACTOR;
  const { enemies, hero } = world.state;
  let pointedId = NO_ACTOR;
  let leastSquared = POINTING_REACH * POINTING_REACH;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    const missX = enemy.body.x - hero.body.x - command.aimX;
    const missZ = enemy.body.z - hero.body.z - command.aimZ;
    if (!isTargetable(enemy) || missX * missX + missZ * missZ > leastSquared) continue;
    leastSquared = missX * missX + missZ * missZ;
    pointedId = enemy.body.id;
  }
  return pointedId;
}

/** The nearest perceived enemy within `reach`, favouring those that the hero faces. */
function likeliestTarget(world: World, reach: number): Enemy | undefined {
  const { enemies, hero } = world.state;
  let best: Enemy | undefined;
  let bestScore = Infinity;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    const { distance, towardX, towardZ } = enemy.sight;
    if (!isTargetable(enemy) || distance > reach) continue;
    const behind = (1 + towardX * hero.body.facingX + towardZ * hero.body.facingZ) / 2;
    const score = distance * (1 + behind * BEHIND_PENALTY);
    if (score >= bestScore) continue;
    best = enemy;
    bestScore = score;
  }
  return best;
}

function nextTargetAfter(world: World, locked: Enemy): Enemy {
  const { enemies } = world.state;
  const start = enemies.indexOf(locked);
  for (let step = 1; step < enemies.length; step++) {
    const enemy = enemies[(start + step) % enemies.length];
    if (isTargetable(enemy)) return enemy;
  }
  return locked;
}

export function changeLock(world: World, command: Command): void {
  if ((command.pressed & (Button.lock | Button.cycle)) === 0) return;
  const { hero } = world.state;
  const locked = enemyById(world, hero.lockedId);
  let target: Enemy | undefined;
  if (!locked) target = enemyById(world, hero.pointedId) ?? likeliestTarget(world, Infinity);
  else if (command.pressed & Button.cycle) target = nextTargetAfter(world, locked);

  hero.lockedId = target?.body.id ?? NO_ACTOR;
  if (!target || target === locked) return;
  hero.lastLockedId = target.body.id;
  emit(world, 'lock', target.body, target.body.id);
}

/** Call after every refresh of perception, so that nothing outlives sight by a tick. */
export function refreshTargets(world: World, command: Command): void {
  const { hero } = world.state;
  if (!isTargetable(enemyById(world, hero.lockedId))) hero.lockedId = NO_ACTOR;
  hero.pointedId = pointedAt(world, command);
}

/** The way to strike: at the lock, the pointer or the assist's choice; else (0, 0). */
export function chooseAim(world: World, command: Command, assistReach: number, out: Point): Point {
  const { hero } = world.state;
  let target = enemyById(world, hero.lockedId) ?? enemyById(world, hero.pointedId);
  if (!target && command.assist) target = likeliestTarget(world, assistReach);
  out.x = target ? target.body.x - hero.body.x : command.aimX;
  out.z = target ? target.body.z - hero.body.z : command.aimZ;
  return out;
}
