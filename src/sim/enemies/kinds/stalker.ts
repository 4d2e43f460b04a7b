// A Stalker hops from cover to cover toward where it last saw its target, springs, and hides again.
import type { Point } from '../../../world/level.js';
import { behaviourOf } from '../../combat/attacks.js';
import type { Enemy } from '../../core/state.js';
import { roll, type World } from '../../core/world.js';
import { distanceBetween } from '../../movement/body.js';
import { canFly } from '../../perception/perception.js';
import type { EnemyRules } from '../enemy-rules.js';
import { travel, turnToPlace } from '../enemy-steering.js';

export const stalker: EnemyRules<'brawler'> = {
  health: 34,
  radius: 0.45,
  walkSpeed: 2,
  runSpeed: 6.4,
  leash: 30,
  loseTicks: 600,
  seesInDark: true,
  attacks: [
    {
      behaviour: 'brawler',
      range: 2.4,
      reach: 2.9,
      damage: 18,
      windUpTicks: 28,
      committedTicks: 16,
      strikeTicks: 30,
      restTicks: [50, 80],
      windUpEvent: 'hiss',
    },
  ],
  tactics: {
    beginHunt: (_, enemy) => enter(enemy, HOPPING, 0),
    hunt: (world, enemy) => (enemy.phase === SPRINGING ? spring : hop)(world, enemy),
    afterStrike: (_, enemy) => enter(enemy, SPRINGING, 0),
  },
};

/** The values of its `phase`. */
const [HOPPING, SPRINGING] = [0, 1];
/** World units: the lengths of hop that it tries, and the distance from which it springs. */
const HOPS = [2, 4, 6, 9];
const SPRING_RANGE = 5;
/** A hop from cover has to bring it this much nearer. */
const LEAST_GAIN = 1;
/** Running one unit in view is as bad as ending this many units farther from its target. */
const EXPOSURE_COST = 2;
const LONGEST_HOP_TICKS = 120;
/** It gives up a spring at a target that it can neither see nor reach after this long. */
const LONGEST_SPRING_TICKS = 240;
/** The cosines of twelve directions, 30° apart. A direction's sine is three places farther on. */
const HALF_TURN = [1, Math.sqrt(3) / 2, 0.5, 0, -0.5, -Math.sqrt(3) / 2];
const COSINES = [...HALF_TURN, ...HALF_TURN.map((cosine) => -cosine)];

/** Whether its target could see the place from where the Stalker last saw them. */
function isInView(world: World, { clue }: Enemy, place: Point): boolean {
  const y = world.terrain.ground.heightAt(clue.x, clue.z) + world.tuning.eyeHeight;
  return canFly(world, { x: clue.x, y, z: clue.z }, place);
}

/** How many units of the straight run to `spot` lie in view. */
function exposureOnTheWay(world: World, enemy: Enemy, spot: Point, length: number): number {
  const { x, z } = enemy.body;
  let exposed = 0;
  for (let step = 1; step < length; step++) {
    const place = { x: x + ((spot.x - x) * step) / length, z: z + ((spot.z - z) * step) / length };
    if (isInView(world, enemy, place)) exposed++;
  }
  return exposed;
}

function isRoundOneCorner({ terrain, navigator }: World, from: Point, spot: Point): boolean {
  if (terrain.walkGrid.closedBy[terrain.walkGrid.cellAt(spot)] !== 0) return false;
  const corner = { x: 0, z: 0 };
  navigator.nextWaypoint(from, spot, corner);
  return terrain.canWalkStraight(corner, spot);
}

function bestCover(world: World, enemy: Enemy): Point | undefined {
  const { body, clue } = enemy;
  const isHidden = !isInView(world, enemy, body);
  const farthest = isHidden ? distanceBetween(body, clue) - LEAST_GAIN : Infinity;
  let best: Point | undefined;
  let leastCost = Infinity;
  for (const [direction, cosine] of COSINES.entries()) {
    const sine = COSINES[(direction + 3) % COSINES.length];
    for (const length of HOPS) {
      const spot = { x: body.x + cosine * length, z: body.z + sine * length };
      const distance = distanceBetween(spot, clue);
      if (distance > farthest || isInView(world, enemy, spot)) continue;
      const isStraight = world.terrain.canWalkStraight(body, spot);
      const exposure = isStraight ? exposureOnTheWay(world, enemy, spot, length) : length;
      const cost = distance + EXPOSURE_COST * exposure;
      if (cost >= leastCost || !(isStraight || isRoundOneCorner(world, body, spot))) continue;
      leastCost = cost;
      best = spot;
    }
  }
  return best;
}

function enter(enemy: Enemy, phase: number, ticks: number): void {
  enemy.phase = phase;
  enemy.phaseTicks = ticks;
  enemy.replanTicks = 0;
}

function hopOrSpring(world: World, enemy: Enemy, mayRush: boolean): void {
  const isNear = mayRush && distanceBetween(enemy.body, enemy.clue) < SPRING_RANGE;
  const cover = isNear ? undefined : bestCover(world, enemy);
  if (!cover) return enter(enemy, SPRINGING, LONGEST_SPRING_TICKS);
  enter(enemy, HOPPING, LONGEST_HOP_TICKS);
  enemy.cover = cover;
  enemy.waitTicks = roll(world, enemy, 25, 60);
}

function hop(world: World, enemy: Enemy): void {
  if (enemy.phaseTicks === 0) hopOrSpring(world, enemy, true);
  else if (!travel(world, enemy, enemy.cover, 'run')) enemy.phaseTicks--;
  else {
    turnToPlace(enemy, enemy.clue, 10);
    // If it is found in its hiding place, it does not wait.
    if (enemy.sight.seesTarget || --enemy.waitTicks <= 0) enemy.phaseTicks = 0;
  }
}

function spring(world: World, enemy: Enemy): void {
  if (enemy.restTicks > 0 && enemy.phaseTicks === 0) return hopOrSpring(world, enemy, false);
  if (enemy.phaseTicks > 0) enemy.phaseTicks--;
  if (enemy.sight.seesTarget) return behaviourOf(world, enemy).closeIn(world, enemy);
  const hasArrived = travel(world, enemy, enemy.clue, 'run');
  if (hasArrived || enemy.phaseTicks === 0) enemy.contacts.length = 0;
}
