import { WARD } from '../../content/allies.js';
import { contains, type Rectangle } from '../../world/level.js';
import { beginAction, beginTick, isAlive, revive } from '../movement/body.js';
import type { Hero, Ward } from '../core/state.js';
import { emit, type World } from '../core/world.js';
import type { Ability } from './ability.js';

/** World units ahead of the hero. */
const ARM_LENGTH = 1;

const isSpare = ({ body, mendTicks }: Ward) => !isAlive(body) && mendTicks === 0;

const ownedBy = (hero: Hero) => hero.wards.slice(0, hero.supplies.wards);

export const countSpareWards = (hero: Hero) => ownedBy(hero).filter(isSpare).length;

/** A spare one, or else the one that has stood longest. */
function wardToPlant(hero: Hero): Ward | undefined {
  const owned = ownedBy(hero);
  const standing = owned.filter(({ body }) => isAlive(body));
  return (
    owned.find(isSpare) ?? standing.sort((one, other) => one.plantedTick - other.plantedTick)[0]
  );
}

export const hasWardIn = ({ wards }: Hero, area: Rectangle) =>
  wards.some(({ body }) => isAlive(body) && contains(area, body));

function plant(world: World, hero: Hero): void {
  const { body } = hero;
  const ward = wardToPlant(hero);
  if (!ward) return;
  const spot = { x: body.x + body.facingX * ARM_LENGTH, z: body.z + body.facingZ * ARM_LENGTH };
  revive(ward.body, world.terrain.canWalkStraight(body, spot) ? spot : body, WARD.health);
  ward.plantedTick = world.state.tick;
  ward.mendTicks = WARD.mendTicks;
  emit(world, 'plant', ward.body, ward.body.id);
}

export function mendWards({ wards }: Hero): void {
  for (const each of wards) {
    beginTick(each.body);
    if (!isAlive(each.body) && each.mendTicks > 0) each.mendTicks--;
  }
}

export const ward: Ability = {
  canBegin: (hero) => wardToPlant(hero) !== undefined,
  begin: ({ hero }) => beginAction(hero.body, 'plant', WARD.plantTicks),
  changeWorld(world, hero) {
    if (hero.body.actionTick === WARD.standsTick) plant(world, hero);
  },
};
