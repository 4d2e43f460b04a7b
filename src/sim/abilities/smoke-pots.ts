import { DAZE } from '../../content/enemies.js';
import { THROW } from '../../content/hero.js';
import { SMOKE, type Smoke } from '../../world/smoke.js';
import { distanceBetween } from '../movement/body.js';
import { daze } from '../combat/dazing.js';
import { canFly, perceives } from '../perception/perception.js';
import type { Hero } from '../core/state.js';
import { seatOf, tell, type World } from '../core/world.js';

/** World units. Far shorter than smoke can be seen into, so that only solids stop a pot. */
const FLIGHT_STEP = 0.25;
/** World units from a cloud's middle to just outside its padding. */
const RIM = SMOKE.radius + 0.5;
const DIAGONAL = Math.SQRT1_2;
/** Eight bearings. Each one's sine is two places on. */
const COSINES = [1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL, 1, DIAGONAL];

const pot = { x: 0, y: 0, z: 0 };
const next = { x: 0, z: 0 };

/** With the censer, a pot dazes those on whom it lands. */
function choke(world: World): void {
  for (const { body, kind } of world.state.enemies) {
    const isCaught = distanceBetween(body, pot) <= SMOKE.radius && canFly(world, pot, body);
    if (isCaught && kind !== 'warden') daze(world, body, DAZE.censerTicks);
  }
}

function landPot(world: World, hero: Hero): void {
  const { smokes } = world.state;
  const { body } = hero;
  pot.x = body.x;
  pot.y = body.y + world.tuning.eyeHeight;
  pot.z = body.z;
  for (let flown = FLIGHT_STEP; flown <= hero.throwRange; flown += FLIGHT_STEP) {
    next.x = body.x + body.facingX * flown;
    next.z = body.z + body.facingZ * flown;
    if (!canFly(world, pot, next)) break;
    pot.x = next.x;
    pot.z = next.z;
  }
  const first = seatOf(hero) * SMOKE.mostAtOnce;
  let oldest = smokes[first];
  for (let index = first + 1; index < first + SMOKE.mostAtOnce; index++) {
    if (smokes[index].ticksLeft < oldest.ticksLeft) oldest = smokes[index];
  }
  oldest.x = pot.x;
  oldest.z = pot.z;
  oldest.ticksLeft = SMOKE.ticks;
  hero.supplies.smoke--;
  if (hero.supplies.censer > 0) choke(world);
  tell(world, hero, 'smoke', pot);
}

/** Call before perception is refreshed, so that a cloud hides from the tick on which it lands. */
export function driftSmoke(world: World): void {
  const { smokes, heroes } = world.state;
  for (let index = 0; index < smokes.length; index++) {
    if (smokes[index].ticksLeft > 0) smokes[index].ticksLeft--;
  }
  for (let seat = 0; seat < heroes.length; seat++) {
    const { action, actionTick, frozenTicks } = heroes[seat].body;
    if (action === 'throw' && actionTick === THROW.releaseTick && frozenTicks === 0)
      landPot(world, heroes[seat]);
  }
  world.terrain.smoke.follow(smokes);
}

/** Nobody sees into a cloud, so it is perceived by its rim, or from within. */
export function perceivesSmoke(world: World, hero: Hero, smoke: Smoke): boolean {
  if (distanceBetween(hero.body, smoke) <= RIM) return true;
  for (let bearing = 0; bearing < 8; bearing++) {
    next.x = smoke.x + COSINES[bearing] * RIM;
    next.z = smoke.z + COSINES[bearing + 2] * RIM;
    if (perceives(world, hero, next)) return true;
  }
  return false;
}
