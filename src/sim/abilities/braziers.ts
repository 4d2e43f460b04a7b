// Resting by braziers, and putting them out. Only a mode with guards to light them again allows that.
import { USE } from '../../content/hero.js';
import { statOf } from '../../content/items.js';
import { BRAZIER } from '../../content/stealth.js';
import type { Hero } from '../core/state.js';
import { type Brazier, emit, type World } from '../core/world.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { isBurning, isByBrazier } from '../perception/light.js';
import { hasLine } from '../perception/perception.js';

export function brazierInReach(world: World, { body }: Hero): Brazier | undefined {
  if (!world.mode.firesGoOut) return undefined;
  return world.braziers.find(
    (brazier) =>
      distanceBetween(body, brazier) <= USE.reach &&
      Math.abs(body.y - brazier.y) < 1 &&
      isBurning(world, brazier) &&
      hasLine(world, body, brazier),
  );
}

export function douse(world: World, brazier: Brazier): void {
  if (!world.mode.firesGoOut || !isBurning(world, brazier)) return;
  world.state.doused[brazier.index] = true;
  emit(world, 'douse', brazier);
}

export function warmByBrazier(world: World, { body, supplies }: Hero): void {
  const isDue = world.state.tick % BRAZIER.healingTicks === 0;
  const isHurt = isAlive(body) && body.health < statOf(supplies, 'hearthHealth');
  if (!isDue || !isHurt || !isByBrazier(world, body)) return;
  body.health++;
  emit(world, 'warm', body, body.id);
}
