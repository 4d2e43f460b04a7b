// The words and types of a view. Its fields are declared in view-fields.ts, which the rules must not
// load: it reads the table of enemies, and that table loads the rules.
import { ABILITY_ROWS } from '../content/controls.js';
import type { ValueOf } from '../data/fields.js';
import type {
  ACTOR,
  EVENT,
  MARK,
  MATCH_VIEW,
  PLAYER_VIEW,
  PROJECTILE,
  SQUAD,
} from './view-fields.js';

export const NO_ACTOR = 0;
export const NO_FIXTURE = -1;
export const NO_SOLID = -1;

export const ACTIONS = [
  'none',
  ...ABILITY_ROWS.flatMap(({ actions }) => actions),
  'windUp',
  'strike',
  'stagger',
  'dazed',
  'roar',
  'dead',
] as const;
export type Action = (typeof ACTIONS)[number];

export const EVENT_TYPES = [
  ...ABILITY_ROWS.flatMap(({ events }) => events),
  'empty',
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
  'cage',
  'shatter',
  'send',
  'recall',
  'rise',
  'taken',
  'lost',
  'objective',
  'parting',
  'noise',
  'openLantern',
  'shutLantern',
  'lens',
  'relight',
  'refused',
  'shield',
  'jingle',
  'bell',
  'listen',
  'dazzle',
  'warm',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** 'left' is by stairs to another stage. */
export const OUTCOMES = ['playing', 'dead', 'left', 'won'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type ActorView = ValueOf<typeof ACTOR>;
export type ActorKind = ActorView['kind'];
export type Awareness = ActorView['awareness'];
export type ProjectileView = ValueOf<typeof PROJECTILE>;
export type GameEvent = ValueOf<typeof EVENT>;
export type Mark = ValueOf<typeof MARK>;
export type SquadView = ValueOf<typeof SQUAD>;
export type MatchView = ValueOf<typeof MATCH_VIEW>;
export type PlayerView = ValueOf<typeof PLAYER_VIEW>;
