import { WADING_SPEED_SHARE } from '../../content/hero.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { Point } from '../../world/level.js';
import type { Action } from '../../protocol/player-view.js';
import type { Body } from '../core/state.js';
import type { Terrain } from './terrain.js';

/** Share of knock-back that is left after a tick. */
const PUSH_KEPT = 0.84;

export function distanceBetween(first: Point, second: Point): number {
  const offsetX = first.x - second.x;
  const offsetZ = first.z - second.z;
  return Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
}

/** The unit vector from a body to a place, or the way that it faces if it is there already. */
export function directionTo(body: Body, place: Point): Point {
  const distance = distanceBetween(body, place);
  if (distance === 0) return { x: body.facingX, z: body.facingZ };
  return { x: (place.x - body.x) / distance, z: (place.z - body.z) / distance };
}

export function isAlive(body: Body): boolean {
  return body.action !== 'dead';
}

/** Fallen, and done falling. */
export function isGone(body: Body): boolean {
  return body.action === 'dead' && body.actionTick >= body.actionTicks;
}

/** Stands it still, and takes its action a tick further. Returns false during a hit-stop. */
export function beginTick(body: Body): boolean {
  if (body.frozenTicks > 0) return false;
  body.velocityX = 0;
  body.velocityZ = 0;
  if (body.actionTick < body.actionTicks) body.actionTick++;
  return true;
}

export function revive(body: Body, place: Point, health: number): void {
  body.x = place.x;
  body.z = place.z;
  body.health = health;
  body.pushX = body.pushZ = body.velocityX = body.velocityZ = 0;
  body.exposedTicks = body.revealedTicks = 0;
  beginAction(body, 'none', 0);
}

export function beginAction(body: Body, action: Action, ticks: number): void {
  body.action = action;
  body.actionTick = 0;
  body.actionTicks = ticks;
}

/** Does nothing for a direction of no length. */
export function face(body: Body, direction: Point): void {
  const length = Math.sqrt(direction.x * direction.x + direction.z * direction.z);
  if (length < 1e-6) return;
  body.facingX = direction.x / length;
  body.facingZ = direction.z / length;
}

/** Turns by about `degrees` at most. */
export function turnToward(body: Body, direction: Point, degrees: number): void {
  const ahead = direction.x * body.facingX + direction.z * body.facingZ;
  const aside = direction.z * body.facingX - direction.x * body.facingZ;
  const slope = degrees * (Math.PI / 180);
  if (Math.abs(aside) <= ahead * slope) return face(body, direction);
  const turn = aside < 0 ? -slope : slope;
  face(body, { x: body.facingX - body.facingZ * turn, z: body.facingZ + body.facingX * turn });
}

/** Sets this tick's velocity straight toward a place, and turns that way by `degrees` at most. */
export function moveToward(body: Body, place: Point, speed: number, degrees: number): void {
  const heading = directionTo(body, place);
  body.velocityX = heading.x * speed;
  body.velocityZ = heading.z * speed;
  turnToward(body, heading, degrees);
}

/** One tick of a body's own motion and knock-back, against the solids. */
export function moveActor(body: Body, terrain: Terrain): void {
  if (body.frozenTicks > 0) return;
  const pace = terrain.isWet(body) ? WADING_SPEED_SHARE : 1;
  body.x += (body.velocityX * pace + body.pushX) / TICKS_PER_SECOND;
  body.z += (body.velocityZ * pace + body.pushZ) / TICKS_PER_SECOND;
  const kept = Math.abs(body.pushX) + Math.abs(body.pushZ) > 0.05 ? PUSH_KEPT : 0;
  body.pushX *= kept;
  body.pushZ *= kept;
  terrain.pushOut(body);
}
