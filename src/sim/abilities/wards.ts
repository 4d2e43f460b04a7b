import { WARD } from '../../content/allies.js';
import { contains, type Rectangle } from '../../world/level.js';
import { beginTick, isAlive, revive } from '../movement/body.js';
import type { Hero, Ward } from '../core/state.js';
import { emit, type World } from '../core/world.js';

/** World units ahead of the hero. */
const ARM_LENGTH = 1;

const spot = { x: 0, z: 0 };

const isSpare = ({ body, mendTicks }: Ward) => !isAlive(body) && mendTicks === 0;

const ownedBy = (hero: Hero) => Math.min(hero.supplies.wards, hero.wards.length);

export function countSpareWards(hero: Hero): number {
  let count = 0;
  for (let slot = 0; slot < ownedBy(hero); slot++) count += Number(isSpare(hero.wards[slot]));
  return count;
}

/** A spare one, or else the one that has stood longest. */
export function wardToPlant(hero: Hero): Ward | undefined {
  let oldest: Ward | undefined;
  for (let slot = 0; slot < ownedBy(hero); slot++) {
    const ward = hero.wards[slot];
    if (isSpare(ward)) return ward;
    if (isAlive(ward.body) && (!oldest || ward.plantedTick < oldest.plantedTick)) oldest = ward;
  }
  return oldest;
}

export function hasWardIn({ wards }: Hero, area: Rectangle): boolean {
  for (let slot = 0; slot < wards.length; slot++) {
    if (isAlive(wards[slot].body) && contains(area, wards[slot].body)) return true;
  }
  return false;
}

function plant(world: World, hero: Hero): void {
  const { body } = hero;
  const ward = wardToPlant(hero);
  if (!ward) return;
  spot.x = body.x + body.facingX * ARM_LENGTH;
  spot.z = body.z + body.facingZ * ARM_LENGTH;
  revive(ward.body, world.terrain.canWalkStraight(body, spot) ? spot : body, WARD.health);
  ward.plantedTick = world.state.tick;
  ward.mendTicks = WARD.mendTicks;
  emit(world, 'plant', ward.body, ward.body.id);
}

/** Call before perception is refreshed, so that a ward sees from the tick on which it stands. */
export function tendWards(world: World, hero: Hero): void {
  for (let slot = 0; slot < hero.wards.length; slot++) {
    const ward = hero.wards[slot];
    beginTick(ward.body);
    if (!isAlive(ward.body) && ward.mendTicks > 0) ward.mendTicks--;
  }
  const { action, actionTick, frozenTicks } = hero.body;
  if (action === 'plant' && actionTick === WARD.standsTick && frozenTicks === 0) plant(world, hero);
}
