// A soldier keeps to its squad's rally, and fights whom it meets there or on the way.
import { SOLDIERS } from '../../content/allies.js';
import type { Point } from '../../world/level.js';
import { carryOn, mayWindUp, revealIfHidden, strikeIfDue, windUp } from './attacks.js';
import {
  beginTick,
  distanceBetween,
  isAlive,
  isGone,
  moveToward,
  revive,
} from '../movement/body.js';
import { turnToPlace } from '../enemies/enemy-steering.js';
import type { Hero, Soldier } from '../core/state.js';
import { attackOf, emit, leaderOf, seatOf, type World } from '../core/world.js';

/** World units. A follower farther from its rally breaks off, which is how a squad retreats. */
const LEASH = 9;
/** World units within which a spearman runs at a foe. */
const CHARGE_RANGE = 7;
/** World units from its place within which it stands, and from the rally within which it may have to. */
const ARRIVED = 0.7;
const NEAR_RALLY = 1.8;
/** World units. Less than any soldier sees. */
const LOOK_AHEAD = 9;
const REPLAN_TICKS = 12;
const TURN_DEGREES = 14;
const SPACING = 1.25;

/** Places round the rally, nearest first. The middle is left for the hero. */
const FORMATION: Point[] = Array.from({ length: 15 * 15 }, (_, index) => {
  const row = Math.floor(index / 15) - 7;
  return { x: ((index % 15) - 7 + (row & 1) / 2) * SPACING, z: row * SPACING * 0.87 };
})
  .sort(
    (first, second) =>
      first.x * first.x + first.z * first.z - (second.x * second.x + second.z * second.z),
  )
  .slice(1);

const postOf = (world: World, { body }: Soldier) => world.posts[body.index];

function isEngaged({ body, sight }: Soldier, leader: Hero): boolean {
  return sight.seesTarget && (leader.isSquadSent || distanceBetween(body, leader.rally) < LEASH);
}

function runTo({ body, kind }: Soldier, goal: Point): void {
  if (distanceBetween(body, goal) >= 0.15)
    moveToward(body, goal, SOLDIERS[kind].runSpeed, TURN_DEGREES);
}

/** Where the soldier stands when its squad has gathered round `middle`. */
function placeOf(world: World, soldier: Soldier, middle: Point): Point {
  const offset = FORMATION[postOf(world, soldier).rank % FORMATION.length];
  return { x: middle.x + offset.x, z: middle.z + offset.z };
}

function headFor({ body, waypoint }: Soldier, goal: Point, slack: number): void {
  const next = distanceBetween(body, goal) < slack ? body : goal;
  waypoint.x = next.x;
  waypoint.z = next.z;
}

function looksClear({ terrain }: World, { body }: Soldier, goal: Point): boolean {
  const share = LOOK_AHEAD / Math.max(LOOK_AHEAD, distanceBetween(body, goal));
  const ahead = { x: body.x + (goal.x - body.x) * share, z: body.z + (goal.z - body.z) * share };
  return terrain.canWalkStraight(body, ahead);
}

function gatherRound(world: World, soldier: Soldier, middle: Point): void {
  const { body, waypoint } = soldier;
  const { terrain, rallyWays } = world;
  const place = placeOf(world, soldier, middle);
  const hasRoom = terrain.canWalkStraight(middle, place);
  const slack = hasRoom ? ARRIVED : NEAR_RALLY + distanceBetween(middle, place);
  const goal = hasRoom ? place : middle;
  if (terrain.canWalkStraight(body, goal)) headFor(soldier, goal, slack);
  else rallyWays[postOf(world, soldier).leader]?.nextWaypoint(body, middle, waypoint);
}

/** A sent squad goes straight until it sees something in its way, or its path would show unseen walls. */
function planMarch(world: World, soldier: Soldier): void {
  const leader = leaderOf(world, soldier);
  const { rally, detour } = leader;
  if (!leader.isSquadSent) return gatherRound(world, soldier, rally);
  if (!leader.isWayBarred) {
    const place = placeOf(world, soldier, rally);
    if (looksClear(world, soldier, place)) return headFor(soldier, place, ARRIVED);
    leader.isWayBarred = true;
    detour.x = rally.x;
    detour.z = rally.z;
    world.rallyWays[seatOf(leader)]?.bringWithinReach(detour, soldier.body);
  }
  gatherRound(world, soldier, detour);
}

function march(world: World, soldier: Soldier): void {
  const hasArrived = distanceBetween(soldier.body, soldier.waypoint) < 0.3;
  soldier.replanTicks -= hasArrived ? 3 : 1;
  if (soldier.replanTicks <= 0) {
    soldier.replanTicks = REPLAN_TICKS;
    planMarch(world, soldier);
  }
  runTo(soldier, soldier.waypoint);
}

/** Returns false if it cannot get at its target, and should march on. */
function fight(world: World, soldier: Soldier): boolean {
  const { body, sight, clue } = soldier;
  const { range, behaviour } = attackOf(world, soldier);
  const canCharge = behaviour === 'brawler' && sight.distance < CHARGE_RANGE;
  if (sight.distance <= range * 0.9) turnToPlace(soldier, clue, TURN_DEGREES);
  else if (canCharge && world.terrain.canWalkStraight(body, clue)) runTo(soldier, clue);
  else return false;
  soldier.replanTicks = 0;
  return true;
}

/** In a skirmish it comes back at home. The companion gets up where she fell. */
function waitToReturn(world: World, soldier: Soldier): void {
  const { body, kind } = soldier;
  if (!isGone(body) || ++soldier.downTicks < SOLDIERS[kind].returnTicks) return;
  const spawn = world.mode.soldiersReturnHome && world.level.soldiers?.[body.index];
  revive(body, spawn || body, SOLDIERS[kind].health);
  soldier.downTicks = soldier.replanTicks = 0;
  emit(world, 'rise', body, body.id);
}

/** Before movement: decides, and sets this tick's velocity. */
export function controlSoldier(world: World, soldier: Soldier): void {
  const { body, sight, clue } = soldier;
  if (soldier.isCaptive || !beginTick(body)) return;
  if (!isAlive(body)) return waitToReturn(world, soldier);
  if (sight.seesTarget) {
    clue.x = body.x + sight.towardX * sight.distance;
    clue.z = body.z + sight.towardZ * sight.distance;
  }
  const isFighting = isEngaged(soldier, leaderOf(world, soldier));
  if (isFighting) revealIfHidden(world, soldier);
  if (carryOn(world, soldier) && !(isFighting && fight(world, soldier))) march(world, soldier);
}

/** After movement, on fresh perception. */
export function resolveSoldierAction(world: World, soldier: Soldier): void {
  if (mayWindUp(world, soldier) && isEngaged(soldier, leaderOf(world, soldier)))
    windUp(world, soldier);
  else strikeIfDue(world, soldier);
}
