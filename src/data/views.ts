import type { TargetReport } from '../protocol/inspection.js';
import { NO_ACTOR, type EventType, type PlayerView } from '../protocol/player-view.js';

export const findById = <Item extends { id: number }>(items: Item[], id: number) =>
  items.find((each) => each.id === id);

export const hasEvent = ({ events }: PlayerView, type: EventType) =>
  events.some((event) => event.type === type);

export const livingEnemies = ({ enemies }: PlayerView) =>
  enemies.filter(({ health }) => health > 0);

export const isHunted = (view: PlayerView) =>
  livingEnemies(view).some(({ awareness }) => awareness === 'hunting');

export const NO_TARGET: TargetReport = {
  id: NO_ACTOR,
  visible: false,
  seesPlayer: false,
  lineOfSight: false,
  distance: 0,
  returnReason: '',
};
