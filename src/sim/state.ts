// Everything that changes in a run, as plain data: it is copied for checkpoints and hashed.
import { ENEMIES } from '../content/enemies.js';
import { HERO } from '../content/hero.js';
import type { ReturnReason } from '../protocol/inspection.js';
import {
  type EnemyKind,
  type EnemySpawn,
  type Level,
  type Point,
  standsAtFirst,
} from '../protocol/level.js';
import {
  type Action,
  HERO_ID,
  NO_ACTOR,
  NO_FIXTURE,
  type Outcome,
} from '../protocol/player-view.js';
import { noSmoke, type Smoke } from '../protocol/smoke.js';
import { noSupplies, type Supplies } from '../protocol/supplies.js';

/** What the hero and enemies share. One object of one shape, which keeps the hot code fast. */
export interface Body extends Point {
  id: number;
  radius: number;
  health: number;
  facingX: number;
  facingZ: number;
  /** Its own motion in this tick, in units a second. */
  velocityX: number;
  velocityZ: number;
  /** Knock-back, in units a second. */
  pushX: number;
  pushZ: number;
  action: Action;
  actionTick: number;
  actionTicks: number;
  /** Hit-stop: ticks for which it holds still. */
  frozenTicks: number;
}

export interface Hero {
  body: Body;
  supplies: Supplies;
  /** The swing in hand, or the last one. */
  comboStep: number;
  /** Ticks left in which a press goes on with the combo. */
  comboTicks: number;
  bufferedButton: number;
  bufferTicks: number;
  graceTicks: number;
  lockedId: number;
  lastLockedId: number;
  pointedId: number;
  fixtureInUse: number;
  /** World units that the pot in hand will fly. */
  throwRange: number;
}

export const MINDS = ['patrol', 'notice', 'hunt', 'search', 'return'] as const;
export type Mind = (typeof MINDS)[number];

/** How an enemy and the hero stood to each other when perception was last refreshed. */
export interface Sight {
  /** On the ground. */
  distance: number;
  /** A unit vector from the enemy to the hero. */
  towardX: number;
  towardZ: number;
  lineIsClear: boolean;
  seenByHero: boolean;
  seesHero: boolean;
  lastSeenByHeroTick: number;
}

export interface Enemy {
  body: Body;
  kind: EnemyKind;
  sight: Sight;
  mind: Mind;
  mindTicks: number;
  /** Ticks of seeing the hero, toward noticing them. */
  suspicion: number;
  unseenTicks: number;
  /** Ticks left of the surprise of finding the hero again. */
  startledTicks: number;
  /** Ticks left in which a wound keeps it from going home. */
  provokedTicks: number;
  /** Ticks before it may attack again. */
  restTicks: number;
  /** Ticks left of a pause in a patrol or search. */
  waitTicks: number;
  /** 0 is its post; n is point n of its route. */
  routeStop: number;
  /** Where it last saw the hero, or believes a bolt came from. */
  clue: Point;
  waypoint: Point;
  replanTicks: number;
  /** 0 to 1: how much of the hero's motion its next arrow allows for. */
  lead: number;
  returnReason: ReturnReason;
}

export interface Projectile extends Point {
  /** 0 while it is not in flight. */
  ticksLeft: number;
  ownerId: number;
  loosedTick: number;
  directionX: number;
  directionZ: number;
  speed: number;
  damage: number;
}

export interface State {
  tick: number;
  outcome: Outcome;
  hero: Hero;
  enemies: Enemy[];
  projectiles: Projectile[];
  smokes: Smoke[];
  /** For each solid. */
  standing: boolean[];
  standingAsSeen: boolean[];
  /** Blows taken. */
  wear: number[];
  /** For each fixture. */
  used: boolean[];
  objective: number;
  kills: number;
}

export const FIRST_ENEMY_ID = HERO_ID + 1;
/** More than can be in flight: an archer's arrow lands before its next is loosed. */
const PROJECTILES_PER_ACTOR = 2;

function newBody(
  id: number,
  place: Point,
  facing: Point,
  row: { radius: number; health: number },
): Body {
  return {
    id,
    x: place.x,
    z: place.z,
    radius: row.radius,
    health: row.health,
    facingX: facing.x,
    facingZ: facing.z,
    velocityX: 0,
    velocityZ: 0,
    pushX: 0,
    pushZ: 0,
    action: 'none',
    actionTick: 0,
    actionTicks: 0,
    frozenTicks: 0,
  };
}

export function newHero(start: Point): Hero {
  return {
    body: newBody(HERO_ID, start, { x: 0, z: -1 }, HERO),
    supplies: { ...noSupplies(), ...HERO.startsWith },
    comboStep: 0,
    comboTicks: 0,
    bufferedButton: 0,
    bufferTicks: 0,
    graceTicks: 0,
    lockedId: NO_ACTOR,
    lastLockedId: NO_ACTOR,
    pointedId: NO_ACTOR,
    fixtureInUse: NO_FIXTURE,
    throwRange: 0,
  };
}

function newEnemy(spawn: EnemySpawn, index: number): Enemy {
  return {
    body: newBody(FIRST_ENEMY_ID + index, spawn, spawn.facing, ENEMIES[spawn.kind]),
    kind: spawn.kind,
    sight: {
      distance: 0,
      towardX: 0,
      towardZ: 0,
      lineIsClear: false,
      seenByHero: false,
      seesHero: false,
      lastSeenByHeroTick: -1,
    },
    mind: 'patrol',
    mindTicks: 0,
    suspicion: 0,
    unseenTicks: 0,
    startledTicks: 0,
    provokedTicks: 0,
    restTicks: 0,
    waitTicks: 0,
    routeStop: 0,
    clue: { x: spawn.x, z: spawn.z },
    waypoint: { x: spawn.x, z: spawn.z },
    replanTicks: 0,
    lead: 0,
    returnReason: '',
  };
}

function newProjectile(): Projectile {
  return {
    ticksLeft: 0,
    ownerId: NO_ACTOR,
    loosedTick: 0,
    x: 0,
    z: 0,
    directionX: 0,
    directionZ: 0,
    speed: 0,
    damage: 0,
  };
}

export function newState({ scenery, enemies }: Level): State {
  return {
    tick: 0,
    outcome: 'playing',
    hero: newHero(scenery.start),
    enemies: enemies.map(newEnemy),
    projectiles: Array.from(
      { length: PROJECTILES_PER_ACTOR * (enemies.length + 1) },
      newProjectile,
    ),
    smokes: noSmoke(),
    standing: scenery.solids.map(standsAtFirst),
    standingAsSeen: scenery.solids.map(standsAtFirst),
    wear: scenery.solids.map(() => 0),
    used: scenery.fixtures.map(() => false),
    objective: 0,
    kills: 0,
  };
}
