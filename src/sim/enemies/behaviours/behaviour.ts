import type { EventType } from '../../../protocol/player-view.js';
import type { Enemy, Fighter } from '../../core/state.js';
import type { World } from '../../core/world.js';

/** How one sort of fighter fights. The rest of its life is the same for all. */
export interface Behaviour {
  windUpEvent: EventType;
  /** How many enemies of its sort may be winding up at once. */
  mostAtOnce: number;
  /** It goes through with a wind-up even if the line to its target is broken. */
  strikesBlind?: boolean;
  /** Sets an enemy's velocity while it hunts a target that it sees. */
  closeIn(world: World, enemy: Enemy): void;
  /** Turns it during the part of a wind-up in which it still may. */
  aim(world: World, fighter: Fighter): void;
  /** The wind-up has ended with the target in its range and on a clear line. */
  strike(world: World, fighter: Fighter): void;
  /** Each tick of a strike that lasts, before movement. */
  duringStrike?(world: World, enemy: Enemy): void;
}
