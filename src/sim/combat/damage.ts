import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import { DAZE } from '../../content/combat.js';
import { AMBUSH, COMBO, HERO } from '../../content/hero.js';
import { statOf } from '../../content/items.js';
import { NOISE } from '../../content/stealth.js';
import type { Point } from '../../world/level.js';
import { isDodging } from '../abilities/dodge.js';
import { beginAction, distanceBetween, isAlive } from '../movement/body.js';
import { daze } from './dazing.js';
import { provoke } from '../enemies/enemy-mind.js';
import { isLit } from '../perception/light.js';
import type { Body, Fighter, Hero } from '../core/state.js';
import {
  attackOf,
  emit,
  enemyOf,
  heroOf,
  makeNoise,
  rulesOf,
  soldierOf,
  type World,
} from '../core/world.js';

export interface Blow {
  damage: number;
  /** Units a second. */
  knockBack: number;
  /** The unit vector along which it travels. */
  direction: Point;
  /** A heavy blow stops even a committed wind-up. */
  isHeavy?: boolean;
  isUndodgeable?: boolean;
}

export const HIT_STOP_TICKS = 4;
const STAGGER_TICKS = 20;
const DEATH_TICKS = { fighter: 110, ward: 30 };
/** A soldier's blow staggers nobody, shoves less, and spares a hero for less long. */
const LIGHT = { knockBack: 0.3, graceTicks: 16 };

/** World units. An archer who is farther off is not dazed by a roll. */
const CLOAK_REACH = 4;

const isLight = (attacker: Body) => attacker.role === 'soldier';

function isStout(world: World, body: Body): boolean {
  const enemy = enemyOf(world, body);
  return enemy !== undefined && rulesOf(world, enemy).isStout === true;
}

/** What surprise, a daze or high ground multiplies the harm by. Above 1, the blow is an ambush. */
function advantageOf(world: World, attacker: Body, victim: Body): number {
  const enemy = enemyOf(world, victim);
  if (!enemy) return world.mode.advantage?.(attacker, victim) ?? 1;
  const most = isStout(world, victim) ? AMBUSH.stout : AMBUSH.unaware;
  if (enemy.mind !== 'hunt' && enemy.provokedTicks === 0) return most;
  if (victim.action === 'dazed') return DAZE.harm;
  return enemy.startledTicks > 0 ? Math.min(most, AMBUSH.startled) : 1;
}

/** What a hero's relics multiply the harm by. */
function mightOf(world: World, hero: Hero, victim: Body): number {
  const byLight = statOf(hero.supplies, isLit(world, hero) ? 'litHarm' : 'darkHarm');
  return victim.action === 'dazed' ? byLight * statOf(hero.supplies, 'dazedHarm') : byLight;
}

/** A dodge, and the grace after a blow, let it pass. A hero's combo cuts through that grace. */
export function canBeHurt(world: World, victim: Body, attacker: Body): boolean {
  if (!isAlive(victim) || soldierOf(world, victim)?.isCaptive) return false;
  const hero = heroOf(world, victim);
  if (!hero) return true;
  // Online, a dodge counts whether it is under way on the host or on the striker's screen.
  const striker = heroOf(world, attacker);
  if (striker && world.rewind?.lagOf(striker) && world.rewind.wasDodging(victim, striker))
    return false;
  return !isDodging(victim) && hero.graceTicks <= (attacker.role === 'hero' ? HERO.graceTicks : 0);
}

function woundHero(hero: Hero, attacker: Body): void {
  hero.graceTicks = isLight(attacker) ? LIGHT.graceTicks : HERO.graceTicks;
  if (hero.body.health === 0) return beginAction(hero.body, 'dead', HERO.deathTicks);
  const isSwinging = hero.body.action === COMBO[hero.comboStep].action;
  if (isLight(attacker) || (isSwinging && statOf(hero.supplies, 'swingsThroughHits'))) return;
  hero.comboTicks = 0;
  beginAction(hero.body, 'stagger', HERO.staggerTicks);
}

/** Whether only a heavy blow stops it. A hunter is open to a light one only after it has struck. */
function isBraced(world: World, fighter: Fighter): boolean {
  const { body } = fighter;
  if (attackOf(world, fighter).isEasilyStopped) return false;
  if (enemyOf(world, body)?.mind === 'hunt')
    return body.action !== 'strike' && body.action !== 'stagger';
  const ticksLeft = body.actionTicks - body.actionTick;
  return body.action === 'windUp' && ticksLeft <= attackOf(world, fighter).committedTicks;
}

