// How an enemy moves while it is not hunting.
import { BRAZIER, GUARD } from '../../content/stealth.js';
import { USE } from '../../content/hero.js';
import type { Enemy, Mind } from '../core/state.js';
import { emit, patrolOf, rulesOf, spawnOf, type World } from '../core/world.js';
import { distanceBetween, turnToward } from '../movement/body.js';
import { hasLine } from '../perception/perception.js';
import { goHome, setMind } from './enemy-mind.js';
import { lookAbout, travel, turnToPlace } from './enemy-steering.js';

/** Its pauses at its post and at each other stop never vary, so that a player can learn them. */
const PAUSE_TICKS = { post: 180, stop: 90 };

function patrol(world: World, enemy: Enemy): void {
  const stops = patrolOf(world, enemy);
  if (enemy.waitTicks > 0) {
    enemy.waitTicks--;
    const isAtPost = enemy.routeStop === 1;
    if (isAtPost) turnToward(enemy.body, spawnOf(world, enemy).facing, 4);
    return;
  }
  if (!travel(world, enemy, stops[enemy.routeStop], 'walk')) return;
  if (stops.length === 1) return turnToward(enemy.body, spawnOf(world, enemy).facing, 4);
  enemy.waitTicks = enemy.routeStop === 0 ? PAUSE_TICKS.post : PAUSE_TICKS.stop;
  enemy.routeStop = (enemy.routeStop + 1) % stops.length;
  enemy.replanTicks = 0;
}

/** Goes to its clue, looks about, and gives up. */
function search(world: World, enemy: Enemy, gait: 'walk' | 'run'): void {
  const { body, clue, mindTicks, waitTicks } = enemy;
  if (enemy.sight.seesTarget) return turnToPlace(enemy, clue, 6);
  if (waitTicks === 0 || mindTicks > GUARD.longestSearchTicks) return goHome(enemy, 'lost sight');
  const hasArrived = waitTicks < GUARD.searchTicks;
  // Near enough: in a pack, only one can stand on the very spot.
  const isNear = mindTicks > 240 && distanceBetween(body, clue) < 2;
  if (!hasArrived && !isNear && !travel(world, enemy, clue, gait)) return;
  enemy.waitTicks--;
  lookAbout(enemy);
}

function relight(world: World, enemy: Enemy): void {
  const { doused } = world.state;
  const brazier = world.braziers.find(({ index }) => index === enemy.brazier);
  if (!brazier || !doused[brazier.index] || enemy.mindTicks > 2 * GUARD.longestSearchTicks)
    return goHome(enemy, '');
  if (distanceBetween(enemy.body, brazier) > USE.reach || !hasLine(world, enemy.body, brazier)) {
    travel(world, enemy, brazier, 'walk');
    return;
  }
  turnToPlace(enemy, brazier, 6);
  if (++enemy.waitTicks < BRAZIER.relightTicks) return;
  doused[brazier.index] = false;
  emit(world, 'relight', brazier);
}

function returnToPost(world: World, enemy: Enemy): void {
  if (!travel(world, enemy, patrolOf(world, enemy)[0], 'walk')) return;
  const { keepsWounds, health } = rulesOf(world, enemy);
  if (!keepsWounds) enemy.body.health = health;
  enemy.routeStop = 0;
  setMind(enemy, 'patrol');
}

export const WANDERINGS: Record<Exclude<Mind, 'hunt'>, (world: World, enemy: Enemy) => void> = {
  patrol,
  notice: (_, enemy) => turnToPlace(enemy, enemy.clue, 3),
  investigate(world, enemy) {
    if (enemy.mindTicks < GUARD.stareTicks) turnToPlace(enemy, enemy.clue, 4);
    else search(world, enemy, 'walk');
  },
  relight,
  search: (world, enemy) => search(world, enemy, 'run'),
  return: returnToPost,
};
