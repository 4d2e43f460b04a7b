import { FIGHTERS, SKIRMISH } from '../content/allies.js';
import { AMBUSH, DODGE, HERO, UPGRADES } from '../content/hero.js';
import { beginAction, isAlive } from './body.js';
import { provoke } from './enemy-mind.js';
import { isAlerted } from './fighter-sight.js';
import { type Body, type Fighter, FIRST_SOLDIER_ID, FIRST_WARD_ID, type Hero } from './state.js';
import { emit, enemyById, heroById, soldierById, type World } from './world.js';

export interface Blow {
  damage: number;
  /** Units a second. */
  knockBack: number;
  /** The unit vector along which it travels. */
  directionX: number;
  directionZ: number;
  /** A heavy blow stops even a committed wind-up. */
  isHeavy: boolean;
}

export function emptyBlow(): Blow {
  return { damage: 0, knockBack: 0, directionX: 0, directionZ: 0, isHeavy: false };
}

export const HIT_STOP_TICKS = 4;
const STAGGER_TICKS = 20;
const DEATH_TICKS = { fighter: 110, ward: 30 };
/** A soldier's blow staggers nobody, shoves less, and spares a hero for less long. */
const LIGHT = { knockBack: 0.3, graceTicks: 16 };
/** World units. */
const WELL_ABOVE = 0.8;

const isLight = (attacker: Body) => attacker.id >= FIRST_SOLDIER_ID;

/** In hundredths, so that it is a whole number. */
function advantageOf(world: World, attacker: Body, victim: Body): number {
  const enemy = enemyById(world, victim.id);
  if (enemy && !isAlerted(enemy)) return 100 * AMBUSH.unaware;
  if (enemy) return enemy.startledTicks > 0 ? 100 * AMBUSH.startled : 100;
  if (!world.level.scenery.field) return 100;
  if (attacker.exposedTicks < SKIRMISH.surpriseTicks) return 100 * SKIRMISH.ambush;
  return attacker.y > victim.y + WELL_ABOVE ? 100 * SKIRMISH.fromAbove : 100;
}

/** A dodge, and the grace after a blow, let it pass. A hero's combo cuts through that grace. */
export function canBeHurt(world: World, victim: Body, attacker: Body): boolean {
  if (!isAlive(victim) || soldierById(world, victim.id)?.isCaptive) return false;
  const hero = heroById(world, victim.id);
  if (!hero) return true;
  const isDodging = victim.action === 'dodge' && victim.actionTick <= DODGE.safeTicks;
  return !isDodging && hero.graceTicks <= (heroById(world, attacker.id) ? HERO.graceTicks : 0);
}

function woundHero(hero: Hero, attacker: Body): void {
  hero.graceTicks = isLight(attacker) ? LIGHT.graceTicks : HERO.graceTicks;
  if (hero.body.health === 0) return beginAction(hero.body, 'dead', HERO.deathTicks);
  if (isLight(attacker)) return;
  hero.comboTicks = 0;
  beginAction(hero.body, 'stagger', HERO.staggerTicks);
}

function woundFighter({ body, kind }: Fighter, attacker: Body, blow: Blow): void {
  if (body.health === 0) return beginAction(body, 'dead', DEATH_TICKS.fighter);
  const ticksLeft = body.actionTicks - body.actionTick;
  const isCommitted = body.action === 'windUp' && ticksLeft <= FIGHTERS[kind].committedTicks;
  if (!isLight(attacker) && (blow.isHeavy || !isCommitted))
    beginAction(body, 'stagger', STAGGER_TICKS);
}

function shove(victim: Body, attacker: Body, blow: Blow): void {
  const speed = blow.knockBack * (isLight(attacker) ? LIGHT.knockBack : 1);
  victim.pushX = blow.directionX * speed;
  victim.pushZ = blow.directionZ * speed;
  if (isLight(attacker)) return;
  victim.velocityX = 0;
  victim.velocityZ = 0;
  victim.frozenTicks = HIT_STOP_TICKS;
}

export function hurt(world: World, victim: Body, attacker: Body, blow: Blow): void {
  if (!canBeHurt(world, victim, attacker)) return;
  const hero = heroById(world, victim.id);
  const enemy = enemyById(world, victim.id);
  const fighter = enemy ?? soldierById(world, victim.id);
  const advantage = advantageOf(world, attacker, victim);
  const armour = hero && hero.supplies.mail > 0 ? UPGRADES.mail : 1;
  victim.health = Math.max(0, victim.health - Math.round((blow.damage * advantage * armour) / 100));
  const isFelled = victim.health === 0;

  if (victim.id < FIRST_WARD_ID) shove(victim, attacker, blow);
  else if (isFelled) beginAction(victim, 'dead', DEATH_TICKS.ward);
  if (hero) woundHero(hero, attacker);
  if (fighter) woundFighter(fighter, attacker, blow);
  if (enemy && !isFelled) provoke(enemy, blow);

  if (hero) emit(world, isFelled ? 'fall' : 'hurt', victim, victim.id);
  if (advantage > 100 || !hero) emit(world, advantage > 100 ? 'ambush' : 'hit', victim, victim.id);
  if (isFelled && !hero) emit(world, fighter ? 'kill' : 'shatter', victim, victim.id);
  const { teams } = world.state;
  if (isFelled && (hero || fighter) && attacker.team < teams.length) teams[attacker.team].kills++;
}
