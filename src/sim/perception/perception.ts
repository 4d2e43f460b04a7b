// What a player perceives. Lines are level at the looker's eye, and range is measured on the ground.
import type { Perception } from 'duskward/fog';
import type { Point } from '../../world/level.js';
import { distanceBetween, isGone } from '../movement/body.js';
import type { Body, Hero } from '../core/state.js';
import { seatOf, type World } from '../core/world.js';

const eye = { x: 0, y: 0, z: 0 };
const target = { x: 0, y: 0, z: 0 };
const answer: Perception = {
  distance: 0,
  withinRange: false,
  lineOfSightClear: false,
  visible: false,
};

function isClearTo(world: World, to: Point): boolean {
  target.x = to.x;
  target.y = eye.y;
  target.z = to.z;
  return world.terrain.sight.perceive(eye, target, 0, answer).lineOfSightClear;
}

export function hasLine(world: World, from: Body, to: Point): boolean {
  eye.x = from.x;
  eye.y = from.y + world.tuning.eyeHeight;
  eye.z = from.z;
  return isClearTo(world, to);
}

/** For a thing in flight, whose `y` is its own height. */
export function canFly(world: World, from: Point & { y: number }, to: Point): boolean {
  eye.x = from.x;
  eye.y = from.y;
  eye.z = from.z;
  return isClearTo(world, to);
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
  for (let seat = 0; seat < heroes.length && !isGone(body); seat++) {
    if (heroes[seat].body.team === body.team) continue;
    if (body.revealedTicks > 0 || perceives(world, heroes[seat], body)) body.seenBy |= 1 << seat;
  }
  if (body.seenBy === 0) {
    body.exposedTicks = 0;
  } else if (body.lastSeenTick !== tick) {
    body.exposedTicks++;
    body.lastSeenTick = tick;
  }
}
