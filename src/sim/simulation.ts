import fnv1a from '@sindresorhus/fnv1a';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Command, neutralCommand } from '../protocol/command.js';
import type { Level, Point } from '../protocol/level.js';
import { reusedList } from '../protocol/reused-list.js';
import type { Tuning } from '../protocol/tuning.js';
import { isAlive, moveActor } from './body.js';
import { separateBodies } from './crowding.js';
import { controlEnemy, resolveEnemyAction } from './enemy-actions.js';
import { advanceObjective, workFixtures } from './fixtures.js';
import { controlHero } from './hero-control.js';
import { resolveHeroAction } from './hero-impacts.js';
import { Navigator } from './navigator.js';
import { refreshPerception, refreshSolidsAsSeen } from './perception.js';
import { flyProjectiles } from './projectiles.js';
import { driftSmoke } from './smoke-pots.js';
import { type Body, newHero, newState, type State } from './state.js';
import { refreshTargets } from './targeting.js';
import { Terrain } from './terrain.js';
import type { World } from './world.js';

/** All that is needed to go on from a tick as if play had never stopped. */
export interface Snapshot {
  state: State;
  randoms: (readonly number[])[];
}

/** World units in front of the stairs at which the hero arrives. */
const STAIRS_LANDING = 2.4;
const NEUTRAL = neutralCommand();
/** World units. Far beyond any screen, and small enough to square. */
const LARGEST_COMMAND_VALUE = 1e6;

export function startingSnapshot(level: Level, seed: number): Snapshot {
  const generator = xoroshiro128plus(seed);
  const randoms = level.enemies.map(() => {
    generator.jump();
    return generator.getState();
  });
  return { state: newState(level), randoms };
}

export function snapshotOf(world: World): Snapshot {
  const randoms = world.randoms.map((generator) => generator.getState());
  return { state: structuredClone(world.state), randoms };
}

/** Code that meets points of many shapes allocates for each coordinate that it reads. */
const placeOf = ({ x, z }: Point): Point => ({ x, z });

/** `tuning` is read live. The snapshot is copied, so it can be used again. */
export function createWorld(level: Level, tuning: Readonly<Tuning>, snapshot: Snapshot): World {
  const terrain = new Terrain(level.scenery);
  const world: World = {
    level,
    tuning,
    state: structuredClone(snapshot.state),
    terrain,
    navigator: new Navigator(terrain),
    randoms: snapshot.randoms.map((state) => xoroshiro128plusFromState(state)),
    fixturePlaces: level.scenery.fixtures.map(placeOf),
    patrols: level.enemies.map((spawn) => [spawn, ...(spawn.route ?? [])].map(placeOf)),
    events: reusedList(),
  };
  world.state.standing.forEach((isStanding, index) => terrain.setStanding(index, isStanding));
  terrain.smoke.follow(world.state.smokes);
  // A later snapshot holds its own perception, and going on from it must change nothing.
  if (world.state.tick === 0) refreshPerception(world);
  return world;
}

/** Puts the hero of `from`, with their health and supplies, at the foot of the stairs from there. */
export function arrive(world: World, from: World): void {
  const { state, level } = world;
  const { fixtures, start } = level.scenery;
  const index = fixtures.findIndex(
    (each) => each.kind === 'stairs' && each.leadsTo === from.level.scenery.id,
  );
  const stairs = fixtures[index] as Point | undefined;
  state.hero = newHero(stairs ? { x: stairs.x, z: stairs.z + STAIRS_LANDING } : start);
  state.hero.body.facingZ = 1;
  state.hero.body.health = from.state.hero.body.health;
  state.hero.supplies = { ...from.state.hero.supplies };
  state.outcome = 'playing';
  if (stairs) state.used[index] = true;
  refreshPerception(world);
}

/** Sixteen hexadecimal digits. JSON writes a number the same way in every engine. */
export function hashOf(world: World): string {
  const hash = fnv1a(JSON.stringify(snapshotOf(world)), { size: 64 });
  return hash.toString(16).padStart(16, '0');
}

function isSane({ moveX, moveZ, aimX, aimZ }: Command): boolean {
  const size = Math.abs(moveX) + Math.abs(moveZ) + Math.abs(aimX) + Math.abs(aimZ);
  return size <= LARGEST_COMMAND_VALUE;
}

function thaw(body: Body): void {
  if (body.frozenTicks > 0) body.frozenTicks--;
}

/** Advances one tick. A command with NaN or an absurd number in it counts as a neutral one. */
export function step(world: World, given: Command): void {
  const { state, terrain } = world;
  const { hero, enemies } = state;
  const command = isSane(given) ? given : NEUTRAL;
  world.events.count = 0;
  if (state.outcome === 'won' || state.outcome === 'left') return;
  state.tick++;

  thaw(hero.body);
  refreshTargets(world, command);
  controlHero(world, command);
  moveActor(hero.body, terrain);
  for (let index = 0; index < enemies.length; index++) {
    thaw(enemies[index].body);
    controlEnemy(world, enemies[index]);
    moveActor(enemies[index].body, terrain);
  }
  separateBodies(world);
  workFixtures(world);
  driftSmoke(world);

  refreshPerception(world);
  refreshSolidsAsSeen(world);
  if (hero.body.frozenTicks === 0) resolveHeroAction(world);
  for (let index = 0; index < enemies.length; index++) resolveEnemyAction(world, enemies[index]);
  flyProjectiles(world);
  refreshTargets(world, command);
  advanceObjective(world);
  if (!isAlive(hero.body) && hero.body.actionTick === hero.body.actionTicks) state.outcome = 'dead';
}
