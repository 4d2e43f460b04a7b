import type { Point } from '../../world/level.js';
import { distanceBetween, moveToward, turnToward } from '../movement/body.js';
import type { Enemy, Fighter } from '../core/state.js';
import { rulesOf, type World } from '../core/world.js';

/** World units from a goal at which it counts as reached. */
const ARRIVED = 0.35;
const REPLAN_TICKS = 20;
const TURN_DEGREES = { walk: 5, run: 12 };

/** Sets this tick's velocity along the way to `goal`. Returns true once there, or as near as can be. */
export function travel(world: World, enemy: Enemy, goal: Point, gait: 'walk' | 'run'): boolean {
  const { body, waypoint } = enemy;
  if (distanceBetween(body, goal) < ARRIVED) return true;
  const isAtWaypoint = distanceBetween(body, waypoint) < ARRIVED / 2;
  // Paths are not sought every tick, even by one who is stuck at the end of the best there is.
  if (isAtWaypoint) enemy.replanTicks -= 4;
  if (--enemy.replanTicks <= 0) {
    enemy.replanTicks = REPLAN_TICKS;
    world.navigator.nextWaypoint(body, goal, waypoint, body.radius);
    if (distanceBetween(body, waypoint) < ARRIVED / 2) return true;
  } else if (isAtWaypoint) {
    return false;
  }

  const { runSpeed, walkSpeed } = rulesOf(world, enemy);
  moveToward(body, waypoint, gait === 'run' ? runSpeed : walkSpeed, TURN_DEGREES[gait]);
  return false;
}

export function turnToPlace({ body }: Fighter, place: Point, degrees: number): void {
  turnToward(body, { x: place.x - body.x, z: place.z - body.z }, degrees);
}

/** Sweeps its gaze one way and then the other while `waitTicks` runs down. */
export function lookAbout({ body, waitTicks }: Enemy): void {
  const side = waitTicks % 120 < 60 ? 1 : -1;
  turnToward(body, { x: -body.facingZ * side, z: body.facingX * side }, 3);
}
