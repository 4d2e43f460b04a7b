// The part of `viewFor` that says who is there, and what they do.
import { FIGHTERS } from '../../content/fighters.js';
import { WARD } from '../../content/allies.js';
import { HERO } from '../../content/hero.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { NO_ACTOR, type ActorKind, type ActorView } from '../../protocol/player-view.js';
import type { Awareness, GameEvent, ProjectileView } from '../../protocol/player-view.js';
import type { Point } from '../../world/level.js';
import { isAlive, isGone } from '../movement/body.js';
import { gazeOf, suspicionOf } from '../perception/enemy-senses.js';
import { hears, roughly, stepNoiseOf } from '../perception/hearing.js';
import { isLit } from '../perception/light.js';
import { isSeenBy, perceives, seesLightAt } from '../perception/perception.js';
import type { Body, Enemy, Hero, Mind, Projectile, Soldier } from './state.js';
import { type Happening, rulesOf, type World } from './world.js';

/** Who looks. */
export interface Looking {
  world: World;
  hero: Hero;
  seesAll: boolean;
}

const AWARENESS: Record<Mind, Awareness> = {
  patrol: 'unaware',
  return: 'unaware',
  relight: 'unaware',
  notice: 'suspicious',
  investigate: 'suspicious',
  search: 'suspicious',
  hunt: 'hunting',
};
/** World units that an arrow from above is drawn to sink for each that it flies. */
const SINK = 0.2;

const RULES = { hero: HERO, ward: WARD, ...FIGHTERS };

function actorOf(body: Body, kind: ActorKind): ActorView {
  const { id, x, y, z, facingX, facingZ, health, action } = body;
  return {
    id,
    kind,
    x,
    y,
    z,
    facingX,
    facingZ,
    health,
    maxHealth: RULES[kind].health,
    action,
    progress: body.actionTicks > 0 ? body.actionTick / body.actionTicks : 0,
    awareness: 'unaware',
    move: 0,
    lanternOpen: false,
    gaze: 0,
    earshot: 0,
    suspicion: 0,
  };
}

export function heroViewOf({ body, isLanternShut }: Hero): ActorView {
  const actor = actorOf(body, 'hero');
  actor.lanternOpen = !isLanternShut;
  return actor;
}

function enemyViewOf({ world, hero }: Looking, enemy: Enemy): ActorView {
  const { body, kind, mind, move } = enemy;
  const { touch, hearing = 1 } = rulesOf(world, enemy);
  const isWatching = mind !== 'hunt' && isAlive(body);
  return Object.assign(actorOf(body, kind), {
    awareness: AWARENESS[mind],
    move,
    gaze: isWatching && !touch ? gazeOf(world, enemy, isLit(world, hero)) : 0,
    earshot: isWatching && touch ? stepNoiseOf(hero, 'running') * hearing : 0,
    suspicion: isWatching ? suspicionOf(enemy) : 0,
  });
}

function soldierViewOf({ hero }: Looking, { body, kind, sight }: Soldier): ActorView {
  const actor = actorOf(body, kind);
  if (sight.seesTarget && sight.targetId === hero.body.id) actor.awareness = 'hunting';
  return actor;
}

export function othersOf(looking: Looking) {
  const { world, hero, seesAll } = looking;
  const allies: ActorView[] = [];
  const enemies: ActorView[] = [];
  /** The list that it belongs in, if it is in view. The companion lies where she fell until she gets up. */
  const listFor = (body: Body, staysWhenGone = false) => {
    if (body === hero.body || (isGone(body) && !staysWhenGone)) return undefined;
    if (body.team === hero.body.team) return allies;
    return seesAll || isSeenBy(body, hero) ? enemies : undefined;
  };
  for (const other of world.state.heroes) {
    listFor(other.body)?.push(heroViewOf(other));
    for (const { body } of other.wards) listFor(body)?.push(actorOf(body, 'ward'));
  }
  for (const enemy of world.state.enemies) listFor(enemy.body)?.push(enemyViewOf(looking, enemy));
  for (const soldier of world.state.soldiers) {
    if (soldier.isCaptive && !seesAll && !perceives(world, hero, soldier.body)) continue;
    listFor(soldier.body, soldier.kind === 'scout')?.push(soldierViewOf(looking, soldier));
  }
  return { allies, enemies };
}

export function remainsOf({ world, hero, seesAll }: Looking): Point[] {
  return world.state.enemies
    .filter(({ body }) => isGone(body) && (seesAll || perceives(world, hero, body)))
    .map(({ body: { x, z } }) => ({ x, z }));
}

function projectileOf({ world, hero }: Looking, projectile: Projectile): ProjectileView {
  const { x, y, z, speed, loosedTick } = projectile;
  const flown = ((world.state.tick - loosedTick) * speed) / TICKS_PER_SECOND;
  const lowest = world.terrain.ground.heightAt(x, z) + world.tuning.eyeHeight;
  return {
    isHostile: world.bodies.get(projectile.ownerId)?.team !== hero.body.team,
    x,
    y: Math.max(y - flown * SINK, Math.min(lowest, y)),
    z,
    velocityX: projectile.directionX * speed,
    velocityZ: projectile.directionZ * speed,
  };
}

export function projectilesOf(looking: Looking): ProjectileView[] {
  const { world, hero, seesAll } = looking;
  return world.state.projectiles
    .filter((each) => each.ticksLeft > 0 && (seesAll || perceives(world, hero, each)))
    .map((each) => projectileOf(looking, each));
}

function isPerceived({ world, hero, seesAll }: Looking, event: Happening): boolean {
  if (event.onlyFor !== NO_ACTOR) return event.onlyFor === hero.body.id;
  const actor = world.bodies.get(event.actorId);
  if (seesAll || actor?.team === hero.body.team) return true;
  return actor ? isSeenBy(actor, hero) : perceives(world, hero, event);
}

/** Of a noise that another makes, a player learns the place, and not who made it. */
function noiseOf({ world, hero }: Looking, noise: Happening): GameEvent[] {
  const { type, actorId, x, z, reach } = noise;
  // A bolt strikes a spark, which shows in the dark too.
  const isOwn = actorId === hero.body.id;
  if (isOwn && (seesLightAt(world, hero, noise) || perceives(world, hero, noise)))
    return [{ type, actorId, x, z, reach }];
  if (!hears(world, hero.body, noise)) return [];
  const place = perceives(world, hero, noise) ? { x, z } : roughly(noise);
  return [{ type, actorId: NO_ACTOR, ...place, reach }];
}

/** Appends them to `events`. */
export function eventsOf(looking: Looking, events: GameEvent[] = []): GameEvent[] {
  for (const event of looking.world.events) {
    const { type, actorId, x, z, reach } = event;
    if (type === 'noise') events.push(...noiseOf(looking, event));
    else if (isPerceived(looking, event)) events.push({ type, actorId, x, z, reach });
  }
  return events;
}
