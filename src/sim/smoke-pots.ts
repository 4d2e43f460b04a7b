import { THROW } from '../content/hero.js';
import { SMOKE } from '../protocol/smoke.js';
import { look } from './perception.js';
import { emit, type World } from './world.js';

/** World units. Far shorter than smoke can be seen into, so that only solids stop a pot. */
const FLIGHT_STEP = 0.25;

const pot = { x: 0, z: 0 };
const next = { x: 0, z: 0 };

function landPot(world: World): void {
  const { hero, smokes } = world.state;
  const { body } = hero;
  pot.x = body.x;
  pot.z = body.z;
  for (let flown = FLIGHT_STEP; flown <= hero.throwRange; flown += FLIGHT_STEP) {
    next.x = body.x + body.facingX * flown;
    next.z = body.z + body.facingZ * flown;
    if (!look(world, pot, next).lineOfSightClear) break;
    pot.x = next.x;
    pot.z = next.z;
  }
  let oldest = smokes[0];
  for (let index = 1; index < smokes.length; index++) {
    if (smokes[index].ticksLeft < oldest.ticksLeft) oldest = smokes[index];
  }
  oldest.x = pot.x;
  oldest.z = pot.z;
  oldest.ticksLeft = SMOKE.ticks;
  hero.supplies.smoke--;
  emit(world, 'smoke', pot, body.id);
}

/** Call before perception is refreshed, so that a cloud hides from the tick on which it lands. */
export function driftSmoke(world: World): void {
  const { smokes, hero } = world.state;
  for (let index = 0; index < smokes.length; index++) {
    if (smokes[index].ticksLeft > 0) smokes[index].ticksLeft--;
  }
  const { action, actionTick, frozenTicks } = hero.body;
  if (action === 'throw' && actionTick === THROW.releaseTick && frozenTicks === 0) landPot(world);
  world.terrain.smoke.follow(smokes);
}
