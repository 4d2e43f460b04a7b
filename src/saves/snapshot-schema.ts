// What a saved snapshot may hold. Fields are in the state's own order, on which its hash depends.
import * as v from 'valibot';
import { COMBO } from '../content/hero.js';
import { RETURN_REASONS } from '../protocol/inspection.js';
import { ENEMY_KINDS } from '../content/enemies.js';
import { SOLDIER_KINDS, WARD } from '../content/allies.js';
import { ACTIONS, OUTCOMES } from '../protocol/player-view.js';
import { SMOKE } from '../world/smoke.js';
import { ITEM_NAMES } from '../content/items.js';
import type { Snapshot } from '../sim/core/snapshots.js';
import { MINDS, ROLES } from '../sim/core/state.js';
import { within } from '../data/number-schema.js';

/** Far more than any stage has of anything. */
const LONGEST_LIST = 5000;

export const whole = (least: number, most = 2 ** 31 - 1) =>
  v.pipe(within(least, most), v.integer());
export const measure = within(-1e4, 1e4);
export const count = whole(0);
export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(v.unknown()), v.maxLength(LONGEST_LIST), v.array(item));

const exactly = <Item extends v.GenericSchema>(length: number, item: Item) =>
  v.pipe(listOf(item), v.length(length));
const unit = within(-1.01, 1.01);
const timer = whole(-1000);
// Not a literal: one of this shape holding schemas makes the engine box every point's coordinates.
const point = v.object(v.entriesFromList(['x', 'z'], measure));

const body = v.object({
  id: count,
  role: v.fallback(v.picklist(ROLES), 'hero'),
  index: v.fallback(count, 0),
  x: measure,
  z: measure,
  radius: measure,
  health: whole(0, 1e4),
  facingX: unit,
  facingZ: unit,
  velocityX: measure,
  velocityZ: measure,
  pushX: measure,
  pushZ: measure,
  action: v.picklist(ACTIONS),
  actionTick: count,
  actionTicks: count,
  frozenTicks: count,
  y: measure,
  team: whole(0, 1),
  seenBy: count,
  lastSeenTick: whole(-1),
  exposedTicks: count,
  revealedTicks: count,
});

const hero = v.object({
  body,
  // A save from before an item was added has none of it.
  supplies: v.object(v.entriesFromList(ITEM_NAMES, v.optional(count, 0))),
  comboStep: whole(0, COMBO.length - 1),
  ...v.entriesFromList(['comboTicks', 'bufferedButton', 'bufferTicks', 'graceTicks'], count),
  ...v.entriesFromList(['lockedId', 'lastLockedId', 'pointedId'], count),
  fixtureInUse: whole(-1),
  throwRange: within(0, 100),
  rally: point,
  isSquadSent: v.boolean(),
  downTicks: count,
  wards: exactly(WARD.mostEach, v.object({ body, plantedTick: count, mendTicks: count })),
  isWayBarred: v.optional(v.boolean(), false),
  detour: v.optional(point, { x: 0, z: 0 }),
  wakingTicks: v.optional(count, 0),
});

const fighterOf = <Kind extends string>(kinds: readonly Kind[]) => ({
  body,
  kind: v.picklist(kinds),
  sight: v.object({
    targetId: count,
    distance: measure,
    towardX: unit,
    towardZ: unit,
    seesTarget: v.boolean(),
  }),
  restTicks: timer,
  clue: point,
  waypoint: point,
  replanTicks: timer,
  lead: unit,
  move: count,
});

const enemy = v.object({
  ...fighterOf(ENEMY_KINDS),
  mind: v.picklist(MINDS),
  ...v.entriesFromList(['mindTicks', 'suspicion', 'unseenTicks', 'startledTicks'], timer),
  ...v.entriesFromList(['provokedTicks', 'waitTicks'], timer),
  routeStop: count,
  returnReason: v.picklist(RETURN_REASONS),
  phase: count,
  phaseTicks: timer,
  strikes: count,
  cover: point,
});

const soldier = v.object({ ...fighterOf(SOLDIER_KINDS), isCaptive: v.boolean(), downTicks: count });

/** A skirmish is never saved. */
const noTowers = exactly(0, v.never());
const team = v.object({
  score: count,
  kills: count,
  standingAsSeen: listOf(v.boolean()),
  towersAsSeen: noTowers,
});

const projectile = v.object({
  ticksLeft: whole(0, 1000),
  ownerId: count,
  loosedTick: count,
  x: measure,
  z: measure,
  directionX: unit,
  directionZ: unit,
  speed: measure,
  damage: within(0, 1e4),
  y: measure,
  struckIds: v.optional(listOf(count), []),
});

export const snapshotSchema: v.GenericSchema<unknown, Snapshot> = v.object({
  state: v.object({
    tick: count,
    outcome: v.picklist(OUTCOMES),
    heroes: exactly(1, hero),
    enemies: listOf(enemy),
    soldiers: listOf(soldier),
    projectiles: listOf(projectile),
    smokes: exactly(SMOKE.mostAtOnce, v.object({ ticksLeft: count, x: measure, z: measure })),
    standing: listOf(v.boolean()),
    wear: listOf(count),
    used: listOf(v.boolean()),
    objective: count,
    towers: noTowers,
    teams: exactly(1, team),
  }),
  randoms: listOf(exactly(4, whole(-(2 ** 31)))),
});
