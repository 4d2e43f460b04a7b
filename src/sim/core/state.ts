// Everything that changes in a run, as plain data: it is copied for checkpoints, saved and hashed.
// Each field is declared once, as a schema. That gives its type, its first value, and the check on a
// saved one. A field that has no first value here gets it in new-state.ts.
import * as v from 'valibot';
import { SOLDIER_KINDS, WARD } from '../../content/allies.js';
import { ENEMY_KINDS } from '../../content/enemies.js';
import { COMBO } from '../../content/hero.js';
import { ITEM_NAMES } from '../../content/items.js';
import { within } from '../../data/number-schema.js';
import { RETURN_REASONS } from '../../protocol/inspection.js';
import { ACTIONS, NO_ACTOR, NO_FIXTURE, NO_SOLID, OUTCOMES } from '../../protocol/player-view.js';
import {
  amount,
  count,
  counter,
  exactly,
  flag,
  fraction,
  listOf,
  measure,
  point,
  timer,
  unit,
  whole,
} from './field-schemas.js';

const actorId = v.optional(count, NO_ACTOR);

/** What all who can be struck share. */
export const bodySchema = v.object({
  // `identifyActors` sets these three whenever a world is made, so saved values are not used.
  id: actorId,
  /** Which list of the state holds it. */
  role: v.optional(v.picklist(['hero', 'enemy', 'soldier', 'ward']), 'hero'),
  /** Its place in that list. A hero's index is their seat. */
  index: counter,
  team: whole(0, 1),
  x: measure,
  /** The height of the ground beneath it. */
  y: amount,
  z: measure,
  radius: measure,
  health: whole(0, 1e4),
  facingX: unit,
  facingZ: unit,
  /** Its own motion in this tick, in units a second. */
  velocityX: amount,
  velocityZ: amount,
  /** Knock-back, in units a second. */
  pushX: amount,
  pushZ: amount,
  action: v.picklist(ACTIONS),
  actionTick: counter,
  actionTicks: counter,
  /** Hit-stop: ticks for which it holds still. */
  frozenTicks: counter,
  /** A bit for each seat on the other team that perceives it. */
  seenBy: counter,
  /** When any of them last did, and for how many ticks in a row. */
  lastSeenTick: v.optional(whole(-1), -1),
  exposedTicks: counter,
  /** Ticks left for which they perceive it wherever it is, since it attacks from above. */
  revealedTicks: counter,
});

export const wardSchema = v.object({
  /** It counts as dead while the ward is in the pack. */
  body: bodySchema,
  plantedTick: counter,
  /** Ticks until a broken one can be planted again. */
  mendTicks: counter,
});

export const heroSchema = v.object({
  body: bodySchema,
  supplies: v.object(v.entriesFromList(ITEM_NAMES, counter)),
  /** The swing that it is making, or the last one. */
  comboStep: v.optional(whole(0, COMBO.length - 1), 0),
  /** Ticks left in which a press goes on with the combo. */
  comboTicks: counter,
  bufferedButton: counter,
  bufferTicks: counter,
  graceTicks: counter,
  lockedId: actorId,
  lastLockedId: actorId,
  pointedId: actorId,
  fixtureInUse: v.optional(whole(-1), NO_FIXTURE),
  /** World units that the pot in hand will fly. */
  throwRange: v.optional(within(0, 100), 0),
  /** Where the squad is told to gather. It trails the hero, unless the squad was sent. */
  rally: point,
  isSquadSent: flag,
  /** Ticks since the end of the hero's fall. */
  downTicks: counter,
  wards: exactly(WARD.mostEach, wardSchema),
  /** A sent squad has met something in its way, and now seeks a path to `detour`. */
  isWayBarred: flag,
  /** The nearest place to the rally that it can get to. The player is never told it. */
  detour: v.optional(point, () => ({ x: 0, z: 0 })),
  /** Ticks left after a retry in which no enemy sees the hero. Any move or press ends them. */
  wakingTicks: counter,
  isLanternShut: flag,
  /** Ticks left before it can be shut, and whether it then will be. */
  lanternTicks: counter,
  isLanternClosing: flag,
  /** Ticks until its opening can dazzle again. */
  dazzleTicks: counter,
  isLensRaised: flag,
  /** Ticks until the hero has every roll back. */
  windedTicks: counter,
});

