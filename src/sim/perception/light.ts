// Who stands in light. A lit body is seen from a watcher's full range, and a dark one only from near.
import { BRAZIER } from '../../content/stealth.js';
import type { Point } from '../../world/level.js';
import type { Hero } from '../core/state.js';
import type { Brazier, World } from '../core/world.js';
import { distanceBetween } from '../movement/body.js';
import { isClearAt } from './level-line.js';

export const isBurning = ({ state }: World, { index }: Brazier) =>
  state.standing[index] && !state.doused[index];

export function isByFire(world: World, place: Point): boolean {
  const { braziers, terrain, tuning } = world;
  return braziers.some(
    (brazier) =>
      distanceBetween(brazier, place) <= BRAZIER.lightRadius &&
      isBurning(world, brazier) &&
      isClearAt(terrain.sight, brazier.y + tuning.eyeHeight, brazier, place),
  );
}

export const isLit = (world: World, hero: Hero) =>
  !hero.isLanternShut || isByFire(world, hero.body);
