import type { Inspection } from '../protocol/inspection.js';
import { NO_ACTOR, type EventType, type PlayerView } from '../protocol/player-view.js';
import { ACTOR, EVENT, PLAYER_VIEW, PROJECTILE } from '../protocol/view-fields.js';

export const { create: emptyActorView, copy: copyActor } = ACTOR;
export const emptyProjectileView = PROJECTILE.create;
export const emptyEvent = EVENT.create;
export const emptyPlayerView = PLAYER_VIEW.create;

export function hasEvent({ events }: PlayerView, type: EventType): boolean {
  for (let index = 0; index < events.count; index++) {
    if (events.items[index].type === type) return true;
  }
  return false;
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
