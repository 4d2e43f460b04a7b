import { noSupplies } from '../content/items.js';
import type { Inspection } from '../protocol/inspection.js';
import {
  NO_ACTOR,
  NO_FIXTURE,
  type ActorView,
  type EventType,
  type GameEvent,
  type PlayerView,
  type ProjectileView,
} from '../protocol/player-view.js';
import { noSmoke } from '../world/smoke.js';
import { reusedList } from './reused-list.js';

export function emptyActorView(): ActorView {
  return {
    id: NO_ACTOR,
    kind: 'hero',
    x: 0,
    y: 0,
    z: 0,
    facingX: 0,
    facingZ: 1,
    health: 0,
    maxHealth: 0,
    action: 'none',
    progress: 0,
    awareness: 'unaware',
    move: 0,
  };
}

export function emptyProjectileView(): ProjectileView {
  return { isHostile: false, x: 0, y: 0, z: 0, velocityX: 0, velocityZ: 0 };
}

export function emptyEvent(): GameEvent {
  return { type: 'swing', actorId: NO_ACTOR, x: 0, z: 0 };
}

export function emptyPlayerView(): PlayerView {
  return {
    tick: 0,
    outcome: 'playing',
    team: 0,
    hero: emptyActorView(),
    supplies: noSupplies(),
    spareWards: 0,
    allies: reusedList(),
    squad: { size: 0, standing: 0, isSent: false, x: 0, z: 0 },
    match: { ticksLeft: 0, ownScore: 0, rivalScore: 0, respawnTicks: 0, towers: [] },
    teamCells: undefined,
    enemies: reusedList(),
    projectiles: reusedList(),
    events: reusedList(),
    smokes: noSmoke(),
    lockedId: NO_ACTOR,
    pointedId: NO_ACTOR,
    standing: [],
    used: [],
    fixtureInReach: NO_FIXTURE,
    objective: 0,
    kills: 0,
  };
}

export function hasEvent({ events }: PlayerView, type: EventType): boolean {
  for (let index = 0; index < events.count; index++) {
    if (events.items[index].type === type) return true;
  }
  return false;
}

/** Field by field: Object.assign would box every number. */
export function copyActor(from: ActorView, to: ActorView): void {
  to.id = from.id;
  to.kind = from.kind;
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
  to.facingX = from.facingX;
  to.facingZ = from.facingZ;
  to.health = from.health;
  to.maxHealth = from.maxHealth;
  to.action = from.action;
  to.progress = from.progress;
  to.awareness = from.awareness;
  to.move = from.move;
}

export function emptyInspection(): Inspection {
  return {
    view: emptyPlayerView(),
    target: {
      id: NO_ACTOR,
      visible: false,
      seesPlayer: false,
      lineOfSight: false,
      distance: 0,
      returnReason: '',
    },
  };
}
