// Making a world from a snapshot, and a snapshot from a world.
import fnv1a from '@sindresorhus/fnv1a';
import { Senses } from 'duskward/fog';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { fieldOf, type Level, type Point } from '../../world/level.js';
import { FIGHTERS } from '../../content/fighters.js';
import type { Tuning } from '../../content/tuning.js';
import { identifyActors } from './actor-ids.js';
import { Crowd } from '../movement/crowding.js';
import { FlowField } from '../movement/flow-field.js';
import { Navigator } from '../movement/navigator.js';
import { MODE_RULES } from '../modes/mode-table.js';
import { newHero, newState } from './new-state.js';
import { hasSquad } from '../abilities/orders.js';
import { refreshPerception, refreshTeamSight } from '../perception/refresh.js';
import { bodiesOf, tell, type World } from './world.js';
import type { State } from './state.js';
import { TeamSight } from '../perception/team-sight.js';
import { Terrain } from '../movement/terrain.js';

/** All that is needed to go on from a tick as if play had never stopped. */
export interface Snapshot {
  state: State;
  randoms: (readonly number[])[];
}

/** World units in front of the stairs at which the hero arrives. */
const STAIRS_LANDING = 2.4;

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
  const { scenery, soldiers = [] } = level;
  const mode = MODE_RULES[scenery.mode];
  const terrain = new Terrain(scenery);
  const state = structuredClone(snapshot.state);
  identifyActors(state);
  const bodies = bodiesOf(state);
  const squadOf = (seat: number) => soldiers.filter(({ leader }) => leader === seat);
  const world: World = {
    level,
    mode,
    tuning,
    state,
    kinds: FIGHTERS,
    difficulty: 'normal',
    terrain,
    senses: new Senses({ world: terrain.sight, levelLines: true }),
    braziers: scenery.solids.flatMap(({ kind }, index) => {
      const { x, z } = terrain.footprints[index];
      return kind === 'brazier' ? [{ index, x, y: terrain.ground.heightAt(x, z), z }] : [];
    }),
    navigator: new Navigator(terrain),
    crowd: new Crowd(state, terrain, scenery),
    teamSight: new TeamSight(level, mode, terrain, state, tuning),
    rewind: undefined,
    rallyWays: state.heroes.map((_, seat) =>
      squadOf(seat).length > 0 ? new FlowField(terrain) : undefined,
    ),
    posts: soldiers.map((spawn) => ({
      leader: spawn.leader,
      rank: squadOf(spawn.leader).indexOf(spawn),
    })),
    sides: [0, 1].map((team) => bodies.filter((body) => body.team === team)),
    bodies: new Map(bodies.map((body) => [body.id, body])),
    randoms: snapshot.randoms.map((saved) => xoroshiro128plusFromState(saved)),
    fixturePlaces: scenery.fixtures.map(placeOf),
    towerPlaces: fieldOf(scenery).towers.map(placeOf),
    patrols: level.enemies.map((spawn) => [spawn, ...(spawn.route ?? [])].map(placeOf)),
    events: [],
  };
  state.standing.forEach((isStanding, index) => terrain.setStanding(index, isStanding));
  terrain.smoke.follow(state.smokes);
  // A later snapshot holds its own perception, and going on from it must change nothing.
  if (state.tick === 0) refreshPerception(world);
  else refreshTeamSight(world);
  return world;
}

/** The world with the hero of `from`, their health and supplies, at the foot of the stairs from there. */
export function arrive(world: World, from: World): World {
  const { level, tuning } = world;
  const { fixtures, start } = level.scenery;
  const index = fixtures.findIndex(
    (each) => each.kind === 'stairs' && each.leadsTo === from.level.scenery.id,
  );
  const stairs = fixtures[index] as Point | undefined;
  const hero = newHero(level, 0, stairs ? { x: stairs.x, z: stairs.z + STAIRS_LANDING } : start);
  const [comer] = from.state.heroes;
  hero.body.facingZ = 1;
  hero.body.health = comer.body.health;
  hero.supplies = { ...comer.supplies };
  hero.isLanternShut = comer.isLanternShut;
  // A stage that has changed since it was left may have new guards by its stairs.
  hero.wakingTicks = world.state.heroes[0].wakingTicks;

  const snapshot = snapshotOf(world);
  snapshot.state.heroes = [hero];
  snapshot.state.outcome = 'playing';
  if (stairs) snapshot.state.used[index] = true;
  const arrived = createWorld(level, tuning, snapshot);
  refreshPerception(arrived);
  if (hasSquad(from, comer)) tell(arrived, arrived.state.heroes[0], 'parting');
  return arrived;
}

/** Sixteen hexadecimal digits. JSON writes a number the same way in every engine. */
export function hashOf(world: World): string {
  const hash = fnv1a(JSON.stringify(snapshotOf(world)), { size: 64 });
  return hash.toString(16).padStart(16, '0');
}
