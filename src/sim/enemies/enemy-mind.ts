// Patrol, notice, hunt, search, go home. An enemy knows only what its own sight tells it.
import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import { SENSES } from '../../content/combat.js';
import { AMBUSH } from '../../content/hero.js';
import type { ReturnReason } from '../../protocol/inspection.js';
import type { Point } from '../../world/level.js';
import { distanceBetween, isAlive, turnToward } from '../movement/body.js';
import { lookAbout, travel, turnToPlace } from './enemy-steering.js';
import type { Enemy, Mind } from '../core/state.js';
import { emit, patrolOf, roll, rulesOf, spawnOf, targetOf, type World } from '../core/world.js';

const PROVOKED_TICKS = 180;
/** World units back along a blow at which an enemy looks for whoever dealt it. */
const CLUE_DISTANCE = 7;
/** Ticks between finding the hero and the first wind-up. */
const REACTION_TICKS = 22;

function setMind(enemy: Enemy, mind: Mind): void {
  enemy.mind = mind;
  enemy.mindTicks = 0;
  enemy.replanTicks = 0;
  enemy.waitTicks = mind === 'search' ? SENSES.searchTicks : 0;
}

function goHome(enemy: Enemy, reason: ReturnReason): void {
  setMind(enemy, 'return');
  enemy.returnReason = reason;
  enemy.suspicion = 0;
}

function beginHunt(world: World, enemy: Enemy): void {
  const isSurprised = enemy.mind === 'search' && enemy.provokedTicks === 0;
  enemy.startledTicks = isSurprised ? AMBUSH.startledTicks : 0;
  enemy.restTicks = Math.max(enemy.restTicks, REACTION_TICKS);
  enemy.returnReason = '';
  rulesOf(world, enemy).tactics?.beginHunt?.(world, enemy);
  setMind(enemy, 'hunt');
  emit(world, 'alert', enemy.body, enemy.body.id);
}

/** A wound alerts it, and tells it only which way the blow came from. */
export function provoke(enemy: Enemy, direction: Point): void {
  enemy.provokedTicks = PROVOKED_TICKS;
  enemy.startledTicks = 0;
  if (enemy.mind === 'hunt') return;
  enemy.clue.x = enemy.body.x - direction.x * CLUE_DISTANCE;
  enemy.clue.z = enemy.body.z - direction.z * CLUE_DISTANCE;
  setMind(enemy, 'search');
}

/** Sends it to look at a place of which it has been told. */
export function summon(enemy: Enemy, place: Point): void {
  enemy.provokedTicks = PROVOKED_TICKS;
  enemy.clue.x = place.x;
  enemy.clue.z = place.z;
  setMind(enemy, 'search');
}

function watch(world: World, enemy: Enemy, seesLivingTarget: boolean): void {
  const home = patrolOf(world, enemy)[0];
  // At the end of its leash it would turn round again with every step.
  const ignoresTargets =
    enemy.returnReason === 'too far from home' &&
    distanceBetween(enemy.body, home) > rulesOf(world, enemy).leash / 2;
  if (seesLivingTarget && !ignoresTargets) {
    if (enemy.mind !== 'notice') {
      setMind(enemy, 'notice');
      emit(world, 'notice', enemy.body, enemy.body.id);
    }
    if (++enemy.suspicion >= SENSES.noticeTicks * DIFFICULTY_RULES[world.difficulty].notice)
      beginHunt(world, enemy);
  } else if (enemy.mind === 'notice') {
    // A glimpse is forgotten at a quarter of the rate at which it was gathered.
    if (enemy.mindTicks % 4 === 0 && --enemy.suspicion <= 0) setMind(enemy, 'patrol');
  }
}

/** Changes the mind to suit what is seen. Runs every tick, in mid-action too. */
export function think(world: World, enemy: Enemy): void {
  const target = targetOf(world, enemy);
  const seesLivingTarget = enemy.sight.seesTarget && target !== undefined && isAlive(target);
  enemy.mindTicks++;
  enemy.unseenTicks = enemy.sight.seesTarget ? 0 : enemy.unseenTicks + 1;
  if (enemy.startledTicks > 0) enemy.startledTicks--;
  if (enemy.provokedTicks > 0) enemy.provokedTicks--;
  if (seesLivingTarget) {
    enemy.clue.x = target.x;
    enemy.clue.z = target.z;
  }
  if (enemy.mind !== 'hunt' && enemy.mind !== 'search')
    return watch(world, enemy, seesLivingTarget);

  const isTooFar =
    distanceBetween(enemy.body, patrolOf(world, enemy)[0]) > rulesOf(world, enemy).leash;
  if (enemy.sight.seesTarget && !seesLivingTarget) goHome(enemy, 'target dead');
  else if (isTooFar && enemy.provokedTicks === 0) goHome(enemy, 'too far from home');
  else if (enemy.mind === 'hunt') {
    if (enemy.unseenTicks >= rulesOf(world, enemy).loseTicks) setMind(enemy, 'search');
  } else if (seesLivingTarget) beginHunt(world, enemy);
  else if (enemy.waitTicks === 0 || enemy.mindTicks > SENSES.longestSearchTicks) {
    goHome(enemy, 'lost sight');
  }
}

function patrol(world: World, enemy: Enemy): void {
  const stops = patrolOf(world, enemy);
  if (enemy.waitTicks > 0) {
    enemy.waitTicks--;
    return;
  }
  if (!travel(world, enemy, stops[enemy.routeStop], 'walk')) return;
  if (stops.length === 1) return turnToward(enemy.body, spawnOf(world, enemy).facing, 4);
  enemy.routeStop = (enemy.routeStop + 1) % stops.length;
  enemy.waitTicks = roll(world, enemy, 40, 130);
  enemy.replanTicks = 0;
}

/** Moves an enemy that is not hunting. */
export function wander(world: World, enemy: Enemy): void {
  if (enemy.mind === 'patrol') {
    patrol(world, enemy);
  } else if (enemy.mind === 'notice') {
    turnToPlace(enemy, enemy.clue, 6);
  } else if (enemy.mind === 'search') {
    const hasArrived = enemy.waitTicks < SENSES.searchTicks;
    // Near enough: in a pack, only one can stand on the very spot.
    const isNear = enemy.mindTicks > 240 && distanceBetween(enemy.body, enemy.clue) < 2;
    if (!hasArrived && !isNear && !travel(world, enemy, enemy.clue, 'run')) return;
    enemy.waitTicks--;
    lookAbout(enemy);
  } else if (travel(world, enemy, patrolOf(world, enemy)[0], 'walk')) {
    const { keepsWounds, health } = rulesOf(world, enemy);
    if (!keepsWounds) enemy.body.health = health;
    enemy.routeStop = 0;
    setMind(enemy, 'patrol');
  }
}
