import { ENEMIES } from '../content/enemies.js';
import { AMBUSH, DODGE, HERO, UPGRADES } from '../content/hero.js';
import { beginAction, isAlive } from './body.js';
import { provoke } from './enemy-mind.js';
import { isAlerted } from './perception.js';
import type { Body, Enemy } from './state.js';
import { emit, type World } from './world.js';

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
const ENEMY_STAGGER_TICKS = 20;
const ENEMY_DEATH_TICKS = 110;

function land(body: Body, blow: Blow, multiplier: number): void {
  body.health = Math.max(0, body.health - Math.round(blow.damage * multiplier));
  body.pushX = blow.directionX * blow.knockBack;
  body.pushZ = blow.directionZ * blow.knockBack;
  body.velocityX = 0;
  body.velocityZ = 0;
  body.frozenTicks = HIT_STOP_TICKS;
}

export function hurtEnemy(world: World, enemy: Enemy, blow: Blow): void {
  const { body } = enemy;
  let multiplier = enemy.startledTicks > 0 ? AMBUSH.startled : 1;
  if (!isAlerted(enemy)) multiplier = AMBUSH.unaware;
  land(body, blow, multiplier);
  emit(world, multiplier > 1 ? 'ambush' : 'hit', body, body.id);

  if (body.health === 0) {
    beginAction(body, 'dead', ENEMY_DEATH_TICKS);
    world.state.kills++;
    emit(world, 'kill', body, body.id);
    return;
  }
  const ticksLeft = body.actionTicks - body.actionTick;
  const isCommitted = body.action === 'windUp' && ticksLeft <= ENEMIES[enemy.kind].committedTicks;
  if (blow.isHeavy || !isCommitted) beginAction(body, 'stagger', ENEMY_STAGGER_TICKS);
  provoke(enemy, blow);
}

export function heroCanBeHurt(world: World): boolean {
  const { body, graceTicks } = world.state.hero;
  const isDodging = body.action === 'dodge' && body.actionTick <= DODGE.safeTicks;
  return isAlive(body) && graceTicks === 0 && !isDodging;
}

export function hurtHero(world: World, blow: Blow): void {
  if (!heroCanBeHurt(world)) return;
  const { hero } = world.state;
  const { body } = hero;
  land(body, blow, hero.supplies.mail > 0 ? UPGRADES.mail : 1);
  hero.graceTicks = HERO.graceTicks;
  hero.comboTicks = 0;
  if (body.health > 0) beginAction(body, 'stagger', HERO.staggerTicks);
  else beginAction(body, 'dead', HERO.deathTicks);
  emit(world, body.health > 0 ? 'hurt' : 'fall', body, body.id);
}
