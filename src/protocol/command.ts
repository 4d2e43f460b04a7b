/** Bits of `Command.pressed`. */
export const Button = {
  attack: 1,
  shoot: 2,
  dodge: 4,
  lock: 8,
  cycle: 16,
  interact: 32,
  flask: 64,
  smoke: 128,
  ward: 256,
  /** Sends the squad to the place aimed at. */
  send: 512,
  recall: 1024,
} as const;

export type ButtonName = keyof typeof Button;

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
