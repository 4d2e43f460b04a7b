// Patrol, notice, investigate, hunt, search, go home. An enemy knows only what its own senses tell it.
import { AMBUSH } from '../../content/hero.js';
import { statOf } from '../../content/items.js';
import { CALL, GUARD } from '../../content/stealth.js';
import type { ReturnReason } from '../../protocol/inspection.js';
import type { Point } from '../../world/level.js';
import type { Enemy, Mind } from '../core/state.js';
import { emit, makeNoise, patrolOf, rulesOf, targetOf, type World } from '../core/world.js';
import { distanceBetween, face, isAlive } from '../movement/body.js';
import { isAlerted, suspicionOf } from '../perception/enemy-senses.js';

const PROVOKED_TICKS = 180;
/** World units back along a blow at which an enemy looks for whoever dealt it. */
const CLUE_DISTANCE = 7;
/** Ticks between finding the hero and the first wind-up. */
const REACTION_TICKS = 22;

export function setMind(enemy: Enemy, mind: Mind): void {
  enemy.mind = mind;
  enemy.mindTicks = 0;
  enemy.replanTicks = 0;
  enemy.waitTicks = mind === 'search' || mind === 'investigate' ? GUARD.searchTicks : 0;
}

export function goHome(enemy: Enemy, reason: ReturnReason): void {
  setMind(enemy, 'return');
  enemy.returnReason = reason;
  enemy.contacts.length = 0;
}

/** Sends it to a place: at a walk to 'investigate', or at a run to 'search'. */
export function sendTo(enemy: Enemy, { x, z }: Point, mind: 'investigate' | 'search'): void {
  enemy.clue = { x, z };
  setMind(enemy, mind);
}

/** Sends it running, whatever its leash, and it notices at once whomever it sees. */
export function summon(enemy: Enemy, place: Point): void {
  enemy.provokedTicks = PROVOKED_TICKS;
  sendTo(enemy, place, 'search');
}

/** A wound alerts it, and tells it only which way the blow came from. */
export function provoke(enemy: Enemy, direction: Point): void {
  const { body } = enemy;
  enemy.provokedTicks = PROVOKED_TICKS;
  enemy.startledTicks = 0;
  if (enemy.mind === 'hunt') return;
  face(body, { x: -direction.x, z: -direction.z });
  summon(enemy, {
    x: body.x - direction.x * CLUE_DISTANCE,
    z: body.z - direction.z * CLUE_DISTANCE,
  });
}

/** Those who hear it run to its clue. */
export function callOthers(world: World, enemy: Enemy): void {
  if (enemy.mind === 'hunt' && rulesOf(world, enemy).huntsInSilence) return;
  makeNoise(world, enemy.body, CALL.reach * statOf(world.state.heroes[0].supplies, 'fightNoise'));
}

function countAlarm(world: World, enemy: Enemy): void {
  const target = targetOf(world, enemy);
  const isAfterHero = (other: Enemy) =>
    other.mind === 'hunt' && isAlive(other.body) && other.sight.targetId === target?.id;
  if (target?.role !== 'hero' || world.state.enemies.some(isAfterHero)) return;
  const team = world.state.teams[target.team];
  team.alarms = (team.alarms ?? 0) + 1;
}

function beginHunt(world: World, enemy: Enemy): void {
  const isSurprised = enemy.mind === 'search' && enemy.provokedTicks === 0;
  enemy.startledTicks = isSurprised ? AMBUSH.startledTicks : 0;
  enemy.restTicks = Math.max(enemy.restTicks, REACTION_TICKS);
  enemy.returnReason = '';
  countAlarm(world, enemy);
  rulesOf(world, enemy).tactics?.beginHunt?.(world, enemy);
  setMind(enemy, 'hunt');
  emit(world, 'alert', enemy.body, enemy.body.id);
  callOthers(world, enemy);
}

function thinkCalmly(world: World, enemy: Enemy, seesTarget: boolean): void {
  if (seesTarget && enemy.mind !== 'notice') {
    setMind(enemy, 'notice');
    emit(world, 'notice', enemy.body, enemy.body.id);
  } else if (!seesTarget && enemy.mind === 'notice') {
    if (suspicionOf(enemy) >= GUARD.curiousFrom) setMind(enemy, 'investigate');
    else if (enemy.contacts.length === 0) setMind(enemy, 'patrol');
  }
}

function thinkOfChase(world: World, enemy: Enemy, seesTarget: boolean): void {
  const { body, mind, mindTicks } = enemy;
  const isTooFar = distanceBetween(body, patrolOf(world, enemy)[0]) > rulesOf(world, enemy).leash;
  if (enemy.sight.seesTarget && !seesTarget) goHome(enemy, 'target dead');
  else if (isTooFar && enemy.provokedTicks === 0) goHome(enemy, 'too far from home');
  else if (mind === 'hunt' && suspicionOf(enemy) < 1) setMind(enemy, 'search');
  else if (mind === 'hunt' && seesTarget && mindTicks % CALL.everyTicks === 0)
    callOthers(world, enemy);
}

/** Changes the mind to suit what is seen. Runs every tick, in mid-action too. */
export function think(world: World, enemy: Enemy): void {
  const target = targetOf(world, enemy);
  const seesTarget = enemy.sight.seesTarget && target !== undefined && isAlive(target);
  enemy.mindTicks++;
  if (enemy.startledTicks > 0) enemy.startledTicks--;
  if (enemy.provokedTicks > 0) enemy.provokedTicks--;
  if (seesTarget) enemy.clue = { x: target.x, z: target.z };

  const isSure = enemy.contacts.some(({ id, awareness }) => id === target?.id && awareness === 1);
  if (seesTarget && isSure && enemy.mind !== 'hunt') beginHunt(world, enemy);
  else if (isAlerted(enemy)) thinkOfChase(world, enemy, seesTarget);
  else thinkCalmly(world, enemy, seesTarget);
}
