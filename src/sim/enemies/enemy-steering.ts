import type { Point } from '../../world/level.js';
import { distanceBetween, turnToward } from '../movement/body.js';
import type { Enemy, Fighter } from '../core/state.js';
import { rulesOf, type World } from '../core/world.js';

/** World units from a goal at which it counts as reached. */
const ARRIVED = 0.35;
const REPLAN_TICKS = 20;
const TURN_DEGREES = { walk: 5, run: 12 };

const heading = { x: 0, z: 0 };

/** Sets this tick's velocity along the way to `goal`. Returns true once there, or as near as can be. */
export function travel(world: World, enemy: Enemy, goal: Point, gait: 'walk' | 'run'): boolean {
  const { body, waypoint } = enemy;
  if (distanceBetween(body, goal) < ARRIVED) return true;
  const isAtWaypoint = distanceBetween(body, waypoint) < ARRIVED / 2;
  // Paths are not sought every tick, even by one who is stuck at the end of the best there is.
  if (isAtWaypoint) enemy.replanTicks -= 4;
  if (--enemy.replanTicks <= 0) {
    enemy.replanTicks = REPLAN_TICKS;
    world.navigator.nextWaypoint(body, goal, waypoint);
    if (distanceBetween(body, waypoint) < ARRIVED / 2) return true;
  } else if (isAtWaypoint) {
    return false;
  }

  const row = rulesOf(world, enemy);
  const speed = gait === 'run' ? row.runSpeed : row.walkSpeed;
  const distance = distanceBetween(body, waypoint);
  heading.x = (waypoint.x - body.x) / distance;
  heading.z = (waypoint.z - body.z) / distance;
  body.velocityX = heading.x * speed;
  body.velocityZ = heading.z * speed;
  turnToward(body, heading, TURN_DEGREES[gait]);
  return false;
}

export function turnToPlace({ body }: Fighter, place: Point, degrees: number): void {
  heading.x = place.x - body.x;
  heading.z = place.z - body.z;
  turnToward(body, heading, degrees);
}

/** Sweeps its gaze one way and then the other while `waitTicks` runs down. */
export function lookAbout(enemy: Enemy): void {
  const side = enemy.waitTicks % 120 < 60 ? 1 : -1;
  heading.x = -enemy.body.facingZ * side;
  heading.z = enemy.body.facingX * side;
  turnToward(enemy.body, heading, 3);
}
