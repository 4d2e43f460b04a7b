import type { SightWorld } from '../sight/sight-world.js';
import type { Vec3 } from '../types.js';

export interface SensesOptions {
  world: SightWorld;
  /**
   * Holds every line level at the watcher's eye, and measures range on the ground. This agrees with
   * the overlay and with `outline`. Default false.
   */
  levelLines?: boolean;
  /** What a noise's reach is multiplied by when a blocker is in the way. Default 0.5. */
  muffling?: number;
}

/** Anything that looks and listens. Its x, y and z are its eye. You may change any field at any time. */
export interface Watcher extends Vec3 {
  /** What it knows. Give each watcher its own empty array. It is plain data, and all the state. */
  contacts: Contact[];
  /** How far it sees a fully lit target. A negative range counts as 0. */
  range: number;
  /** How far it sees an unlit target. Default `range`. */
  darkRange?: number;
  /** How far it goes on seeing a lit target that it has noticed. Default `range`. */
  loseRange?: number;
  /** Radians from +X toward +Z, or a direction on the ground. Default 0. */
  facing?: number | { x: number; z: number };
  /** The whole angle of its cone, in radians. Default 2π, which is all round. */
  fieldOfView?: number;
  /** How long it must see a nearby target to notice it. Default 0. */
  noticeSeconds?: number;
  /** The same for a target at `range`. Default `noticeSeconds`. */
  farNoticeSeconds?: number;
  /** How long awareness takes to fall from 1 to 0, for a target that was not noticed. Default 2. */
  calmSeconds?: number;
  /** How long it remembers a noticed target that it has lost. Default 5. */
  memorySeconds?: number;
  /** What the reach of each noise is multiplied by. 0 is deaf. Default 1. */
  hearing?: number;
  /** It ignores the targets and noises of its own team. */
  team?: number;
}

/** Anything that can be seen. */
export interface Target extends Vec3 {
  /** Targets that share an id are points of one body, such as its head and its feet. */
  id: number;
  /** How well it is lit, from 0 to 1. Default 1. */
  light?: number;
  team?: number;
}

export interface Noise extends Vec3 {
  /** How far it is heard in the open. */
  reach: number;
  team?: number;
}

/** What a watcher knows of one target. Its x, y and z are where the target was last seen. */
export interface Contact extends Vec3 {
  /** The target's id. */
  id: number;
  /** It rises from 0 while the target is seen. At 1 the target is noticed. */
  awareness: number;
  isSeen: boolean;
  unseenSeconds: number;
}

/**
 * 'glimpsed' is the first sight of a target. 'noticed' follows when awareness reaches 1, and again
 * whenever a lost target is seen. 'lost' happens only to a target that was noticed. 'forgot' ends
 * every contact, and its awareness is then 0 if the target was never noticed.
 */
export type SenseEvent<Own extends Watcher = Watcher> =
  | { type: 'glimpsed' | 'noticed' | 'lost' | 'forgot'; watcher: Own; contact: Contact }
  | { type: 'heard'; watcher: Own; noise: Noise };
