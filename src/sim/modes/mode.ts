import type { Supplies } from '../../content/items.js';
import type { Point } from '../../world/level.js';
import type { Body, Hero } from '../core/state.js';
import type { World } from '../core/world.js';

/** The rules that differ between ways to play. A level names its mode in `scenery.mode`. */
export interface Mode {
  startsWith: Partial<Supplies>;
  /** For each team that has heroes, the way that they face at the start. */
  startFacings: Point[];
  /** A player's view holds the clock, the score and the towers. */
  keepsScore: boolean;
  /** Braziers can be put out. */
  firesGoOut: boolean;
  /** A fallen soldier comes back where it began, and not where it fell. */
  soldiersReturnHome: boolean;
  /** The range of the widest team sight, in world units. It sets the size of the sight cache. */
  longestTeamSight: number;
  /** What a blow on a hero, a soldier or a ward is multiplied by. */
  advantage?(attacker: Body, victim: Body): number;
  /** Runs for each hero after movement, and before perception. */
  tendHero?(world: World, hero: Hero): void;
  /** Runs last in each tick. It decides whether play is over. */
  endTick(world: World): void;
}
