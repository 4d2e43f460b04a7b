// The only door out of the simulation.
import { ENEMIES } from '../content/enemies.js';
import { HERO } from '../content/hero.js';
import type { Inspection, TargetReport } from '../protocol/inspection.js';
import {
  type ActorView,
  type Awareness,
  emptyActorView,
  emptyEvent,
  type GameEvent,
  HERO_ID,
  NO_ACTOR,
  type PlayerView,
  type ProjectileView,
} from '../protocol/player-view.js';
import { nextItem } from '../protocol/reused-list.js';
import { SUPPLY_NAMES } from '../protocol/supplies.js';
import { isAlive } from './body.js';
import { fixtureInReach } from './fixtures.js';
import { heroPerceives } from './perception.js';
import type { Body, Mind } from './state.js';
import { isTargetable } from './targeting.js';
import { enemyById, type World } from './world.js';

const AWARENESS: Record<Mind, Awareness> = {
  patrol: 'unaware',
  return: 'unaware',
  notice: 'suspicious',
  search: 'suspicious',
  hunt: 'hunting',
};

function emptyProjectileView(): ProjectileView {
  return { isHostile: false, x: 0, y: 0, z: 0, velocityX: 0, velocityZ: 0 };
}

function writeBody(body: Body, out: ActorView): void {
  out.id = body.id;
  out.x = body.x;
  out.z = body.z;
  out.facingX = body.facingX;
  out.facingZ = body.facingZ;
  out.health = body.health;
  out.action = body.action;
  out.progress = body.actionTicks > 0 ? body.actionTick / body.actionTicks : 0;
}

function writeEnemies(world: World, out: PlayerView, seesAll: boolean): void {
  const { enemies } = world.state;
  out.enemies.count = 0;
  for (let index = 0; index < enemies.length; index++) {
    const { body, sight, kind, mind } = enemies[index];
    const hasCrumbled = !isAlive(body) && body.actionTick === body.actionTicks;
    if (hasCrumbled || !(seesAll || sight.seenByHero)) continue;
    const actor = nextItem(out.enemies, emptyActorView);
    writeBody(body, actor);
    actor.kind = kind;
    actor.maxHealth = ENEMIES[kind].health;
    actor.awareness = AWARENESS[mind];
  }
}

function writeProjectiles(world: World, out: PlayerView, seesAll: boolean): void {
  const { projectiles } = world.state;
  out.projectiles.count = 0;
  for (let index = 0; index < projectiles.length; index++) {
    const projectile = projectiles[index];
    if (projectile.ticksLeft === 0 || !(seesAll || heroPerceives(world, projectile))) continue;
    const shown = nextItem(out.projectiles, emptyProjectileView);
    shown.isHostile = projectile.ownerId !== HERO_ID;
    shown.x = projectile.x;
    shown.y = world.tuning.eyeHeight;
    shown.z = projectile.z;
    shown.velocityX = projectile.directionX * projectile.speed;
    shown.velocityZ = projectile.directionZ * projectile.speed;
  }
}

function isPerceived(world: World, event: GameEvent): boolean {
  if (event.actorId === NO_ACTOR) return heroPerceives(world, event);
  return enemyById(world, event.actorId)?.sight.seenByHero ?? event.actorId === HERO_ID;
}

function writeEvents(world: World, out: PlayerView, seesAll: boolean): void {
  out.events.count = 0;
  for (let index = 0; index < world.events.count; index++) {
    const event = world.events.items[index];
    if (!seesAll && !isPerceived(world, event)) continue;
    const shown = nextItem(out.events, emptyEvent);
    shown.type = event.type;
    shown.actorId = event.actorId;
    shown.x = event.x;
    shown.z = event.z;
  }
}

function copyFlags(from: boolean[], to: boolean[]): void {
  for (let index = 0; index < from.length; index++) to[index] = from[index];
}

function writeView(world: World, out: PlayerView, seesAll: boolean): PlayerView {
  const { state } = world;
  const { hero } = state;
  out.tick = state.tick;
  out.outcome = state.outcome;
  writeBody(hero.body, out.hero);
  out.hero.maxHealth = HERO.health;
  for (let index = 0; index < SUPPLY_NAMES.length; index++) {
    out.supplies[SUPPLY_NAMES[index]] = hero.supplies[SUPPLY_NAMES[index]];
  }
  for (let index = 0; index < state.smokes.length; index++) {
    out.smokes[index].x = state.smokes[index].x;
    out.smokes[index].z = state.smokes[index].z;
    out.smokes[index].ticksLeft = state.smokes[index].ticksLeft;
  }
  out.lockedId = hero.lockedId;
  out.pointedId = hero.pointedId;
  out.fixtureInReach = fixtureInReach(world);
  out.objective = state.objective;
  out.kills = state.outcome === 'won' ? state.kills : 0;
  copyFlags(seesAll ? state.standing : state.standingAsSeen, out.standing);
  copyFlags(state.used, out.used);
  writeEnemies(world, out, seesAll);
  writeProjectiles(world, out, seesAll);
  writeEvents(world, out, seesAll);
  return out;
}

/** Overwrites `out` with what the player perceives, and nothing else. */
export function viewFor(world: World, out: PlayerView): PlayerView {
  return writeView(world, out, false);
}

export function inspectTarget(world: World, target: TargetReport): TargetReport {
  const enemy = enemyById(world, world.state.hero.lastLockedId);
  target.id = enemy?.body.id ?? NO_ACTOR;
  target.seesPlayer = enemy?.sight.seesHero ?? false;
  target.lineOfSight = enemy?.sight.lineIsClear ?? false;
  target.distance = enemy ? enemy.sight.distance : 0;
  target.returnReason = enemy?.returnReason ?? '';
  target.visible = isTargetable(enemy);
  return target;
}

export function inspect(world: World, out: Inspection): Inspection {
  writeView(world, out.view, true);
  inspectTarget(world, out.target);
  return out;
}
