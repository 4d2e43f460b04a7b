import { statOf } from '../../content/items.js';
import type { Point } from '../../world/level.js';
import { SMOKE, type Smoke } from '../../world/smoke.js';
import { beginAction, distanceBetween, face } from '../movement/body.js';
import { daze } from '../combat/dazing.js';
import { canFly, perceives } from '../perception/perception.js';
import type { Hero } from '../core/state.js';
import { seatOf, tell, type World } from '../core/world.js';
import { chooseAim } from '../perception/targeting.js';
import type { Ability } from './ability.js';
import { douse } from './braziers.js';

/** Ranges are in world units. */
const THROW = { ticks: 22, releaseTick: 9, range: 9, unaimedRange: 4 };
/** World units. Far shorter than smoke can be seen into, so that only solids stop a pot. */
const FLIGHT_STEP = 0.25;
/** World units from a cloud's middle to just outside its padding. */
const RIM = SMOKE.radius + 0.5;
const DIAGONAL = Math.SQRT1_2;
/** Eight bearings. Each one's sine is two places on. */
const COSINES = [1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL, 1, DIAGONAL];

/** Where a pot comes down: at the end of its throw, or before the first solid. */
function landingOf(world: World, { body, throwRange }: Hero): Point & { y: number } {
  const pot = { x: body.x, y: body.y + world.tuning.eyeHeight, z: body.z };
  for (let flown = FLIGHT_STEP; flown <= throwRange; flown += FLIGHT_STEP) {
    const next = { x: body.x + body.facingX * flown, z: body.z + body.facingZ * flown };
    if (!canFly(world, pot, next)) break;
    Object.assign(pot, next);
  }
  return pot;
}

function landPot(world: World, hero: Hero): void {
  const pot = landingOf(world, hero);
  const first = seatOf(hero) * SMOKE.mostAtOnce;
  const own = world.state.smokes.slice(first, first + SMOKE.mostAtOnce);
  const [oldest] = own.toSorted((one, other) => one.ticksLeft - other.ticksLeft);
  Object.assign(oldest, { x: pot.x, z: pot.z, ticksLeft: SMOKE.ticks });
  hero.supplies.smoke--;
  const dazeTicks = statOf(hero.supplies, 'smokeDazeTicks');
  for (const { body, kind } of dazeTicks > 0 ? world.state.enemies : []) {
    const isCaught = distanceBetween(body, pot) <= SMOKE.radius && canFly(world, pot, body);
    if (isCaught && !world.kinds[kind].resistsSmoke) daze(world, body, dazeTicks);
  }
  for (const brazier of world.braziers) {
    if (distanceBetween(brazier, pot) <= SMOKE.radius && canFly(world, pot, brazier))
      douse(world, brazier);
  }
  tell(world, hero, 'smoke', pot);
}

export const smokePot: Ability = {
  canBegin: ({ supplies }) => supplies.smoke > 0,
  begin({ world, hero, command, move }) {
    face(hero.body, move);
    const aim = chooseAim(world, hero, command, THROW.range);
    face(hero.body, aim);
    const aimed = Math.sqrt(aim.x * aim.x + aim.z * aim.z);
    hero.throwRange = aimed > 0 ? Math.min(aimed, THROW.range) : THROW.unaimedRange;
    beginAction(hero.body, 'throw', THROW.ticks);
  },
  changeWorld(world, hero) {
    if (hero.body.actionTick === THROW.releaseTick) landPot(world, hero);
  },
};

/** Nobody sees into a cloud, so it is perceived by its rim, or from within. */
export function perceivesSmoke(world: World, hero: Hero, smoke: Smoke): boolean {
  if (distanceBetween(hero.body, smoke) <= RIM) return true;
  for (let bearing = 0; bearing < 8; bearing++) {
    const x = smoke.x + COSINES[bearing] * RIM;
    const z = smoke.z + COSINES[bearing + 2] * RIM;
    if (perceives(world, hero, { x, z })) return true;
  }
  return false;
}
