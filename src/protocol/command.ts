import { BUTTON_NAMES } from '../content/controls.js';
import { tableOf } from '../content/tables.js';

/** Bits of `Command.pressed`. */
export const Button = tableOf(BUTTON_NAMES, (_, index) => 1 << index);
export const EVERY_BUTTON = (1 << BUTTON_NAMES.length) - 1;

/** All that a player can tell the simulation in one tick. */
export interface Command {
  /** Where to run. A length above 1 is taken as 1. */
  moveX: number;
  moveZ: number;
  /** From the hero to the pointer, in world units. (0, 0) is no aim. */
  aimX: number;
  aimZ: number;
  /** Whether strikes turn toward a perceived enemy. */
  assist: boolean;
  /** Buttons that went down since the last tick. */
  pressed: number;
}

export const TICKS_PER_SECOND = 60;

export function neutralCommand(): Command {
  return { moveX: 0, moveZ: 0, aimX: 0, aimZ: 0, assist: false, pressed: 0 };
}
