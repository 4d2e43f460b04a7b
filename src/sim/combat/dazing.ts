import { beginAction, isAlive } from '../movement/body.js';
import type { Body } from '../core/state.js';
import { emit, type World } from '../core/world.js';

/** Leaves an enemy helpless, and open to an ambush's harm. */
export function daze(world: World, body: Body, ticks: number): void {
  if (!isAlive(body) || body.role !== 'enemy') return;
  beginAction(body, 'dazed', ticks);
  body.velocityX = body.velocityZ = 0;
  emit(world, 'daze', body, body.id);
}