/** What enemies and soldiers share. */
const fighterFields = {
  body: bodySchema,
  /** How it stood to its target when perception was last refreshed. */
  sight: v.object({
    targetId: actorId,
    /** On the ground. */
    distance: amount,
    /** A unit vector to the target. */
    towardX: fraction,
    towardZ: fraction,
    /** With its own eyes. */
    seesTarget: flag,
  }),
  /** Ticks before it may attack again. */
  restTicks: timer,
  /** Where it last saw its target, or where it is going to look. */
  clue: point,
  waypoint: point,
  replanTicks: timer,
  /** 0 to 1: how much of the target's motion its next arrow allows for. */
  lead: fraction,
  /** Which of its attacks comes next. */
  move: counter,
};

const contactSchema = v.object({
  id: count,
  x: measure,
  y: measure,
  z: measure,
  awareness: within(0, 1),
  isSeen: v.boolean(),
  unseenSeconds: within(0, 1e9),
});

export const enemySchema = v.object({
  ...fighterFields,
  kind: v.picklist(ENEMY_KINDS),
  mind: v.picklist(['patrol', 'notice', 'investigate', 'relight', 'hunt', 'search', 'return']),
  mindTicks: timer,
  /** What its senses know. The library's `Senses` keeps them. */
  contacts: v.optional(listOf(contactSchema), () => []),
  /** The brazier that it is going to light, as an index into the solids. */
  brazier: v.optional(whole(-1), NO_SOLID),
  /** It has fallen, and another has seen that. */
  isFound: flag,
  /** Ticks left of the surprise of finding its target again. */
  startledTicks: timer,
  /** Ticks left in which a wound keeps it from going home. */
  provokedTicks: timer,
  /** Ticks left of a pause in a patrol or search. */
  waitTicks: timer,
  /** 0 is its post; n is point n of its route. */
  routeStop: counter,
  returnReason: v.optional(v.picklist(RETURN_REASONS), ''),
  // Its own tactics give these four their meaning.
  phase: counter,
  phaseTicks: timer,
  strikes: counter,
  cover: point,
});

export const soldierSchema = v.object({
  ...fighterFields,
  kind: v.picklist(SOLDIER_KINDS),
  /** A captive gives no sight, takes no orders and is left alone. */
  isCaptive: flag,
  /** Ticks since the end of its fall. */
  downTicks: counter,
});

export const projectileSchema = v.object({
  /** 0 while it is not in flight. */
  ticksLeft: v.optional(whole(0, 1000), 0),
  ownerId: actorId,
  /** The tick on which it was fired. */
  loosedTick: counter,
  x: amount,
  /** It flies level, at the eye of whoever fired it. */
  y: amount,
  z: amount,
  directionX: fraction,
  directionZ: fraction,
  speed: amount,
  damage: v.optional(within(0, 1e4), 0),
  /** Those whom it has gone through. */
  struckIds: v.optional(listOf(count), () => []),
});

const towers = listOf(v.object({ owner: whole(-1), hold: measure }));

const solidFlags = v.optional(listOf(v.boolean()), () => []);

/** What a team has won, and what it has learned. */
const teamSchema = v.object({
  score: count,
  kills: count,
  /** Blows that its heroes and soldiers have landed on enemies. */
  blows: counter,
  /** Times that a hunt for its hero began. A save from before they were counted has none. */
  alarms: v.optional(count),
  standingAsSeen: listOf(v.boolean()),
  dousedAsSeen: solidFlags,
  towersAsSeen: towers,
});

export const stateSchema = v.object({
  tick: count,
  /** In a skirmish, 'won' only says that it is over. The scores say for whom. */
  outcome: v.picklist(OUTCOMES),
  heroes: listOf(heroSchema),
  enemies: listOf(enemySchema),
  soldiers: listOf(soldierSchema),
  /** Two for each hero, enemy and soldier, so that their order tells nothing of hidden ones. */
  projectiles: listOf(projectileSchema),
  /** `SMOKE.mostAtOnce` for each hero. */
  smokes: listOf(v.object({ ticksLeft: count, x: measure, z: measure })),
  /** For each solid: whether it stands, and how many blows it has taken. */
  standing: listOf(v.boolean()),
  wear: listOf(count),
  /** For each solid: whether it is a brazier that has been put out. */
  doused: solidFlags,
  /** For each fixture. */
  used: listOf(v.boolean()),
  objective: count,
  towers,
  teams: listOf(teamSchema),
});

export type Body = v.InferOutput<typeof bodySchema>;
export type Ward = v.InferOutput<typeof wardSchema>;
export type Hero = v.InferOutput<typeof heroSchema>;
export type Enemy = v.InferOutput<typeof enemySchema>;
export type Soldier = v.InferOutput<typeof soldierSchema>;
export type Projectile = v.InferOutput<typeof projectileSchema>;
export type State = v.InferOutput<typeof stateSchema>;
export type Fighter = Enemy | Soldier;
export type Mind = Enemy['mind'];
