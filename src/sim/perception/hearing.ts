// What a player hears. Hearing is perception, but it gives only a rough place.
import type { Noise } from 'duskward/fog';
import { statOf } from '../../content/items.js';
import { FOOTSTEPS, LANTERN, NOISE } from '../../content/stealth.js';
import type { Mark } from '../../protocol/player-view.js';
import type { Point } from '../../world/level.js';
import type { Body, Hero } from '../core/state.js';
import { enemyOf, foesOf, type Happening, heroOf, rulesOf, type World } from '../core/world.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { isSeenBy } from './perception.js';

const middleOfCell = (value: number) => (Math.floor(value / FOOTSTEPS.cell) + 0.5) * FOOTSTEPS.cell;

export const roughly = ({ x, z }: Point): Point => ({ x: middleOfCell(x), z: middleOfCell(z) });

/** How far the hero's running or rolling carries. At 0 it is silent. */
export const stepNoiseOf = ({ supplies }: Hero, step: 'running' | 'roll') =>
  NOISE[step] * statOf(supplies, 'stepNoise');

export function hears(
  world: World,
  body: Body,
  noise: Pick<Happening, 'x' | 'z' | 'reach'>,
): boolean {
  const enemy = enemyOf(world, body);
  const hearing = (enemy && rulesOf(world, enemy).hearing) ?? 1;
  const ear = { x: body.x, y: body.y + world.tuning.eyeHeight, z: body.z, hearing };
  const sound: Noise = { x: noise.x, y: ear.y, z: noise.z, reach: noise.reach };
  return world.senses.hears(ear, sound);
}

/** A hero walks in silence: with the lantern shut, or with a stick that is pushed gently. */
export function isAudible(world: World, body: Body): boolean {
  const speed = Math.sqrt(body.velocityX * body.velocityX + body.velocityZ * body.velocityZ);
  const hero = heroOf(world, body);
  return hero ? !hero.isLanternShut && speed > LANTERN.walkSpeed : speed > 0;
}

/** Fairness: a guard that starts to notice the hero from out of sight gives warning. */
function suspicionOf(world: World, foe: Body, hero: Hero): number {
  const enemy = enemyOf(world, foe);
  const contact = enemy?.contacts.find(({ id }) => id === hero.body.id);
  return contact?.isSeen && enemy?.mind !== 'hunt' ? contact.awareness : 0;
}

/** One mark for each cell, in an order that tells nothing of who or how many are there. */
export function marksFor(world: World, hero: Hero): Mark[] {
  const marks: Mark[] = [];
  const range = FOOTSTEPS.range * statOf(hero.supplies, 'hearing');
  const hearsTheStill = statOf(hero.supplies, 'hearsTheStill');
  for (const foe of foesOf(world, hero.body)) {
    if (isSeenBy(foe, hero) || !isAlive(foe)) continue;
    const suspicion = suspicionOf(world, foe, hero);
    const isHeard =
      distanceBetween(foe, hero.body) <= range && (hearsTheStill || isAudible(world, foe));
    if (suspicion === 0 && !isHeard) continue;
    const { x, z } = roughly(foe);
    const shared = marks.find((mark) => mark.x === x && mark.z === z);
    if (shared) shared.suspicion = Math.max(shared.suspicion, suspicion);
    else marks.push({ x, z, suspicion });
  }
  return marks.sort((first, second) => first.x - second.x || first.z - second.z);
}
