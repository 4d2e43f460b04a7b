import { statOf } from '../../content/items.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { canBeHurt, emptyBlow, hurt } from './damage.js';
import { canFly } from '../perception/perception.js';
import { type Body, type Projectile, PROJECTILES_EACH } from '../core/state.js';
import { emit, foesOf, heroOf, type World } from '../core/world.js';

/** World units added to a body's radius. An enemy's arrow is narrow; all else is forgiving. */
const BOLT_WIDTH = 0.3;
const ARROW_WIDTH = 0.05;
const KNOCK_BACK = 5;

const next = { x: 0, z: 0 };
const blow = emptyBlow();

function freestOf({ state }: World, { role, index }: Body): Projectile {
  const { heroes, enemies, projectiles } = state;
  const rank =
    index + (role === 'hero' ? 0 : heroes.length) + (role === 'soldier' ? enemies.length : 0);
  const first = projectiles[rank * PROJECTILES_EACH];
  const second = projectiles[rank * PROJECTILES_EACH + 1];
  return first.ticksLeft <= second.ticksLeft ? first : second;
}

/** Looses a projectile the way that the body faces. It flies at eye height, over low cover. */
export function loose(
  world: World,
  owner: Body,
  speed: number,
  range: number,
  damage: number,
): void {
  const projectile = freestOf(world, owner);
  projectile.ticksLeft = Math.ceil((range / speed) * TICKS_PER_SECOND);
  projectile.ownerId = owner.id;
  projectile.loosedTick = world.state.tick;
  projectile.x = owner.x;
  projectile.y = owner.y + world.tuning.eyeHeight;
  projectile.z = owner.z;
  projectile.directionX = owner.facingX;
  projectile.directionZ = owner.facingZ;
  projectile.speed = speed;
  projectile.damage = damage;
  projectile.struckIds.length = 0;
}

function strikeSomeone(world: World, projectile: Projectile): boolean {
  const owner = world.bodies.get(projectile.ownerId);
  if (!owner) return false;
  const isEnemys = owner.role === 'enemy';
  const hero = heroOf(world, owner);
  const pierces = hero !== undefined && statOf(hero.supplies, 'boltsPierce');
  const foes = foesOf(world, owner);
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index];
    const offsetX = foe.x - projectile.x;
    const offsetZ = foe.z - projectile.z;
    const reach = foe.radius + (isEnemys ? ARROW_WIDTH : BOLT_WIDTH);
    if (offsetX * offsetX + offsetZ * offsetZ > reach * reach) continue;
    // A bolt lands on a foe who has since slipped out of sight, but finds no hidden one.
    if (!isEnemys && foe.lastSeenTick < projectile.loosedTick) continue;
    if (projectile.struckIds.includes(foe.id)) continue;
    if (!canBeHurt(world, foe, owner) || !canFly(world, projectile, foe)) continue;
    blow.damage = projectile.damage;
    blow.knockBack = KNOCK_BACK;
    blow.directionX = projectile.directionX;
    blow.directionZ = projectile.directionZ;
    blow.isHeavy = true;
    hurt(world, foe, owner, blow);
    if (!pierces) return true;
    projectile.struckIds.push(foe.id);
  }
  return false;
}

export function flyProjectiles(world: World): void {
  const { projectiles } = world.state;
  for (let index = 0; index < projectiles.length; index++) {
    const projectile = projectiles[index];
    if (projectile.ticksLeft === 0) continue;
    projectile.ticksLeft--;
    next.x = projectile.x + (projectile.directionX * projectile.speed) / TICKS_PER_SECOND;
    next.z = projectile.z + (projectile.directionZ * projectile.speed) / TICKS_PER_SECOND;
    if (!canFly(world, projectile, next)) {
      projectile.ticksLeft = 0;
      emit(world, 'ricochet', projectile);
      continue;
    }
    projectile.x = next.x;
    projectile.z = next.z;
    if (strikeSomeone(world, projectile)) projectile.ticksLeft = 0;
  }
}
