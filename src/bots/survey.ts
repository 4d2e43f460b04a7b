// What a bot reads from its view.
import type { Point } from '../world/level.js';
import { MATCH } from '../content/match.js';
import type { ActorView, PlayerView } from '../protocol/player-view.js';
import { distanceBetween } from '../sim/movement/body.js';
import type { Atlas } from './atlas.js';

/** World units. */
const FIGHT_RADIUS = 11;
const WARD_SPACING = 14;
/** A hero's health counts this many times a soldier's. */
const HERO_WORTH = 2;
/** What a tower is worth, as the world units that a bot would walk for it. */
const WORTH = { free: 60, rivals: 50, threatened: 55, taken: 35, mostForNews: 10 };
const TICKS_PER_NEWS = 180;
/** An ally who faces within about 40° of a place is taken to be going there. */
const BOUND_COSINE = 0.77;

/** The health, round a place, of those who can fight. */
export function strengthNear(actors: ActorView[], place: Point): number {
  let strength = 0;
  for (const actor of actors) {
    if (actor.kind === 'ward' || distanceBetween(actor, place) > FIGHT_RADIUS) continue;
    strength += actor.health * (actor.kind === 'hero' ? HERO_WORTH : 1);
  }
  return strength;
}

export function isOutmatched({ hero, allies, enemies }: PlayerView, odds: number): boolean {
  return (
    strengthNear(enemies, hero) > odds * (strengthNear(allies, hero) + hero.health * HERO_WORTH)
  );
}

/** The nearest that the hero has a line to. */
export function nearestFoe({ hero, enemies }: PlayerView, atlas: Atlas): ActorView | undefined {
  let nearest: ActorView | undefined;
  let least = FIGHT_RADIUS;
  for (const foe of enemies) {
    const distance = distanceBetween(hero, foe);
    if (foe.health === 0 || distance >= least || !atlas.hasLine(hero, foe)) continue;
    nearest = foe;
    least = distance;
  }
  return nearest;
}

export function hasWardNear({ allies, hero }: PlayerView): boolean {
  return allies.some((ally) => ally.kind === 'ward' && distanceBetween(ally, hero) < WARD_SPACING);
}

function isBoundFor(ally: ActorView, place: Point): boolean {
  const distance = distanceBetween(ally, place);
  const ahead = (place.x - ally.x) * ally.facingX + (place.z - ally.z) * ally.facingZ;
  return distance < FIGHT_RADIUS || ahead > BOUND_COSINE * distance;
}

/** Of two heroes as near as each other, the one with the lower id has the place. */
function isLeftToAlly({ allies, hero }: PlayerView, place: Point): boolean {
  for (const ally of allies) {
    if (ally.kind !== 'hero' || ally.health === 0 || !isBoundFor(ally, place)) continue;
    const lead = distanceBetween(hero, place) - distanceBetween(ally, place);
    if (lead > (ally.id < hero.id ? -3 : 3)) return true;
  }
  return false;
}

export function isHeld({ match, team }: PlayerView, tower: number): boolean {
  const { owner, hold } = match.towers[tower];
  return owner === team && Math.abs(hold) === MATCH.captureTicks;
}

/** A whole number. A tower that has long been out of sight is worth a look. */
export function worthOf(
  view: PlayerView,
  tower: number,
  place: Point,
  unseenTicks: number,
): number {
  const { owner } = view.match.towers[tower];
  let worth = owner === 1 - view.team ? WORTH.rivals : WORTH.free;
  if (isHeld(view, tower))
    worth = strengthNear(view.enemies, place) > 0 ? WORTH.threatened : -WORTH.free;
  if (isLeftToAlly(view, place)) worth -= WORTH.taken;
  const news = Math.min(WORTH.mostForNews, unseenTicks / TICKS_PER_NEWS);
  return Math.trunc(worth + news - distanceBetween(view.hero, place));
}
