// What enemies and soldiers share. Distances are in world units, speeds in units a second, and times
// in ticks of 1/60 s.
import type { EventType } from '../protocol/player-view.js';

/** A way of attacking. Each has a file in sim/enemies/behaviours/. */
export type BehaviourName = 'brawler' | 'marksman' | 'charger' | 'flare' | 'ringer';

export interface Attack<Behaviour extends BehaviourName = BehaviourName> {
  behaviour: Behaviour;
  /** It winds up from this distance. */
  range: number;
  /** How far its blow or arrow carries. */
  reach: number;
  damage: number;
  windUpTicks: number;
  /** In this last part of the wind-up it cannot turn, and only a heavy blow stops it. */
  committedTicks: number;
  /** The blow and the recovery from it. */
  strikeTicks: number;
  restTicks: [least: number, most: number];
  /** Any hit stops its wind-up, and not only a heavy one. */
  isEasilyStopped?: boolean;
  /** The event that announces the wind-up, if it is not the behaviour's usual one. */
  windUpEvent?: EventType;
}

export interface FighterRules<Behaviour extends BehaviourName = BehaviourName> {
  health: number;
  radius: number;
  runSpeed: number;
  /** `Fighter.move` is an index into this list. It stays 0 unless tactics change it. */
  attacks: [Attack<Behaviour>, ...Attack<Behaviour>[]];
}

/** Cosine of half a brawler's arc: 100°. */
export const BRAWLER_ARC_COSINE = 0.64;
export const ARROW_SPEED = 21;

/** A charge's speed, half the width of its lane, and the distance at which it stops closing in. */
export const CHARGE = { speed: 13, halfWidth: 0.9, leastRun: 4 };

/** How long a daze lasts, by its cause, and what it multiplies the harm taken by. */
export const DAZE = { crashTicks: 130, flareTicks: 190, harm: 2 };
