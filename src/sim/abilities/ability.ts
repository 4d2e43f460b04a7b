import type { ButtonName } from '../../content/controls.js';
import type { Command } from '../../protocol/command.js';
import type { Point } from '../../world/level.js';
import type { Hero } from '../core/state.js';
import type { World } from '../core/world.js';

/** One hero's tick: what the player asked for, and all that it acts on. */
export interface Turn {
  world: World;
  hero: Hero;
  command: Command;
  /** The way that the player pushes. It is no longer than 1. */
  move: Point;
}

/** Units a second: along the hero's facing, and along the way that the player pushes. */
export interface Pace {
  forward: number;
  running: number;
}

/**
 * What a button makes the hero do. All but `canBegin` and `begin` are called only while the hero is
 * in one of the actions that the button's row lists. Online, a client also runs `begin` and `steer`
 * to predict its hero, so those two change nothing but the hero's own motion and action.
 */
export interface Ability {
  /** If not, the player hears that there is nothing to use. */
  canBegin?(hero: Hero): boolean;
  begin(turn: Turn): void;
  /** Whether this button may cut the action short now. Without it, none may. */
  yieldsTo?(hero: Hero, button: ButtonName): boolean;
  /** Turns the hero, and says how fast it moves. Without a pace, the hero stands still. */
  steer?(turn: Turn): Pace | undefined;
  /** Runs after movement and before perception. It is the place for whatever changes sight. */
  changeWorld?(world: World, hero: Hero): void;
  /** Runs after perception. It is the place for blows, which need a target in sight. */
  resolve?(world: World, hero: Hero): void;
}
