import type { CellMessage } from 'duskward/fog';
import type { FighterKind } from '../content/fighters.js';
import type { Tower } from '../content/match.js';
import type { ReusedList } from '../data/reused-list.js';
import type { Smoke } from '../world/smoke.js';
import type { Supplies } from '../content/items.js';

export const NO_ACTOR = 0;
export const NO_FIXTURE = -1;

export type ActorKind = 'hero' | 'ward' | FighterKind;

export const ACTIONS = [
  'none',
  'slash',
  'backslash',
  'smash',
  'dodge',
  'shoot',
  'drink',
  'throw',
  'use',
  'plant',
  'windUp',
  'strike',
  'stagger',
  'dazed',
  'roar',
  'dead',
] as const;
export type Action = (typeof ACTIONS)[number];

export type Awareness = 'unaware' | 'suspicious' | 'hunting';

export interface ActorView {
  id: number;
  kind: ActorKind;
  x: number;
  y: number;
  z: number;
  /** A unit vector. */
  facingX: number;
  facingZ: number;
  health: number;
  maxHealth: number;
  action: Action;
  /** 0 to 1 through the action. */
  progress: number;
  awareness: Awareness;
  /** Which of its attacks is in hand, for one that has several. */
  move: number;
}

export interface ProjectileView {
  isHostile: boolean;
  x: number;
  y: number;
  z: number;
  /** Units a second. */
  velocityX: number;
  velocityZ: number;
}

export const EVENT_TYPES = [
  'swing',
  'heavySwing',
  'dodge',
  'shoot',
  'empty',
  'drink',
  'lock',
  'hurt',
  'fall',
  'notice',
  'alert',
  'growl',
  'draw',
  'lunge',
  'loose',
  'hiss',
  'bellow',
  'charge',
  'crash',
  'kindle',
  'flare',
  'roar',
  'daze',
  'whirl',
  'relic',
  'beacon',
  'hit',
  'ambush',
  'kill',
  'ricochet',
  'lever',
  'gate',
  'chest',
  'shrine',
  'stairs',
  'winch',
  'pump',
  'mould',
  'site',
  'chip',
  'crumble',
  'ore',
  'smoke',
  'cage',
  'plant',
  'shatter',
  'send',
  'recall',
  'rise',
  'taken',
  'lost',
  'objective',
  'parting',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** Something that happened in this tick. */
export interface GameEvent {
  type: EventType;
  /** Whom it happened to, or NO_ACTOR. */
  actorId: number;
  x: number;
  z: number;
}

/** 'left' is by stairs to another stage. */
export const OUTCOMES = ['playing', 'dead', 'left', 'won'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface SquadView {
  /** 0 while the hero has none. */
  size: number;
  standing: number;
  isSent: boolean;
  /** Where it was told to gather, whatever stands there. */
  x: number;
  z: number;
}

/** All 0 or empty outside a skirmish. */
export interface MatchView {
  ticksLeft: number;
  ownScore: number;
  rivalScore: number;
  /** Until the fallen hero is back. */
  respawnTicks: number;
  /** For each of the field's towers, as it was last perceived. */
  towers: (Tower & { isSeen: boolean })[];
}

/** All that one player knows at the end of a tick. The next tick overwrites it. */
export interface PlayerView {
  tick: number;
  outcome: Outcome | 'lost' | 'drawn';
  team: number;
  hero: ActorView;
  supplies: Supplies;
  /** Of the hero's wards, those that neither stand nor are being mended. */
  spareWards: number;
  /** The team's other heroes, its soldiers and its wards. */
  allies: ReusedList<ActorView>;
  squad: SquadView;
  match: MatchView;
  /** What changed in the team's vision without the hero's share, for a TeamGrid. A bot gets none. */
  teamCells: CellMessage | undefined;
  /** Only those perceived, the dying included. */
  enemies: ReusedList<ActorView>;
  projectiles: ReusedList<ProjectileView>;
  events: ReusedList<GameEvent>;
  /** The team's own clouds, and others while they are perceived. */
  smokes: Smoke[];
  lockedId: number;
  /** The enemy under the pointer. */
  pointedId: number;
  /** For each of the scenery's solids, whether it stood when last perceived. */
  standing: boolean[];
  /** For each of the scenery's fixtures. */
  used: boolean[];
  /** The fixture within reach, or NO_FIXTURE. */
  fixtureInReach: number;
  objective: number;
  /** 0 until the stage is won: before that it would tell of unseen deaths. */
  kills: number;
}
