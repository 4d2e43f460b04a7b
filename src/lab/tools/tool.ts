import type { Point } from '../../world/level.js';
import type { Pin } from './pins.js';

/** A place on the ground under a pointer. */
export interface Aim extends Point {
  /** World units round it that the pointer may have meant. */
  reach: number;
}

/** While a tool is in hand, presses on the level go to it, and not to what they are on. */
export interface Tool {
  /** Whether the eye and the units can still be dragged. */
  readonly leavesUnits: boolean;
  /** `from` is where the press began, if it has become a drag. With no `at`, nothing is aimed at. */
  aim(at?: Aim, from?: Aim): void;
  /** A tap, or the end of a drag. */
  use(at: Aim, from?: Aim): void;
  /** Ends what was begun. Returns false if nothing was. */
  finish(): boolean;
  /** What the card says. */
  words(): { verdict: string; details: string };
  pins(): Pin[];
}
