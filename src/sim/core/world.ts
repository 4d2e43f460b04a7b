import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { Senses, Vec3 } from 'duskward/fog';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { EnemySpawn, Level, Point } from '../../world/level.js';
import type { Attack } from '../../content/combat.js';
import type { FIGHTERS } from '../../content/fighters.js';
import type { EnemyRules } from '../enemies/enemy-rules.js';
import type { Difficulty } from '../../content/match.js';
import { type EventType, NO_ACTOR } from '../../protocol/player-view.js';
import type { Tuning } from '../../content/tuning.js';
import type { Crowd } from '../movement/crowding.js';
import type { FlowField } from '../movement/flow-field.js';
import type { Navigator } from '../movement/navigator.js';
import type { Mode } from '../modes/mode.js';
import type { Body, Enemy, Fighter, Hero, Soldier, State } from './state.js';
import type { Rewind } from '../perception/rewind.js';
import type { TeamSight } from '../perception/team-sight.js';
import type { Terrain } from '../movement/terrain.js';

/** Something that happened in this tick, perceived or not. */
export interface Happening extends Point {
  type: EventType;
  actorId: number;
  /** The one hero who learns of it, or NO_ACTOR for all who perceive it. */
  onlyFor: number;
  /** How far a noise carries. Its `actorId` is then whoever made it. */
  reach: number;
}

export interface Brazier extends Vec3 {
  index: number;
}

/** What every rule of the game works on. */
export interface World {
  readonly level: Level;
  readonly mode: Mode;
  readonly tuning: Readonly<Tuning>;
  readonly state: State;
  /** The rules of each kind. Enemies' tactics call the simulation, so importing their table from it would make a cycle. */
  readonly kinds: typeof FIGHTERS;
  /** How hard enemies fight. It may change between any two ticks. */
  difficulty: Difficulty;
  readonly terrain: Terrain;
  readonly senses: Senses;
  /** Each brazier's place on the ground, and its index among the solids. */
  readonly braziers: Brazier[];
  readonly navigator: Navigator;
  readonly crowd: Crowd;
  teamSight: TeamSight;
  /** Only an online match has one. */
  rewind: Rewind | undefined;
  /** For each hero with a squad, the way to its rally. */
  readonly rallyWays: (FlowField | undefined)[];
  /** For each soldier, its hero's seat and its place in the squad. */
  readonly posts: { leader: number; rank: number }[];
  /** Every body in the state, by team and by id. */
  readonly sides: Body[][];
  readonly bodies: Map<number, Body>;
  /** One stream for each enemy, so that what one draws never changes another's luck. */
  readonly randoms: RandomGenerator[];
  /** Where each fixture and tower is, and each enemy's post followed by its route. */
  readonly fixturePlaces: Point[];
  readonly towerPlaces: Point[];
  readonly patrols: Point[][];
  readonly events: Happening[];
}

/** Records an event at a place, or at an actor's body. */
export function emit(world: World, type: EventType, place: Point, actorId = NO_ACTOR): Happening {
  const event = { type, actorId, onlyFor: NO_ACTOR, x: place.x, z: place.z, reach: 0 };
  world.events.push(event);
  return event;
}

/** Records an event of which only this hero learns. */
export function tell(world: World, { body }: Hero, type: EventType, place: Point = body): void {
  emit(world, type, place, body.id).onlyFor = body.id;
}

export function makeNoise(world: World, maker: Body, reach: number, place: Point = maker): void {
  if (reach > 0) emit(world, 'noise', place, maker.id).reach = reach;
}

/** How many projectiles each actor has. That is more than can be in flight: an arrow lands before the next is fired. */
export const PROJECTILES_EACH = 2;

export function bodiesOf({ heroes, enemies, soldiers }: State): Body[] {
  const wards = heroes.flatMap((hero) => hero.wards);
  return [...heroes, ...enemies, ...soldiers, ...wards].map(({ body }) => body);
}

export const seatOf = (hero: Hero) => hero.body.index;

export const foesOf = (world: World, body: Body) => world.sides[1 - body.team];

/** The hero whose body it is, if it is a hero's. */
export function heroOf({ state }: World, body: Body | undefined): Hero | undefined {
  return body?.role === 'hero' ? state.heroes[body.index] : undefined;
}

export function enemyOf({ state }: World, body: Body | undefined): Enemy | undefined {
  return body?.role === 'enemy' ? state.enemies[body.index] : undefined;
}

export function soldierOf({ state }: World, body: Body | undefined): Soldier | undefined {
  return body?.role === 'soldier' ? state.soldiers[body.index] : undefined;
}

export function leaderOf({ state, posts }: World, { body }: Soldier): Hero {
  return state.heroes[posts[body.index].leader];
}

export const rulesOf = (world: World, enemy: Enemy): EnemyRules => world.kinds[enemy.kind];

/** The attack that it is making, or will make next. */
export function attackOf(world: World, { kind, move }: Fighter): Attack {
  return world.kinds[kind].attacks[move];
}

export function targetOf(world: World, fighter: Fighter): Body | undefined {
  return world.bodies.get(fighter.sight.targetId);
}

export function spawnOf(world: World, enemy: Enemy): EnemySpawn {
  return world.level.enemies[enemy.body.index];
}

/** The first stop is its post. */
export function patrolOf(world: World, enemy: Enemy): Point[] {
  return world.patrols[enemy.body.index];
}

/** A whole number from `least` to `most`: from an enemy's own stream, or a soldier's id and the tick. */
export function roll(world: World, { body }: Fighter, least: number, most: number): number {
  if (body.role === 'soldier')
    return least + ((body.id * 7 + world.state.tick) % (most - least + 1));
  return uniformInt(world.randoms[body.index], least, most);
}
