import { isAlive } from './body.js';
import type { Body } from './state.js';
import type { World } from './world.js';

/** Pushes two overlapping bodies apart. `second` alone gives way unless both may. */
function separate(world: World, first: Body, second: Body, bothGiveWay: boolean): void {
  const offsetX = second.x - first.x;
  const offsetZ = second.z - first.z;
  const room = first.radius + second.radius;
  const distanceSquared = offsetX * offsetX + offsetZ * offsetZ;
  if (distanceSquared >= room * room) return;

  const distance = Math.sqrt(distanceSquared);
  // Less than half the overlap a tick: soft, and too little to squeeze anyone through a wall.
  const shove = Math.min((room - distance) * 0.4, 0.12);
  const shoveX = distance > 0 ? (offsetX / distance) * shove : shove;
  const shoveZ = distance > 0 ? (offsetZ / distance) * shove : 0;
  second.x += shoveX;
  second.z += shoveZ;
  world.terrain.pushOut(second);
  if (!bothGiveWay) return;
  first.x -= shoveX;
  first.z -= shoveZ;
  world.terrain.pushOut(first);
}

export function separateBodies(world: World): void {
  const { enemies, hero } = world.state;
  const heroIsSolid = isAlive(hero.body) && hero.body.action !== 'dodge';
  for (let index = 0; index < enemies.length; index++) {
    const { body, sight } = enemies[index];
    if (!isAlive(body)) continue;
    // A shove from an enemy that the hero does not perceive would give it away.
    if (heroIsSolid) separate(world, hero.body, body, sight.seenByHero);
    for (let other = index + 1; other < enemies.length; other++) {
      if (isAlive(enemies[other].body)) separate(world, body, enemies[other].body, true);
    }
  }
}
