// Locking, pointing and aim assist. All of them choose among perceived foes alone.
import { Button, type Command } from '../../protocol/command.js';
import type { Point } from '../../world/level.js';
import { NO_ACTOR } from '../../protocol/player-view.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { isSeenBy } from './perception.js';
import type { Body, Hero } from '../core/state.js';
import { foesOf, tell, type World } from '../core/world.js';

/** World units from the pointer within which a foe is pointed at. */
const POINTING_REACH = 1.1;
/** A foe straight behind counts as this much farther than one straight ahead. */
const BEHIND_PENALTY = 1.2;
/** World units. The team may see a foe across the map, but that is no use to lock. */
const LOCK_REACH = 40;

export function isTargetable(foe: Body | undefined, hero: Hero): foe is Body {
  return foe !== undefined && isSeenBy(foe, hero) && isAlive(foe);
}

/** Where the hero's player saw the foe, if they did. Online that is where it was a moment ago. */
export function placeAsSeen({ rewind }: World, hero: Hero, foe: Body): Point | undefined {
  if (rewind?.lagOf(hero)) return rewind.placeOf(foe, hero, 0);
  return isTargetable(foe, hero) ? foe : undefined;
}

/** To be aimed at, a foe must be perceived now as well, since the view tells of locks and pointing. */
function placeToAimAt(world: World, hero: Hero, foe: Body | undefined): Point | undefined {
  return isTargetable(foe, hero) ? placeAsSeen(world, hero, foe) : undefined;
}

function pointedAt(world: World, hero: Hero, command: Command): number {
  if (command.aimX === 0 && command.aimZ === 0) return NO_ACTOR;
  let pointedId = NO_ACTOR;
  let leastSquared = POINTING_REACH * POINTING_REACH;
  for (const foe of foesOf(world, hero.body)) {
    const place = placeToAimAt(world, hero, foe);
    if (!place) continue;
    const missX = place.x - hero.body.x - command.aimX;
    const missZ = place.z - hero.body.z - command.aimZ;
    if (missX * missX + missZ * missZ > leastSquared) continue;
    leastSquared = missX * missX + missZ * missZ;
    pointedId = foe.id;
  }
  return pointedId;
}

/** The nearest perceived foe within `reach`, favouring those that the hero faces. */
function likeliestTarget(world: World, hero: Hero, reach: number): Body | undefined {
  const { body } = hero;
  let best: Body | undefined;
  let bestScore = Infinity;
  for (const foe of foesOf(world, body)) {
    const place = placeToAimAt(world, hero, foe);
    if (!place) continue;
    const distance = distanceBetween(body, place);
    if (distance > reach) continue;
    const ahead = (place.x - body.x) * body.facingX + (place.z - body.z) * body.facingZ;
    const score = distance + ((distance - ahead) / 2) * BEHIND_PENALTY;
    if (score >= bestScore) continue;
    best = foe;
    bestScore = score;
  }
  return best;
}

/** Online, wards go by their places. A client is not told whose each is, and must predict the same turn. */
function foesInTurn(world: World, hero: Hero): Body[] {
  const foes = foesOf(world, hero.body);
  if (!world.rewind) return foes;
  const wards = foes.filter(({ role }) => role === 'ward');
  wards.sort((first, second) => first.x - second.x || first.z - second.z);
  return [...foes.filter(({ role }) => role !== 'ward'), ...wards];
}

function nextTargetAfter(world: World, hero: Hero, locked: Body): Body {
  const foes = foesInTurn(world, hero);
  const start = foes.indexOf(locked);
  for (let step = 1; step < foes.length; step++) {
    const foe = foes[(start + step) % foes.length];
    const place = placeToAimAt(world, hero, foe);
    if (place && distanceBetween(hero.body, place) <= LOCK_REACH) return foe;
  }
  return locked;
}

export function changeLock(world: World, hero: Hero, command: Command): void {
  if ((command.pressed & (Button.lock | Button.cycle)) === 0) return;
  const locked = world.bodies.get(hero.lockedId);
  let target: Body | undefined;
  if (!locked)
    target = world.bodies.get(hero.pointedId) ?? likeliestTarget(world, hero, LOCK_REACH);
  else if (command.pressed & Button.cycle) target = nextTargetAfter(world, hero, locked);

  hero.lockedId = target?.id ?? NO_ACTOR;
  if (!target || target === locked) return;
  hero.lastLockedId = target.id;
  tell(world, hero, 'lock', target);
}

/** Call after every refresh of perception, so that nothing outlives sight by a tick. */
export function refreshTargets(world: World, hero: Hero, command: Command): void {
  if (!isTargetable(world.bodies.get(hero.lockedId), hero)) hero.lockedId = NO_ACTOR;
  hero.pointedId = pointedAt(world, hero, command);
}

/** The way to strike: at the lock, the pointer or the assist's choice; else (0, 0). */
export function chooseAim(world: World, hero: Hero, command: Command, assistReach: number): Point {
  let target = world.bodies.get(hero.lockedId) ?? world.bodies.get(hero.pointedId);
  if (!target && command.assist && assistReach > 0)
    target = likeliestTarget(world, hero, assistReach);
  const place = placeToAimAt(world, hero, target);
  if (!place) return { x: command.aimX, z: command.aimZ };
  return { x: place.x - hero.body.x, z: place.z - hero.body.z };
}
