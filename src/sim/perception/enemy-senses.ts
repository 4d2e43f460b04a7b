// What enemies see. The library's Senses does the looking; this says how far and how fast.
import type { Target, Watcher } from 'duskward/fog';
import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import { statOf } from '../../content/items.js';
import { GUARD, LANTERN } from '../../content/stealth.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { Body, Enemy } from '../core/state.js';
import { heroOf, leaderOf, patrolOf, rulesOf, soldierOf, type World } from '../core/world.js';
import { distanceBetween, isAlive, isGone } from '../movement/body.js';
import { isByFire, isLit } from './light.js';

export const isAlerted = ({ mind }: Enemy) => mind === 'hunt' || mind === 'search';

/** At the end of its leash it would turn round again with every step. */
const isTrudgingHome = (world: World, enemy: Enemy) =>
  enemy.returnReason === 'too far from home' &&
  distanceBetween(enemy.body, patrolOf(world, enemy)[0]) > rulesOf(world, enemy).leash / 2;

/** How far it sees a body that is lit, or one that is not. For the blind, how far it feels either. */
export function gazeOf(world: World, enemy: Enemy, isTargetLit: boolean): number {
  if (!isAlive(enemy.body) || isTrudgingHome(world, enemy)) return 0;
  const range = world.tuning.enemyVisionRadius;
  const { touch, seesInDark } = rulesOf(world, enemy);
  if (touch) return Math.min(range, enemy.mind === 'hunt' ? touch.hunting : touch.calm);
  if (isTargetLit || seesInDark) return range;
  const near = isAlerted(enemy) ? LANTERN.shutHuntedFrom : LANTERN.shutSeenFrom;
  // A level that has enemies has one hero.
  return Math.min(range, near * statOf(world.state.heroes[0].supplies, 'darkSeenFrom'));
}

/** What its times to notice are multiplied by. */
function slownessOf(world: World, enemy: Enemy): number {
  if (enemy.mind === 'hunt' || enemy.provokedTicks > 0) return 0;
  return DIFFICULTY_RULES[world.difficulty].notice * (isAlerted(enemy) ? GUARD.searchingShare : 1);
}

export function watcherOf(world: World, enemy: Enemy, areHeroesDark = false): Watcher {
  const { body, contacts } = enemy;
  const { touch, loseTicks } = rulesOf(world, enemy);
  const slowness = slownessOf(world, enemy) * (areHeroesDark && !touch ? GUARD.darkSlowness : 1);
  const secondsPerTick = slowness / TICKS_PER_SECOND;
  return {
    x: body.x,
    y: body.y + world.tuning.eyeHeight,
    z: body.z,
    contacts,
    facing: { x: body.facingX, z: body.facingZ },
    fieldOfView: enemy.mind === 'hunt' || touch ? 2 * Math.PI : GUARD.fieldOfView,
    range: gazeOf(world, enemy, true),
    darkRange: gazeOf(world, enemy, false),
    noticeSeconds: (touch ? GUARD.touchTicks : GUARD.noticeTicks) * secondsPerTick,
    farNoticeSeconds: (touch ? GUARD.touchTicks : GUARD.farNoticeTicks) * secondsPerTick,
    calmSeconds: GUARD.calmTicks / TICKS_PER_SECOND,
    memorySeconds: loseTicks / TICKS_PER_SECOND,
  };
}

/** A ward is a lamp. All else is lit by the hero's lantern, or by a fire. */
export function targetFor(world: World, body: Body): Target {
  const hero = heroOf(world, body);
  const isShining = hero ? isLit(world, hero) : body.role === 'ward' || isByFire(world, body);
  return { id: body.id, x: body.x, y: body.y, z: body.z, light: Number(isShining) };
}

/** A fallen hero lies there to be seen. A follower keeps out of sight until there is a fight. */
function canBeSeen(world: World, body: Body): boolean {
  const hero = heroOf(world, body);
  if (hero) return hero.wakingTicks === 0;
  const soldier = soldierOf(world, body);
  if (isGone(body) || soldier?.isCaptive) return false;
  if (!soldier || leaderOf(world, soldier).isSquadSent) return true;
  return world.state.enemies.some((enemy) => enemy.mind === 'hunt' && isAlive(enemy.body));
}

export const enemySees = (world: World, enemy: Enemy, other: Body) =>
  isAlive(enemy.body) &&
  canBeSeen(world, other) &&
  world.senses.sees(watcherOf(world, enemy), targetFor(world, other));

/** Brings every enemy's contacts up to date, after `seconds` more of looking. */
export function refreshContacts(world: World, seconds: number): void {
  const living = world.state.enemies.filter(({ body }) => isAlive(body));
  if (living.length === 0) return;
  const foes = world.sides[1 - living[0].body.team].filter((body) => canBeSeen(world, body));
  const areHeroesDark = world.state.heroes.every((hero) => !isLit(world, hero));
  world.senses.update(
    living.map((enemy) => watcherOf(world, enemy, areHeroesDark)),
    foes.map((body) => targetFor(world, body)),
    seconds,
  );
}

/** 0 to 1: how near it is to noticing anyone. */
export const suspicionOf = ({ contacts }: Enemy) =>
  Math.max(0, ...contacts.map(({ awareness }) => awareness));
