// A fighter's cycle of wind-up, strike and rest, and the rules of sight that gate it.
import { REVEAL } from '../../content/allies.js';
import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import type { BehaviourName } from '../../content/combat.js';
import type { Behaviour } from '../enemies/behaviours/behaviour.js';
import { brawler } from '../enemies/behaviours/brawler.js';
import { charger } from '../enemies/behaviours/charger.js';
import { flare } from '../enemies/behaviours/flare.js';
import { marksman } from '../enemies/behaviours/marksman.js';
import { ringer } from '../enemies/behaviours/ringer.js';
import { beginAction } from '../movement/body.js';
import { travel } from '../enemies/enemy-steering.js';
import { isSeenBy, sightOf } from '../perception/perception.js';
import type { Enemy, Fighter, Hero } from '../core/state.js';
import { attackOf, emit, heroOf, roll, targetOf, type World } from '../core/world.js';

const BEHAVIOURS: Record<BehaviourName, Behaviour> = {
  brawler,
  marksman,
  charger,
  flare,
  ringer,
};
/** World units. Any rise may let it see over something that its target cannot. */
const LEAST_RISE = 0.05;

export function behaviourOf(world: World, fighter: Fighter): Behaviour {
  return BEHAVIOURS[attackOf(world, fighter).behaviour];
}

/** It can see a hero who cannot see it: from high ground, or from beyond a shut lantern's reach. */
function hasBetterView(world: World, { body, sight }: Fighter, hero: Hero): boolean {
  const isInDark = hero.isLanternShut && sight.distance > sightOf(world, hero);
  return isInDark || body.y > hero.body.y + LEAST_RISE;
}

const isInRange = (world: World, fighter: Fighter) =>
  fighter.sight.seesTarget && fighter.sight.distance <= attackOf(world, fighter).range;

/** Fairness: one with the better view is revealed to the hero whom it is ready to attack. */
export function revealIfHidden(world: World, fighter: Fighter): void {
  const hero = heroOf(world, targetOf(world, fighter));
  if (hero && isInRange(world, fighter) && hasBetterView(world, fighter, hero))
    fighter.body.revealedTicks = Math.max(fighter.body.revealedTicks, REVEAL.lingerTicks);
}

/** Goes on with the action in hand. Returns true if there is none, and the fighter may move. */
export function carryOn(world: World, fighter: Fighter): boolean {
  const { body } = fighter;
  const ticksLeft = body.actionTicks - body.actionTick;
  if (body.action === 'windUp') {
    if (ticksLeft > attackOf(world, fighter).committedTicks)
      behaviourOf(world, fighter).aim(world, fighter);
    return false;
  }
  if (ticksLeft > 0) return false;
  beginAction(body, 'none', 0);
  if (fighter.restTicks > 0) fighter.restTicks--;
  return true;
}

export function mayWindUp(world: World, fighter: Fighter): boolean {
  const { body } = fighter;
  if (
    body.action !== 'none' ||
    body.frozenTicks > 0 ||
    fighter.restTicks > 0 ||
    !isInRange(world, fighter)
  )
    return false;
  const hero = heroOf(world, targetOf(world, fighter));
  if (!hero) return true;
  // Fairness: one whom a hero cannot perceive may pursue them, but not begin an attack.
  const hasWarned = body.exposedTicks >= REVEAL.leadTicks || !hasBetterView(world, fighter, hero);
  return isSeenBy(body, hero) && hasWarned;
}

export function windUp(world: World, fighter: Fighter): void {
  const { body } = fighter;
  const { windUpTicks, windUpEvent } = attackOf(world, fighter);
  beginAction(body, 'windUp', windUpTicks);
  emit(world, windUpEvent ?? behaviourOf(world, fighter).windUpEvent, body, body.id);
}

/** After movement, on fresh perception. Returns whether a wind-up has ended. */
export function strikeIfDue(world: World, fighter: Fighter): boolean {
  const { body } = fighter;
  if (body.action !== 'windUp' || body.actionTick < body.actionTicks || body.frozenTicks > 0)
    return false;
  const attack = attackOf(world, fighter);
  const behaviour = behaviourOf(world, fighter);
  const pace = body.role === 'enemy' ? DIFFICULTY_RULES[world.difficulty].rest : 1;
  fighter.restTicks = Math.round(roll(world, fighter, ...attack.restTicks) * pace);
  if (fighter.sight.seesTarget || behaviour.strikesBlind) {
    beginAction(body, 'strike', attack.strikeTicks);
    behaviour.strike(world, fighter);
  } else {
    // With the line broken, it lowers its weapon.
    beginAction(body, 'none', 0);
  }
  return true;
}

/** Makes straight for its target, or for where it last saw them. */
export function pursue(world: World, enemy: Enemy): void {
  if (enemy.sight.seesTarget) behaviourOf(world, enemy).closeIn(world, enemy);
  else travel(world, enemy, enemy.clue, 'run');
}
