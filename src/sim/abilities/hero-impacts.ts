// What the hero's action does at its decisive tick, judged after movement.
import {
  CROSSBOW,
  FLASK,
  HERO,
  SWORD_ARC_COSINE,
  type Swing,
  UPGRADES,
} from '../../content/hero.js';
import { distanceBetween } from '../movement/body.js';
import { canBeHurt, emptyBlow, HIT_STOP_TICKS, hurt } from '../combat/damage.js';
import { dig } from '../combat/digging.js';
import { swingInHand } from './hero-control.js';
import { hasLine } from '../perception/perception.js';
import { loose } from '../combat/projectiles.js';
import type { Hero } from '../core/state.js';
import { isTargetable } from '../perception/targeting.js';
import { emit, foesOf, type World } from '../core/world.js';

const blow = emptyBlow();

function landSwing(world: World, hero: Hero, swing: Swing): void {
  const { body } = hero;
  const foes = foesOf(world, body);
  blow.damage = swing.damage * (hero.supplies.blade > 0 ? UPGRADES.blade : 1);
  blow.knockBack = swing.knockBack;
  blow.isHeavy = swing.action === 'smash';
  const isWhirl = blow.isHeavy && hero.supplies.blade > 0;
  emit(world, blow.isHeavy ? 'heavySwing' : 'swing', body, body.id);
  if (isWhirl) emit(world, 'whirl', body, body.id);
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index];
    const distance = distanceBetween(body, foe);
    if (distance > swing.reach + foe.radius || !isTargetable(foe, hero)) continue;
    blow.directionX = distance > 0 ? (foe.x - body.x) / distance : body.facingX;
    blow.directionZ = distance > 0 ? (foe.z - body.z) / distance : body.facingZ;
    const ahead = blow.directionX * body.facingX + blow.directionZ * body.facingZ;
    if (ahead < SWORD_ARC_COSINE && !isWhirl) continue;
    // The team's sight, or a foe that has shown itself above, gives the sword no line.
    if (!hasLine(world, body, foe) || !canBeHurt(world, foe, body)) continue;
    hurt(world, foe, body, blow);
    body.frozenTicks = HIT_STOP_TICKS;
  }
  if (dig(world, hero)) body.frozenTicks = HIT_STOP_TICKS;
}

export function resolveHeroAction(world: World, hero: Hero): void {
  const { body, supplies } = hero;
  if (body.frozenTicks > 0) return;
  const swing = swingInHand(hero);
  if (swing && body.actionTick === swing.impactTick) {
    landSwing(world, hero, swing);
  } else if (body.action === 'shoot' && body.actionTick === CROSSBOW.releaseTick) {
    supplies.bolts--;
    const damage = CROSSBOW.damage * (supplies.bow > 0 ? UPGRADES.bow : 1);
    loose(world, body, CROSSBOW.speed, CROSSBOW.range, damage);
    emit(world, 'shoot', body, body.id);
  } else if (body.action === 'drink' && body.actionTick === FLASK.healTick) {
    supplies.flasks--;
    body.health = Math.min(HERO.health, body.health + FLASK.heals);
    emit(world, 'drink', body, body.id);
  }
}
