// The part of `viewFor` that writes who is there, and what they do.
import { FIGHTERS } from '../../content/fighters.js';
import { WARD } from '../../content/allies.js';
import { HERO } from '../../content/hero.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import {
  NO_ACTOR,
  type ActorKind,
  type ActorView,
  type Awareness,
  type PlayerView,
} from '../../protocol/player-view.js';
import { emptyActorView, emptyEvent, emptyProjectileView } from '../../data/views.js';
import { nextItem } from '../../data/reused-list.js';
import { isGone } from '../movement/body.js';
import { isSeenBy, perceives } from '../perception/perception.js';
import type { Body, Hero, Mind } from './state.js';
import type { Happening, World } from './world.js';

/** Who looks, and what they are told. */
export interface Looking {
  world: World;
  hero: Hero;
  out: PlayerView;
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

function writeBody(body: Body, kind: ActorKind, out: ActorView): ActorView {
  out.id = body.id;
  out.kind = kind;
  out.x = body.x;
  out.y = body.y;
  out.z = body.z;
  out.facingX = body.facingX;
  out.facingZ = body.facingZ;
  out.health = body.health;
  if (kind === 'hero' || kind === 'ward')
    out.maxHealth = kind === 'hero' ? HERO.health : WARD.health;
  else out.maxHealth = FIGHTERS[kind].health;
  out.action = body.action;
  out.progress = body.actionTicks > 0 ? body.actionTick / body.actionTicks : 0;
  out.awareness = 'unaware';
  out.move = 0;
  return out;
}

function list({ hero, out, seesAll }: Looking, body: Body, kind: ActorKind): ActorView | undefined {
  const isAlly = body.team === hero.body.team;
  // The companion lies where she fell until she gets up.
  if (isGone(body) && kind !== 'scout') return undefined;
  if (!isAlly && !seesAll && !isSeenBy(body, hero)) return undefined;
  return writeBody(body, kind, nextItem(isAlly ? out.allies : out.enemies, emptyActorView));
}

export function writeActors(looking: Looking): void {
  const { world, hero, out, seesAll } = looking;
  const { heroes, enemies, soldiers } = world.state;
  writeBody(hero.body, 'hero', out.hero);
  out.allies.count = out.enemies.count = 0;
  for (let seat = 0; seat < heroes.length; seat++) {
    const { body, wards } = heroes[seat];
    if (body !== hero.body) list(looking, body, 'hero');
    for (let slot = 0; slot < wards.length; slot++) list(looking, wards[slot].body, 'ward');
  }
  for (let index = 0; index < enemies.length; index++) {
    const { body, kind, mind, move } = enemies[index];
    const actor = list(looking, body, kind);
    if (!actor) continue;
    actor.awareness = AWARENESS[mind];
    actor.move = move;
  }
  for (let index = 0; index < soldiers.length; index++) {
    const { body, kind, isCaptive, sight } = soldiers[index];
    if (isCaptive && !seesAll && !perceives(world, hero, body)) continue;
    const actor = list(looking, body, kind);
    if (actor && sight.seesTarget && sight.targetId === hero.body.id) actor.awareness = 'hunting';
  }
}

export function writeProjectiles({ world, hero, out, seesAll }: Looking): void {
  const { projectiles, tick } = world.state;
  out.projectiles.count = 0;
  for (let index = 0; index < projectiles.length; index++) {
    const projectile = projectiles[index];
    if (projectile.ticksLeft === 0 || !(seesAll || perceives(world, hero, projectile))) continue;
    const shown = nextItem(out.projectiles, emptyProjectileView);
    const flown = ((tick - projectile.loosedTick) * projectile.speed) / TICKS_PER_SECOND;
    const lowest =
      world.terrain.ground.heightAt(projectile.x, projectile.z) + world.tuning.eyeHeight;
    shown.isHostile = world.bodies.get(projectile.ownerId)?.team !== hero.body.team;
    shown.x = projectile.x;
    shown.y = Math.max(projectile.y - flown * SINK, Math.min(lowest, projectile.y));
    shown.z = projectile.z;
    shown.velocityX = projectile.directionX * projectile.speed;
    shown.velocityZ = projectile.directionZ * projectile.speed;
  }
}

function isPerceived({ world, hero, seesAll }: Looking, event: Happening): boolean {
  if (event.onlyFor !== NO_ACTOR) return event.onlyFor === hero.body.id;
  const actor = world.bodies.get(event.actorId);
  if (seesAll || actor?.team === hero.body.team) return true;
  return actor ? isSeenBy(actor, hero) : perceives(world, hero, event);
}

export function writeEvents(looking: Looking): void {
  const { world, out } = looking;
  out.events.count = 0;
  for (let index = 0; index < world.events.count; index++) {
    const event = world.events.items[index];
    if (!isPerceived(looking, event)) continue;
    const shown = nextItem(out.events, emptyEvent);
    shown.type = event.type;
    shown.actorId = event.actorId;
    shown.x = event.x;
    shown.z = event.z;
  }
}
