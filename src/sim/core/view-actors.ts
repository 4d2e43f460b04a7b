// The part of `viewFor` that says who is there, and what they do.
import { FIGHTERS } from '../../content/fighters.js';
import { WARD } from '../../content/allies.js';
import { HERO } from '../../content/hero.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { NO_ACTOR, type ActorKind, type ActorView } from '../../protocol/player-view.js';
import type { Awareness, GameEvent, ProjectileView } from '../../protocol/player-view.js';
import { isGone } from '../movement/body.js';
import { isSeenBy, perceives } from '../perception/perception.js';
import type { Body, Hero, Mind, Projectile } from './state.js';
import type { Happening, World } from './world.js';

/** Who looks. */
export interface Looking {
  world: World;
  hero: Hero;
  seesAll: boolean;
}

const AWARENESS: Record<Mind, Awareness> = {
  patrol: 'unaware',
  return: 'unaware',
  notice: 'suspicious',
  search: 'suspicious',
  hunt: 'hunting',
};
/** World units that an arrow from above is drawn to sink for each that it flies. */
const SINK = 0.2;

const RULES = { hero: HERO, ward: WARD, ...FIGHTERS };

export function actorOf(body: Body, kind: ActorKind): ActorView {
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
  };
}

export function othersOf({ world, hero, seesAll }: Looking) {
  const allies: ActorView[] = [];
  const enemies: ActorView[] = [];
  const list = (body: Body, kind: ActorKind, details?: Partial<ActorView>) => {
    const isAlly = body.team === hero.body.team;
    // The companion lies where she fell until she gets up.
    if (body === hero.body || (isGone(body) && kind !== 'scout')) return;
    if (isAlly || seesAll || isSeenBy(body, hero))
      (isAlly ? allies : enemies).push(Object.assign(actorOf(body, kind), details));
  };
  for (const { body, wards } of world.state.heroes) {
    list(body, 'hero');
    for (const ward of wards) list(ward.body, 'ward');
  }
  for (const { body, kind, mind, move } of world.state.enemies)
    list(body, kind, { awareness: AWARENESS[mind], move });
  for (const { body, kind, isCaptive, sight } of world.state.soldiers) {
    if (isCaptive && !seesAll && !perceives(world, hero, body)) continue;
    const isHunting = sight.seesTarget && sight.targetId === hero.body.id;
    list(body, kind, isHunting ? { awareness: 'hunting' } : undefined);
  }
  return { allies, enemies };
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

export function eventsOf(looking: Looking): GameEvent[] {
  return looking.world.events
    .filter((event) => isPerceived(looking, event))
    .map(({ type, actorId, x, z }) => ({ type, actorId, x, z }));
}
