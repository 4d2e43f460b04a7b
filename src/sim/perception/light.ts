// Who stands in light. A lit body is seen from a watcher's full range, and a dark one only from near.
import { BRAZIER } from '../../content/stealth.js';
import type { Point } from '../../world/level.js';
import type { Enemy, Hero } from '../core/state.js';
import { type Brazier, rulesOf, type World } from '../core/world.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { isClearAt } from './level-line.js';

export const isBurning = ({ state }: World, { index }: Brazier) =>
  state.standing[index] && !state.doused[index];

export function isByBrazier(world: World, place: Point): boolean {
  const { braziers, terrain, tuning } = world;
  return braziers.some(
    (brazier) =>
      distanceBetween(brazier, place) <= BRAZIER.lightRadius &&
      isBurning(world, brazier) &&
      isClearAt(terrain.sight, brazier.y + tuning.eyeHeight, brazier, place),
  );
}

/** Whether the enemy carries a lamp that lights the place. */
export function isByLampOf(world: World, enemy: Enemy, place: Point): boolean {
  const { body } = enemy;
  const { lampRadius } = rulesOf(world, enemy);
  return (
    lampRadius !== undefined &&
    isAlive(body) &&
    distanceBetween(body, place) <= lampRadius &&
    isClearAt(world.terrain.sight, body.y + world.tuning.eyeHeight, body, place)
  );
}

export const isByFire = (world: World, place: Point) =>
  isByBrazier(world, place) || world.state.enemies.some((enemy) => isByLampOf(world, enemy, place));

export const isLit = (world: World, hero: Hero) =>
  !hero.isLanternShut || isByFire(world, hero.body);
