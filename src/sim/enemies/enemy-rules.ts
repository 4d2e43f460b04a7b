// What a file in kinds/ defines. Distances are in world units, speeds in units a second, and times in
// ticks of 1/60 s.
import type { BehaviourName, FighterRules } from '../../content/combat.js';
import type { Enemy } from '../core/state.js';
import type { World } from '../core/world.js';

/** `Behaviour` lists the behaviours of its attacks. Its looks must give clips and a sound for each. */
export interface EnemyRules<
  Behaviour extends BehaviourName = BehaviourName,
> extends FighterRules<Behaviour> {
  walkSpeed: number;
  /** It gives up a hunt at this distance from its post. */
  leash: number;
  /** After this long without seeing its target, a hunt becomes a search. */
  loseTicks: number;
  /** No blow staggers it or shoves it far, and an ambush only doubles the harm. */
  isStout?: boolean;
  /** It sees an unlit hero from its full range. */
  seesInDark?: boolean;
  /**
   * It is blind, and light means nothing to it. It finds a body this near, on any side, and runs to
   * every noise that it hears.
   */
  touch?: { calm: number; hunting: number };
  /** Multiplies how far every noise carries to it. */
  hearing?: number;
  /** While it lives, it lights the ground this far round it, as a brazier does. */
  lampRadius?: number;
  /** It does not call others while it hunts. */
  huntsInSilence?: boolean;
  /** A smoke pot cannot daze it. */
  resistsSmoke?: boolean;
  /** It does not heal at its post, and it keeps its health and its phase through a retry. */
  keepsWounds?: boolean;
  /** The HUD shows its health, and the music is at its tensest. It needs a stage built for it, so the lab does not offer it. */
  isBoss?: boolean;
  tactics?: Tactics;
}

/** Code of its own. It may keep what it likes in the enemy's `phase`, `phaseTicks`, `strikes` and `cover`. */
export interface Tactics {
  /** Runs on every tick, also during an action and after its death. */
  everyTick?(world: World, enemy: Enemy): void;
  /** Runs when it has found a target. */
  beginHunt?(world: World, enemy: Enemy): void;
  /** Moves it while it hunts, in place of `pursue`. */
  hunt?(world: World, enemy: Enemy): void;
  /** Runs when a wind-up has ended. */
  afterStrike?(world: World, enemy: Enemy): void;
  /** The health below which no blow can take it just now. */
  leastHealth?(world: World, enemy: Enemy): number;
}
