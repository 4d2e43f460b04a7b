import type { Enemy } from '../../core/state.js';
import type { World } from '../../core/world.js';

/** What a kind of enemy adds to the common life of them all. */
export interface Tactics {
  /** Every tick, in mid-action and after its death too. */
  direct?(world: World, enemy: Enemy): void;
  /** Moves it while it hunts, instead of the straight pursuit. */
  hunt?(world: World, enemy: Enemy): void;
  afterStrike?(world: World, enemy: Enemy): void;
}
