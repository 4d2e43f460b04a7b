import { statOf } from '../../content/items.js';
import { NOISE } from '../../content/stealth.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { canBeHurt, hurt } from './damage.js';
import { isAlive } from '../movement/body.js';
import { hears } from '../perception/hearing.js';
import { canFly } from '../perception/perception.js';
import type { Point } from '../../world/level.js';
import type { Body, Projectile } from '../core/state.js';
import { PROJECTILES_EACH, emit, foesOf, heroOf, makeNoise, type World } from '../core/world.js';

/** World units added to a body's radius. An enemy's arrow is narrow; all else is forgiving. */
const BOLT_WIDTH = 0.3;
const ARROW_WIDTH = 0.05;
const KNOCK_BACK = 5;

/** The older of the owner's two projectiles. */
function nextProjectileOf({ state }: World, { role, index }: Body): Projectile {
  const { heroes, enemies, projectiles } = state;
  const rank =
    index + (role === 'hero' ? 0 : heroes.length) + (role === 'soldier' ? enemies.length : 0);
  const first = projectiles[rank * PROJECTILES_EACH];
  const second = projectiles[rank * PROJECTILES_EACH + 1];
  return first.ticksLeft <= second.ticksLeft ? first : second;
}

/** Fires a projectile the way that the body faces. It flies at eye height, over low cover. */
export function fireProjectile(
  world: World,
  owner: Body,
  speed: number,
  range: number,
  damage: number,
): void {
  const projectile = nextProjectileOf(world, owner);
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

/** A bolt lands on a foe who has since gone out of sight, but finds no hidden one. */
function placeToStrike(
  world: World,
  { loosedTick }: Projectile,
  owner: Body,
  foe: Body,
): Point | undefined {
  const hero = heroOf(world, owner);
  if (hero && world.rewind?.lagOf(hero))
    return world.rewind.placeOf(foe, hero, world.state.tick - loosedTick);
  return owner.role === 'enemy' || foe.lastSeenTick >= loosedTick ? foe : undefined;
}

function strikeSomeone(world: World, projectile: Projectile): boolean {
  const owner = world.bodies.get(projectile.ownerId);
  if (!owner) return false;
  const isEnemyArrow = owner.role === 'enemy';
  const hero = heroOf(world, owner);
  const pierces = hero !== undefined && statOf(hero.supplies, 'boltsPierce');
  for (const foe of foesOf(world, owner)) {
    const place = placeToStrike(world, projectile, owner, foe);
    if (!place) continue;
    const offsetX = place.x - projectile.x;
    const offsetZ = place.z - projectile.z;
    const reach = foe.radius + (isEnemyArrow ? ARROW_WIDTH : BOLT_WIDTH);
    if (offsetX * offsetX + offsetZ * offsetZ > reach * reach) continue;
    if (projectile.struckIds.includes(foe.id)) continue;
    if (!canBeHurt(world, foe, owner) || !canFly(world, projectile, place)) continue;
    const { damage, directionX: x, directionZ: z } = projectile;
    hurt(world, foe, owner, { damage, knockBack: KNOCK_BACK, direction: { x, z }, isHeavy: true });
    if (!pierces) return true;
    projectile.struckIds.push(foe.id);
  }
  return false;
}

/** A hero's bolt is heard where it hits a wall or falls. */
function clatter(world: World, projectile: Projectile): void {
  const hero = heroOf(world, world.bodies.get(projectile.ownerId));
  if (!hero) return;
  const { x, z } = projectile;
  const reach = NOISE.bolt * statOf(hero.supplies, 'boltNoise');
  makeNoise(world, hero.body, reach, projectile);
  const echoTicks = statOf(hero.supplies, 'echoTicks');
  for (const { body } of echoTicks > 0 ? world.state.enemies : []) {
    if (isAlive(body) && hears(world, body, { x, z, reach })) body.revealedTicks = echoTicks;
  }
}

export function flyProjectiles(world: World): void {
  for (const projectile of world.state.projectiles) {
    if (projectile.ticksLeft === 0) continue;
    projectile.ticksLeft--;
    const next = {
      x: projectile.x + (projectile.directionX * projectile.speed) / TICKS_PER_SECOND,
      z: projectile.z + (projectile.directionZ * projectile.speed) / TICKS_PER_SECOND,
    };
    if (!canFly(world, projectile, next)) {
      projectile.ticksLeft = 0;
      emit(world, 'ricochet', projectile);
      clatter(world, projectile);
      continue;
    }
    projectile.x = next.x;
    projectile.z = next.z;
    if (strikeSomeone(world, projectile)) projectile.ticksLeft = 0;
    else if (projectile.ticksLeft === 0) clatter(world, projectile);
  }
}
