import type { EventType } from '../../protocol/player-view.js';
import type { Enemy } from '../state.js';
import type { World } from '../world.js';

/** How one sort of enemy fights. The rest of its life is the same for all. */
export interface Behaviour {
  windUpEvent: EventType;
  /** How many of its sort may be winding up at once. */
  mostAtOnce: number;
  /** Sets its velocity while it hunts a hero whom it sees. */
  closeIn(world: World, enemy: Enemy): void;
  /** Turns it during the part of a wind-up in which it still may. */
  aim(world: World, enemy: Enemy): void;
  /** The wind-up has ended with the hero in its range and on a clear line. */
  strike(world: World, enemy: Enemy): void;
}
