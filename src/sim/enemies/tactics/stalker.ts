// A Stalker hops from cover to cover toward where it last saw its prey, springs, and slips away.
import { ENEMIES } from '../../../content/enemies.js';
import type { Point } from '../../../world/level.js';
import { behaviourOf } from '../../combat/attacks.js';
import { distanceBetween } from '../../movement/body.js';
import { travel, turnToPlace } from '../enemy-steering.js';
import { canFly } from '../../perception/perception.js';
import type { Body, Enemy } from '../../core/state.js';
import { roll, type World } from '../../core/world.js';
import type { Tactics } from './tactics.js';

const [SLINKING, SPRINGING] = [0, 1];
/** World units: the lengths of hop that it weighs, and the distance from which it springs. */
const HOPS = [2, 4, 6, 9];
const SPRING_RANGE = 5;
/** A hop from cover has to bring it this much nearer. */
const LEAST_GAIN = 1;
/** What a unit run in view costs, beside a unit of distance from its prey. */
const EXPOSURE_COST = 2;
const LONGEST_HOP_TICKS = 120;
/** A spring at prey that it can neither see nor reach is given up after this long. */
const LONGEST_SPRING_TICKS = 240;
const HALF_ROOT_3 = Math.sqrt(3) / 2;
/** Twelve bearings. Each one's sine is three places on. */
const COSINES = [
  1,
  HALF_ROOT_3,
  0.5,
  0,
  -0.5,
  -HALF_ROOT_3,
  -1,
  -HALF_ROOT_3,
  -0.5,
  0,
  0.5,
  HALF_ROOT_3,
];

const preysEye = { x: 0, y: 0, z: 0 };
const spot = { x: 0, z: 0 };
const probe = { x: 0, z: 0 };

const isInView = (world: World, place: Point) => canFly(world, preysEye, place);

/** How many units of the straight run to `spot` lie in view. */
function exposureOnTheWay(world: World, body: Body, length: number): number {
  let exposed = 0;
  for (let step = 1; step < length; step++) {
    probe.x = body.x + ((spot.x - body.x) * step) / length;
    probe.z = body.z + ((spot.z - body.z) * step) / length;
    exposed += Number(isInView(world, probe));
  }
  return exposed;
}

function isRoundOneCorner({ terrain, navigator }: World, body: Body): boolean {
  if (terrain.walkGrid.closedBy[terrain.walkGrid.cellAt(spot)] !== 0) return false;
  navigator.nextWaypoint(body, spot, probe);
  return terrain.canWalkStraight(probe, spot);
}

/** Puts the best next hiding place in `enemy.cover`. Returns false if there is none. */
function chooseCover(world: World, { body, clue, cover }: Enemy): boolean {
  const { terrain } = world;
  preysEye.x = clue.x;
  preysEye.y = terrain.ground.heightAt(clue.x, clue.z) + world.tuning.eyeHeight;
  preysEye.z = clue.z;
  const isHidden = !isInView(world, body);
  const farthest = isHidden ? distanceBetween(body, clue) - LEAST_GAIN : Infinity;
  let leastCost = Infinity;
  for (let choice = 0; choice < HOPS.length * COSINES.length; choice++) {
    const length = HOPS[choice % HOPS.length];
    const bearing = (choice / HOPS.length) | 0;
    spot.x = body.x + COSINES[bearing] * length;
    spot.z = body.z + COSINES[(bearing + 3) % COSINES.length] * length;
    const distance = distanceBetween(spot, clue);
    if (distance > farthest || isInView(world, spot)) continue;
    const isStraight = terrain.canWalkStraight(body, spot);
    const exposure = isStraight ? exposureOnTheWay(world, body, length) : length;
    const cost = distance + EXPOSURE_COST * exposure;
    if (cost >= leastCost || !(isStraight || isRoundOneCorner(world, body))) continue;
    leastCost = cost;
    cover.x = spot.x;
    cover.z = spot.z;
  }
  return leastCost < Infinity;
}

function enter(enemy: Enemy, phase: number, ticks: number): void {
  enemy.phase = phase;
  enemy.phaseTicks = ticks;
  enemy.replanTicks = 0;
}

function hopOrSpring(world: World, enemy: Enemy, mayRush: boolean): void {
  const isNear = mayRush && distanceBetween(enemy.body, enemy.clue) < SPRING_RANGE;
  if (isNear || !chooseCover(world, enemy)) return enter(enemy, SPRINGING, LONGEST_SPRING_TICKS);
  enter(enemy, SLINKING, LONGEST_HOP_TICKS);
  enemy.waitTicks = roll(world, enemy, 25, 60);
}

export const stalker: Tactics = {
  hunt(world, enemy) {
    const { sight } = enemy;
    if (enemy.phase === SPRINGING) {
      if (enemy.restTicks > 0 && enemy.phaseTicks === 0) return hopOrSpring(world, enemy, false);
      if (enemy.phaseTicks > 0) enemy.phaseTicks--;
      if (sight.seesTarget) return behaviourOf(enemy).closeIn(world, enemy);
      const hasArrived = travel(world, enemy, enemy.clue, 'run');
      if (hasArrived || enemy.phaseTicks === 0) enemy.unseenTicks = ENEMIES.stalker.loseTicks;
    } else if (enemy.phaseTicks === 0) hopOrSpring(world, enemy, true);
    else if (!travel(world, enemy, enemy.cover, 'run')) enemy.phaseTicks--;
    else {
      turnToPlace(enemy, enemy.clue, 10);
      // Found in its hiding place, it does not wait.
      if (sight.seesTarget || --enemy.waitTicks <= 0) enemy.phaseTicks = 0;
    }
  },

  afterStrike(_, enemy) {
    enter(enemy, SPRINGING, 0);
  },
};
