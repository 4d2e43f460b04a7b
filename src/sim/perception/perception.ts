// What a player perceives. Lines are level at the looker's eye, and range is measured on the ground.
import type { Point } from '../../world/level.js';
import { distanceBetween, isGone } from '../movement/body.js';
import type { Body, Hero } from '../core/state.js';
import { seatOf, type World } from '../core/world.js';
import { isClearAt } from './level-line.js';

/** For a thing in flight, whose `y` is its own height. */
export function canFly(world: World, from: Point & { y: number }, to: Point): boolean {
  return isClearAt(world.terrain.sight, from.y, from, to);
}

export function hasLine(world: World, from: Body, to: Point): boolean {
  return isClearAt(world.terrain.sight, from.y + world.tuning.eyeHeight, from, to);
}

/** With the hero's own eyes. Hands need this; all else asks `perceives`. */
export function seesUnaided(world: World, { body }: Hero, place: Point): boolean {
  return (
    distanceBetween(body, place) <= world.tuning.playerVisionRadius && hasLine(world, body, place)
  );
}

/** The one test of whether a player perceives a place: by their own sight, or their team's. */
export function perceives(world: World, hero: Hero, place: Point): boolean {
  return world.teamSight.sees(seatOf(hero), place) || seesUnaided(world, hero, place);
}

/** For a body of the other team: `perceives`, as of the last refresh. */
export function isSeenBy(body: Body, hero: Hero): boolean {
  return ((body.seenBy >> seatOf(hero)) & 1) === 1;
}

export function refreshSeenBy(world: World, body: Body): void {
  const { heroes, tick } = world.state;
  body.seenBy = 0;
  for (const hero of heroes) {
    if (hero.body.team === body.team || isGone(body)) continue;
    if (body.revealedTicks > 0 || perceives(world, hero, body)) body.seenBy |= 1 << seatOf(hero);
  }
  if (body.seenBy === 0) {
    body.exposedTicks = 0;
  } else if (body.lastSeenTick !== tick) {
    body.exposedTicks++;
    body.lastSeenTick = tick;
  }
}
