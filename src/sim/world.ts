import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { EnemySpawn, Level, Point } from '../protocol/level.js';
import { emptyEvent, type EventType, type GameEvent, NO_ACTOR } from '../protocol/player-view.js';
import { nextItem, type ReusedList } from '../protocol/reused-list.js';
import type { Tuning } from '../protocol/tuning.js';
import type { Navigator } from './navigator.js';
import { type Enemy, FIRST_ENEMY_ID, type State } from './state.js';
import type { Terrain } from './terrain.js';

/** What every rule of the game works on. */
export interface World {
  readonly level: Level;
  readonly tuning: Readonly<Tuning>;
  readonly state: State;
  readonly terrain: Terrain;
  readonly navigator: Navigator;
  /** One stream for each enemy, so that what one draws never changes another's luck. */
  readonly randoms: RandomGenerator[];
  /** Where each fixture is, and each enemy's post followed by its route. */
  readonly fixturePlaces: Point[];
  readonly patrols: Point[][];
  /** What happened in this tick, perceived or not. */
  readonly events: ReusedList<GameEvent>;
}

/** Records an event at a place, or at an actor's body. */
export function emit(world: World, type: EventType, place: Point, actorId = NO_ACTOR): void {
  const event = nextItem(world.events, emptyEvent);
  event.type = type;
  event.actorId = actorId;
  event.x = place.x;
  event.z = place.z;
}

export function enemyById(world: World, id: number): Enemy | undefined {
  return id >= FIRST_ENEMY_ID ? world.state.enemies[id - FIRST_ENEMY_ID] : undefined;
}

export function spawnOf(world: World, enemy: Enemy): EnemySpawn {
  return world.level.enemies[enemy.body.id - FIRST_ENEMY_ID];
}

/** The first stop is its post. */
export function patrolOf(world: World, enemy: Enemy): Point[] {
  return world.patrols[enemy.body.id - FIRST_ENEMY_ID];
}

/** A whole number from `least` to `most`, from the enemy's own stream. */
export function roll(world: World, enemy: Enemy, least: number, most: number): number {
  return uniformInt(world.randoms[enemy.body.id - FIRST_ENEMY_ID], least, most);
}
