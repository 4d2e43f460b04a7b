import { beginAction, isAlive } from './body.js';
import type { Body } from './state.js';
import { emit, enemyById, type World } from './world.js';

/** Leaves an enemy helpless, and open to an ambush's harm. */
export function daze(world: World, body: Body, ticks: number): void {
  if (!isAlive(body) || !enemyById(world, body.id)) return;
  beginAction(body, 'dazed', ticks);
  body.velocityX = body.velocityZ = 0;
  emit(world, 'daze', body, body.id);
}
