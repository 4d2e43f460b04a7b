// Everything that changes in a run, as plain data: it is copied for checkpoints and hashed.
import type { ReturnReason } from '../../protocol/inspection.js';
import type { EnemyKind } from '../../content/enemies.js';
import type { FighterKind } from '../../content/fighters.js';
import type { Point } from '../../world/level.js';
import type { SoldierKind } from '../../content/allies.js';
import type { Tower } from '../../content/match.js';
import type { Action, Outcome } from '../../protocol/player-view.js';
import type { Smoke } from '../../world/smoke.js';
import type { Supplies } from '../../content/items.js';

export const ROLES = ['hero', 'enemy', 'soldier', 'ward'] as const;
export type Role = (typeof ROLES)[number];

/** What all who can be struck share. One object of one shape, which keeps the hot code fast. */
export interface Body extends Point {
  id: number;
  /** Which list of the state holds it, and where. A hero's index is their seat. */
  role: Role;
  index: number;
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
  /** The ground beneath it. */
  y: number;
  team: number;
  /** A bit for each seat on the other team that perceives it. */
  seenBy: number;
  /** When any of them last did, and for how many ticks on end. */
  lastSeenTick: number;
  exposedTicks: number;
  /** Ticks left for which they perceive it wherever it is, since it attacks from above. */
  revealedTicks: number;
}

export interface Ward {
  /** Gone while the ward is in the pack. */
  body: Body;
  plantedTick: number;
  /** Ticks until a broken one can be planted again. */
  mendTicks: number;
}

/** Its seat is its place in the list of heroes. */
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
  /** Where the squad is told to gather. It trails the hero, unless the squad was sent. */
  rally: Point;
  isSquadSent: boolean;
  /** Ticks since the end of the hero's fall. */
  downTicks: number;
  wards: Ward[];
  /** A sent squad has met something in its way, and now seeks a path to `detour`. */
  isWayBarred: boolean;
  /** The nearest place to the rally that it can get to. The player is never told it. */
  detour: Point;
  /** Ticks left after a retry in which no enemy sees the hero. Any move or press ends them. */
  wakingTicks: number;
}

/** How a fighter stood to its target when perception was last refreshed. */
export interface Sight {
  targetId: number;
  /** On the ground. */
  distance: number;
  /** A unit vector to the target. */
  towardX: number;
  towardZ: number;
  /** By its own eyes. */
  seesTarget: boolean;
}

/** One who winds up, strikes and rests by itself. */
export interface Fighter {
  body: Body;
  kind: FighterKind;
  sight: Sight;
  /** Ticks before it may attack again. */
  restTicks: number;
  /** Where it last saw its target, or believes a bolt came from. */
  clue: Point;
  waypoint: Point;
  replanTicks: number;
  /** 0 to 1: how much of the target's motion its next arrow allows for. */
  lead: number;
  /** Which of its attacks comes next, for one that has several. */
  move: number;
}

export const MINDS = ['patrol', 'notice', 'hunt', 'search', 'return'] as const;
export type Mind = (typeof MINDS)[number];

export interface Enemy extends Fighter {
  kind: EnemyKind;
  mind: Mind;
  mindTicks: number;
  /** Ticks of seeing its target, toward noticing it. */
  suspicion: number;
  unseenTicks: number;
  /** Ticks left of the surprise of finding its target again. */
  startledTicks: number;
  /** Ticks left in which a wound keeps it from going home. */
  provokedTicks: number;
  /** Ticks left of a pause in a patrol or search. */
  waitTicks: number;
  /** 0 is its post; n is point n of its route. */
  routeStop: number;
  returnReason: ReturnReason;
  /** Its own tactics give these their meaning. */
  phase: number;
  phaseTicks: number;
  strikes: number;
  cover: Point;
}

export interface Soldier extends Fighter {
  kind: SoldierKind;
  /** A captive gives no sight, takes no orders and is left alone. */
  isCaptive: boolean;
  /** Ticks since the end of its fall. */
  downTicks: number;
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
  /** It flies level, at the eye of whoever loosed it. */
  y: number;
  /** Those whom it has gone through. */
  struckIds: number[];
}

/** What a team has won, and what it has learned. */
export interface Team {
  score: number;
  kills: number;
  standingAsSeen: boolean[];
  towersAsSeen: Tower[];
}

export interface State {
  tick: number;
  /** In a skirmish, 'won' only says that it is over. The scores say for whom. */
  outcome: Outcome;
  heroes: Hero[];
  enemies: Enemy[];
  soldiers: Soldier[];
  /** Two for each hero, enemy and soldier, so that their order tells nothing of hidden ones. */
  projectiles: Projectile[];
  /** `SMOKE.mostAtOnce` for each hero. */
  smokes: Smoke[];
  /** For each solid. */
  standing: boolean[];
  /** Blows taken. */
  wear: number[];
  /** For each fixture. */
  used: boolean[];
  objective: number;
  towers: Tower[];
  teams: Team[];
}

/** More than can be in flight: an archer's arrow lands before its next is loosed. */
export const PROJECTILES_EACH = 2;
/** In a stage, the hero's team is 0. */
export const ENEMY_TEAM = 1;

export function bodiesOf({ heroes, enemies, soldiers }: State): Body[] {
  return [...heroes, ...enemies, ...soldiers, ...heroes.flatMap(({ wards }) => wards)].map(
    ({ body }) => body,
  );
}