function woundFighter(world: World, fighter: Fighter, attacker: Body, blow: Blow): void {
  const { body } = fighter;
  if (body.health === 0) return beginAction(body, 'dead', DEATH_TICKS.fighter);
  if (body.action === 'dazed' || isStout(world, body)) return;
  if (!isLight(attacker) && (blow.isHeavy || !isBraced(world, fighter)))
    beginAction(body, 'stagger', STAGGER_TICKS);
}

function shove(world: World, victim: Body, attacker: Body, blow: Blow): void {
  const speed =
    blow.knockBack * (isLight(attacker) || isStout(world, victim) ? LIGHT.knockBack : 1);
  victim.pushX = blow.direction.x * speed;
  victim.pushZ = blow.direction.z * speed;
  if (isLight(attacker)) return;
  victim.velocityX = 0;
  victim.velocityZ = 0;
  victim.frozenTicks = HIT_STOP_TICKS;
}

/** The relics that pay for an ambush. */
function rewardAmbush({ body, supplies }: Hero, isFelled: boolean): void {
  if (isAlive(body))
    body.health = Math.min(HERO.health, body.health + statOf(supplies, 'ambushHealth'));
  if (isFelled) supplies.bolts += statOf(supplies, 'ambushKillBolts');
}

/** With the moth cloak, a roll through a blow dazes whoever dealt it. */
function dazeIfDodged(world: World, hero: Hero | undefined, attacker: Body): void {
  const ticks = hero ? statOf(hero.supplies, 'dodgeDazeTicks') : 0;
  if (!hero || ticks === 0 || !isDodging(hero.body)) return;
  const isNear = distanceBetween(hero.body, attacker) < CLOAK_REACH;
  if (isNear && !isStout(world, attacker)) daze(world, attacker, ticks);
}

export function hurt(world: World, victim: Body, attacker: Body, blow: Blow): void {
  const hero = heroOf(world, victim);
  const isCaught = blow.isUndodgeable && isDodging(victim);
  if (!isCaught && !canBeHurt(world, victim, attacker)) return dazeIfDodged(world, hero, attacker);
  const enemy = enemyOf(world, victim);
  const fighter = enemy ?? soldierOf(world, victim);
  const striker = heroOf(world, attacker);
  const wasUnaware = enemy !== undefined && enemy.mind !== 'hunt';
  const advantage = advantageOf(world, attacker, victim);
  const isAmbush = advantage > 1;
  const armour = hero ? statOf(hero.supplies, 'harmTaken') : 1;
  const force = attacker.role === 'enemy' ? DIFFICULTY_RULES[world.difficulty].harm : 1;
  const might = striker ? mightOf(world, striker, victim) : 1;
  const harm = Math.round(blow.damage * advantage * armour * force * might);
  const least = enemy && rulesOf(world, enemy).tactics?.leastHealth?.(world, enemy);
  if (least && victim.health <= least) {
    emit(world, 'shield', victim, victim.id);
    return;
  }
  victim.health = Math.max(least ?? 0, victim.health - harm);
  const isFelled = victim.health === 0;

  if (victim.role !== 'ward') shove(world, victim, attacker, blow);
  else if (isFelled) beginAction(victim, 'dead', DEATH_TICKS.ward);
  if (hero) woundHero(hero, attacker);
  if (fighter) woundFighter(world, fighter, attacker, blow);
  if (enemy && !isFelled) provoke(enemy, blow.direction);
  if (striker && isAmbush) rewardAmbush(striker, isFelled);

  if (hero) emit(world, isFelled ? 'fall' : 'hurt', victim, victim.id);
  if (isAmbush || !hero) emit(world, isAmbush ? 'ambush' : 'hit', victim, victim.id);
  if (isFelled && !hero) emit(world, fighter ? 'kill' : 'shatter', victim, victim.id);
  const inFight = striker ?? hero;
  const reach = wasUnaware && isFelled ? NOISE.takedown : NOISE.fight;
  if (inFight)
    makeNoise(world, inFight.body, reach * statOf(inFight.supplies, 'fightNoise'), victim);
  const { teams } = world.state;
  if (enemy) teams[attacker.team].blows++;
  if (isFelled && (hero || fighter) && attacker.team < teams.length) teams[attacker.team].kills++;
}
