// A fighter's cycle of wind-up, strike and rest, and the rules of sight that gate it.
import { FIGHTERS, REVEAL } from '../content/allies.js';
import type { FighterRow } from '../content/enemies.js';
import type { Behaviour } from './behaviours/behaviour.js';
import { brawler } from './behaviours/brawler.js';
import { marksman } from './behaviours/marksman.js';
import { beginAction } from './body.js';
import { isSeenBy } from './perception.js';
import type { Fighter, Hero } from './state.js';
import { emit, heroById, roll, type World } from './world.js';

const BEHAVIOURS: Record<FighterRow['behaviour'], Behaviour> = { brawler, marksman };
/** World units. Any rise may let it see over something that its target cannot. */
const LEAST_RISE = 0.05;

export function behaviourOf({ kind }: Fighter): Behaviour {
  return BEHAVIOURS[FIGHTERS[kind].behaviour];
}

const isAbove = ({ body }: Fighter, hero: Hero) => body.y > hero.body.y + LEAST_RISE;

const isInRange = ({ sight, kind }: Fighter) =>
  sight.seesTarget && sight.distance <= FIGHTERS[kind].attackRange;

/** Fairness: one on high ground is revealed to the hero whom it is ready to attack. */
export function showIfAbove(world: World, fighter: Fighter): void {
  const hero = heroById(world, fighter.sight.targetId);
  if (hero && isInRange(fighter) && isAbove(fighter, hero))
    fighter.body.revealedTicks = REVEAL.lingerTicks;
}

/** Goes on with the action in hand. Returns true if there is none, and the fighter may move. */
export function carryOn(world: World, fighter: Fighter): boolean {
  const { body } = fighter;
  const ticksLeft = body.actionTicks - body.actionTick;
  if (body.action === 'windUp') {
    if (ticksLeft > FIGHTERS[fighter.kind].committedTicks) behaviourOf(fighter).aim(world, fighter);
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
    !isInRange(fighter)
  )
    return false;
  const hero = heroById(world, fighter.sight.targetId);
  if (!hero) return true;
  // Fairness: one whom a hero cannot perceive may pursue them, but not begin an attack.
  return isSeenBy(body, hero) && (!isAbove(fighter, hero) || body.exposedTicks >= REVEAL.leadTicks);
}

export function windUp(world: World, fighter: Fighter): void {
  const { body } = fighter;
  beginAction(body, 'windUp', FIGHTERS[fighter.kind].windUpTicks);
  emit(world, behaviourOf(fighter).windUpEvent, body, body.id);
}

/** After movement, on fresh perception. */
export function strikeIfDue(world: World, fighter: Fighter): void {
  const { body } = fighter;
  if (body.action !== 'windUp' || body.actionTick < body.actionTicks || body.frozenTicks > 0)
    return;
  const row = FIGHTERS[fighter.kind];
  fighter.restTicks = roll(world, fighter, row.restTicks[0], row.restTicks[1]);
  // With the line broken, it lowers its weapon.
  if (!fighter.sight.seesTarget) return beginAction(body, 'none', 0);
  beginAction(body, 'strike', row.strikeTicks);
  behaviourOf(fighter).strike(world, fighter);
}
