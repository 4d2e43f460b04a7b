// What the hero's action does at its decisive tick, judged after movement.
import { CROSSBOW, FLASK, HERO, SWORD_ARC_COSINE, type Swing, UPGRADES } from '../content/hero.js';
import { emptyBlow, HIT_STOP_TICKS, hurtEnemy } from './damage.js';
import { dig } from './digging.js';
import { swingInHand } from './hero-control.js';
import { loose } from './projectiles.js';
import { isTargetable } from './targeting.js';
import { emit, type World } from './world.js';

const blow = emptyBlow();

function landSwing(world: World, swing: Swing): void {
  const { enemies, hero } = world.state;
  const { body } = hero;
  blow.damage = swing.damage * (hero.supplies.blade > 0 ? UPGRADES.blade : 1);
  blow.knockBack = swing.knockBack;
  blow.isHeavy = swing.action === 'smash';
  emit(world, blow.isHeavy ? 'heavySwing' : 'swing', body, body.id);
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (!isTargetable(enemy) || enemy.sight.distance > swing.reach + enemy.body.radius) continue;
    blow.directionX = -enemy.sight.towardX;
    blow.directionZ = -enemy.sight.towardZ;
    if (blow.directionX * body.facingX + blow.directionZ * body.facingZ < SWORD_ARC_COSINE)
      continue;
    hurtEnemy(world, enemy, blow);
    body.frozenTicks = HIT_STOP_TICKS;
  }
  if (dig(world)) body.frozenTicks = HIT_STOP_TICKS;
}

export function resolveHeroAction(world: World): void {
  const { hero } = world.state;
  const { body, supplies } = hero;
  const swing = swingInHand(hero);
  if (swing && body.actionTick === swing.impactTick) {
    landSwing(world, swing);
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
