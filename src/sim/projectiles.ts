import { TICKS_PER_SECOND } from '../protocol/command.js';
import { HERO_ID } from '../protocol/player-view.js';
import { isAlive } from './body.js';
import { emptyBlow, heroCanBeHurt, hurtEnemy, hurtHero } from './damage.js';
import { look } from './perception.js';
import type { Body, Projectile } from './state.js';
import { emit, type World } from './world.js';

/** World units added to a body's radius. A bolt is forgiving; an arrow is not. */
const BOLT_WIDTH = 0.3;
const ARROW_WIDTH = 0.05;
const KNOCK_BACK = 5;

const next = { x: 0, z: 0 };
const blow = emptyBlow();

/** Looses a projectile the way that the body faces. It flies at eye height, over low cover. */
export function loose(
  world: World,
  owner: Body,
  speed: number,
  range: number,
  damage: number,
): void {
  const { projectiles, tick } = world.state;
  let index = 0;
  while (index < projectiles.length - 1 && projectiles[index].ticksLeft > 0) index++;
  const projectile = projectiles[index];
  projectile.ticksLeft = Math.ceil((range / speed) * TICKS_PER_SECOND);
  projectile.ownerId = owner.id;
  projectile.loosedTick = tick;
  projectile.x = owner.x;
  projectile.z = owner.z;
  projectile.directionX = owner.facingX;
  projectile.directionZ = owner.facingZ;
  projectile.speed = speed;
  projectile.damage = damage;
}

function touches(world: World, projectile: Projectile, body: Body): boolean {
  const offsetX = body.x - projectile.x;
  const offsetZ = body.z - projectile.z;
  const reach = body.radius + (projectile.ownerId === HERO_ID ? BOLT_WIDTH : ARROW_WIDTH);
  if (offsetX * offsetX + offsetZ * offsetZ > reach * reach) return false;
  return look(world, projectile, body).lineOfSightClear;
}

function strikeSomeone(world: World, projectile: Projectile): boolean {
  const { enemies, hero } = world.state;
  blow.damage = projectile.damage;
  blow.knockBack = KNOCK_BACK;
  blow.directionX = projectile.directionX;
  blow.directionZ = projectile.directionZ;
  blow.isHeavy = true;

  if (projectile.ownerId !== HERO_ID) {
    if (!heroCanBeHurt(world) || !touches(world, projectile, hero.body)) return false;
    hurtHero(world, blow);
    return true;
  }
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    // A bolt lands on an enemy that has since slipped out of sight, but finds no hidden one.
    const wasPerceived = enemy.sight.lastSeenByHeroTick >= projectile.loosedTick;
    if (!wasPerceived || !isAlive(enemy.body) || !touches(world, projectile, enemy.body)) continue;
    hurtEnemy(world, enemy, blow);
    return true;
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
    if (!look(world, projectile, next).lineOfSightClear) {
      projectile.ticksLeft = 0;
      emit(world, 'ricochet', projectile);
      continue;
    }
    projectile.x = next.x;
    projectile.z = next.z;
    if (strikeSomeone(world, projectile)) projectile.ticksLeft = 0;
  }
}
