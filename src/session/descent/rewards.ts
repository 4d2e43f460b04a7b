// What a floor of the Descent pays, and for what. No way of playing earns all three with ease.
import type { Supplies } from '../../content/items.js';
import { namesOf } from '../../content/tables.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { distanceBetween } from '../../sim/movement/body.js';
import type { Point, Scenery } from '../../world/level.js';

export type Pay = Partial<Supplies> & { health?: number };

export const REWARDS = {
  /** Reach the stairs within par. */
  swift: { health: 15, bolts: 3 },
  /** Raise no alarm. */
  unseen: { health: 40, smoke: 1 },
  /** See most of the ground, or fell most of the guards. */
  thorough: { ore: 2, bolts: 2 },
} satisfies Record<string, Pay>;

/** Par, in seconds. `perUnit` is for the straight lines from the start through each goal. */
const PAR = { base: 20, perUnit: 0.5, roundedTo: 5 };
/** The shares of the ground and of the guards. Either is enough. */
export const THOROUGH = { explored: 0.8, felled: 0.75 };

export type Deed = keyof typeof REWARDS;
export const DEEDS = namesOf(REWARDS);

export function parTicksOf({ start, objectives }: Scenery): number {
  let seconds = PAR.base;
  let last: Point = start;
  for (const goal of objectives) {
    seconds += PAR.perUnit * distanceBetween(last, goal);
    last = goal;
  }
  return Math.ceil(seconds / PAR.roundedTo) * PAR.roundedTo * TICKS_PER_SECOND;
}

/** How a floor has gone so far. */
export interface FloorTally {
  ticks: number;
  parTicks: number;
  alarms: number;
  kills: number;
  guards: number;
  /** 0 to 1, of the ground that can be walked on. */
  explored: number;
}

/** The deeds that would be paid if the floor ended now. */
export function deedsOf({ ticks, parTicks, alarms, kills, guards, explored }: FloorTally): Deed[] {
  const isDone = {
    swift: ticks <= parTicks,
    unseen: alarms === 0,
    thorough: explored >= THOROUGH.explored || kills >= THOROUGH.felled * guards,
  };
  return DEEDS.filter((deed) => isDone[deed]);
}
