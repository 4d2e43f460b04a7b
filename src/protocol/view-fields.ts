// The one declaration of what a player is told. data/fields.ts says what follows from it.
import { ACTOR_KINDS } from '../content/fighters.js';
import { NO_TEAM } from '../content/match.js';
import { ITEM_NAMES } from '../content/items.js';
import { isRelic } from '../content/relics.js';
import { tableOf } from '../content/tables.js';
import { custom, flag, latest, number, oneOf, record, unsent } from '../data/fields.js';
import { linear, movedBy, progressOf } from '../data/interpolation.js';
import { array, cellMessage, flags, list, listById } from '../data/list-fields.js';
import { ACTIONS, EVENT_TYPES, NO_ACTOR, NO_FIXTURE, NO_SOLID, OUTCOMES } from './player-view.js';

const integer = number();
/** An integer that mostly counts up or down at a steady rate. */
const counter = number({ isMoving: true });
const actorId = number({ initial: NO_ACTOR });
/** World units. */
const coordinate = number({ steps: 64 });
const movingCoordinate = number({ steps: 64, isMoving: true });
const roughCoordinate = number({ steps: 16 });

export const ACTOR = record({
  id: actorId,
  kind: oneOf(ACTOR_KINDS),
  x: linear(movingCoordinate),
  y: linear(coordinate),
  z: linear(movingCoordinate),
  /** A unit vector. */
  facingX: number({ steps: 16 }),
  facingZ: number({ steps: 16, initial: 1 }),
  health: number({ roundsUp: true }),
  maxHealth: integer,
  action: oneOf(ACTIONS),
  /** 0 to 1 through the action. */
  progress: progressOf('action', number({ steps: 64, isMoving: true })),
  awareness: oneOf(['unaware', 'suspicious', 'hunting']),
  /** Which attack it is making, for an enemy that has several. No such enemy is online. */
  move: unsent(integer),
  /** Only a hero has a lantern. */
  lanternOpen: flag,
  /** How far its cone would see the hero, as the hero is now. 0 if it has no cone. */
  gaze: unsent(integer),
  /** For a blind enemy that is not hunting: from how far it would hear the hero run. */
  earshot: unsent(integer),
  /** 0 to 1: how near it is to noticing someone. */
  suspicion: unsent(integer),
});

export const PROJECTILE = record({
  isHostile: flag,
  x: movedBy('velocityX', roughCoordinate),
  y: roughCoordinate,
  z: movedBy('velocityZ', roughCoordinate),
  /** Units a second. */
  velocityX: number({ steps: 2 }),
  velocityZ: number({ steps: 2 }),
});

/** Something that happened in this tick. */
export const EVENT = record({
  type: oneOf(EVENT_TYPES),
  /** Whom it happened to, or NO_ACTOR. */
  actorId,
  x: roughCoordinate,
  z: roughCoordinate,
  /** How far a 'noise' carries in the open. 0 for other events. */
  reach: integer,
});

/** The rough place of a foe who is not seen. It gives no lock, aim, name or health. */
export const MARK = record({
  x: integer,
  z: integer,
  /** 0 for one who is only heard. Else it is noticing the hero, and will have at 1. */
  suspicion: unsent(integer),
});

export const SQUAD = record({
  /** 0 while the hero has none. */
  size: integer,
  standing: integer,
  isSent: flag,
  /** Where it was told to gather, whatever stands there. */
  x: coordinate,
  z: coordinate,
});

/** All 0 or empty outside a skirmish. */
export const MATCH_VIEW = record({
  ticksLeft: counter,
  ownScore: integer,
  rivalScore: integer,
  /** Until the fallen hero is back. */
  respawnTicks: counter,
  /** For each of the field's towers, as it was last perceived. */
  towers: array(record({ owner: oneOf<number>([NO_TEAM, 0, 1]), hold: counter, isSeen: flag })),
});

/** All that one player knows at the end of a tick. */
export const PLAYER_VIEW = record({
  tick: counter,
  outcome: oneOf([...OUTCOMES, 'lost', 'drawn']),
  team: oneOf<number>([0, 1]),
  /** Online, prediction then moves it ahead. */
  hero: latest(ACTOR),
  /** A skirmish has no relics. */
  supplies: latest(
    record(tableOf(ITEM_NAMES, (name) => (isRelic(name) ? unsent(integer) : integer))),
  ),
  /** Of the hero's wards, those that neither stand nor are being mended. */
  spareWards: latest(integer),
  /** The hero stands in the light of a brazier or a lamp. */
  isByFire: latest(flag),
  isLensRaised: latest(flag),
  /** How many rolls the hero has in hand. The fraction is the next one coming back. */
  rolls: latest(number({ steps: 8 })),
  /** The team's other heroes, its soldiers and its wards. */
  allies: listById(ACTOR),
  squad: latest(SQUAD),
  match: MATCH_VIEW,
  /** What changed in the team's vision without the hero's share, for a TeamGrid. A bot gets none. */
  teamCells: cellMessage,
  /** Only those perceived, the dying included. */
  enemies: listById(ACTOR),
  marks: list(MARK),
  projectiles: list(PROJECTILE),
  /** Each is shown for one tick. */
  events: custom(list(EVENT)),
  /** The team's own clouds, and others while they are perceived. */
  smokes: array(record({ ticksLeft: counter, x: coordinate, z: coordinate })),
  lockedId: latest(actorId),
  /** The enemy under the pointer. */
  pointedId: latest(actorId),
  /** For each of the scenery's solids, whether it stood when last perceived. */
  standing: flags,

  // Only the campaign needs the rest.
  /** For each of the scenery's fixtures. */
  used: unsent(flags),
  /** The fixture within reach, or NO_FIXTURE. */
  fixtureInReach: unsent(number({ initial: NO_FIXTURE })),
  /** A hunter is so near that the hero cannot use that fixture. */
  isFixtureRefused: unsent(flag),
  /** For each of the scenery's solids, whether it was a cold brazier when last perceived. */
  doused: unsent(flags),
  /** The burning brazier within reach, as an index into the solids, or NO_SOLID. */
  brazierInReach: unsent(number({ initial: NO_SOLID })),
  /** What is left of fallen enemies, where it is perceived. Guards notice it too. */
  remains: unsent(list(record({ x: coordinate, z: coordinate }))),
  /** Opening the lantern now would dazzle those who are near. */
  canDazzle: unsent(flag),
  objective: unsent(integer),
  /** 0 until the stage is won: before that it would tell of unseen deaths. */
  kills: unsent(integer),
});
