// The parts that cues are made from.
import type { Voice } from '../../audio/recipes.js';
import { PALETTE } from '../palette.js';
import type { Burst } from './particles.js';

/** What the player hears and sees of an event. */
export interface Cue {
  /** An empty list makes it silent. */
  sound: Voice[];
  burst?: Burst;
  /** From 0 to 1. */
  shake?: number;
}

export const SPARKS: Burst = {
  count: 10,
  color: PALETTE.flame,
  height: 1.2,
  speed: 9,
  rise: 5,
  gravity: 18,
  size: 0.12,
  seconds: 0.4,
};
export const DUST: Burst = {
  count: 9,
  color: 0xaab3bd,
  height: 0.15,
  speed: 3.5,
  rise: 1.2,
  gravity: 0,
  size: 0.2,
  seconds: 0.5,
};
export const MOTES: Burst = {
  count: 18,
  color: PALETTE.gold,
  height: 0.8,
  speed: 3,
  rise: 3.5,
  gravity: 0,
  size: 0.12,
  seconds: 1,
};
