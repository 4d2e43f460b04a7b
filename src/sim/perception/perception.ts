// What a player perceives. Lines are level at the looker's eye, and range is measured on the ground.
import { TOWER_SIGHT, WARD } from '../../content/allies.js';
import { statOf } from '../../content/items.js';
import { heroSightOf, LANTERN, LENS_SIGHT } from '../../content/stealth.js';
import type { Point } from '../../world/level.js';
import { distanceBetween, isAlive, isGone } from '../movement/body.js';
import type { Body, Hero } from '../core/state.js';
import { heroOf, seatOf, type World } from '../core/world.js';
import { isClearAt } from './level-line.js';
import { isByBrazier, isByLampOf, isLit } from './light.js';

/** For a thing in flight, whose `y` is its own height. */
export function canFly(world: World, from: Point & { y: number }, to: Point): boolean {
  return isClearAt(world.terrain.sight, from.y, from, to);
}

export function hasLine(world: World, from: Point & { y: number }, to: Point): boolean {
  return isClearAt(world.terrain.sight, from.y + world.tuning.eyeHeight, from, to);
}

/** Whether the hero would see something that shines there. */
export function seesLightAt(world: World, { body }: Hero, place: Point): boolean {
  const isInRange = distanceBetween(body, place) <= world.tuning.playerVisionRadius;
  return isInRange && hasLine(world, body, place);
}

/** How far the hero now sees ground that nothing else lights. */
export const sightOf = ({ tuning }: World, { isLanternShut, supplies }: Hero) =>
  heroSightOf(tuning, !isLanternShut, statOf(supplies, 'darkSight'));

/** A lamp shows nothing to a player who does not perceive its bearer, or it would give them away. */
export function isShownByFire(world: World, hero: Hero, place: Point): boolean {
  const isKnown = (bearer: Body) =>
    bearer.revealedTicks > 0 ||
    world.teamSight.sees(seatOf(hero), bearer) ||
    seesLightAt(world, hero, bearer);
  return (
    isByBrazier(world, place) ||
    world.state.enemies.some((enemy) => isByLampOf(world, enemy, place) && isKnown(enemy.body))
  );
}

/** With the hero's own eyes. Hands need this; all else asks `perceives`. */
export function seesUnaided(world: World, hero: Hero, place: Point): boolean {
  if (!seesLightAt(world, hero, place)) return false;
  return (
    distanceBetween(hero.body, place) <= sightOf(world, hero) || isShownByFire(world, hero, place)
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

function seesThroughLens(world: World, hero: Hero, warm: Body): boolean {
  const { body, isLensRaised } = hero;
  if (!isLensRaised || body.velocityX !== 0 || body.velocityZ !== 0) return false;
  return distanceBetween(body, warm) <= LENS_SIGHT && seesLightAt(world, hero, warm);
}

/** Heroes and soldiers see a dark rival only from near. Wards and towers shed light. */
function isDarkHeroExposed(world: World, team: number, dark: Body, wasSeen: boolean): boolean {
  const near = wasSeen ? LANTERN.shutHuntedFrom : LANTERN.shutSeenFrom;
  const isSeenFrom = (body: Body) =>
    distanceBetween(body, dark) <= (body.role === 'ward' ? WARD.sight : near) &&
    isAlive(body) &&
    hasLine(world, body, dark);
  const isTowerLit = ({ x, z }: Point, index: number) =>
    world.state.towers[index].owner === team &&
    distanceBetween({ x, z }, dark) <= TOWER_SIGHT &&
    hasLine(world, { x, y: world.terrain.ground.heightAt(x, z), z }, dark);
  return world.sides[team].some(isSeenFrom) || world.towerPlaces.some(isTowerLit);
}

/** `teamSeats` has a bit for each seat whose team sees the body for it. */
function perceivesBody(world: World, hero: Hero, body: Body, teamSeats: number): boolean {
  const isSeenByTeam = ((teamSeats >> seatOf(hero)) & 1) === 1;
  const rival = heroOf(world, body);
  if (!rival)
    return isSeenByTeam || seesUnaided(world, hero, body) || seesThroughLens(world, hero, body);
  if (!isSeenByTeam && !seesLightAt(world, hero, body)) return false;
  return isLit(world, rival) || isDarkHeroExposed(world, hero.body.team, body, body.seenBy !== 0);
}

function seatsPerceiving(world: World, body: Body): number {
  const teamSeats = world.teamSight.seatsSeeing(1 - body.team, body);
  let seats = 0;
  for (const hero of world.state.heroes) {
    if (hero.body.team === body.team) continue;
    if (body.revealedTicks > 0 || perceivesBody(world, hero, body, teamSeats))
      seats |= 1 << seatOf(hero);
  }
  return seats;
}

export function refreshSeenBy(world: World, body: Body): void {
  const { tick } = world.state;
  body.seenBy = isGone(body) ? 0 : seatsPerceiving(world, body);
  if (body.seenBy === 0) {
    body.exposedTicks = 0;
  } else if (body.lastSeenTick !== tick) {
    body.exposedTicks++;
    body.lastSeenTick = tick;
  }
}
