// Fits a saved snapshot to its level, which may have changed since.
import { FIGHTERS } from '../../content/fighters.js';
import { RETRY } from '../../content/hero.js';
import type { Tuning } from '../../content/tuning.js';
import { NO_FIXTURE } from '../../protocol/player-view.js';
import { contains, type Fixture, type Level, winsGame } from '../../world/level.js';
import { newEnemy } from '../core/new-state.js';
import { atPost } from '../core/retry.js';
import { createWorld, type Snapshot, snapshotOf } from '../core/snapshots.js';
import type { State } from '../core/state.js';
import { bodiesOf } from '../core/world.js';
import { beginAction, isAlive } from '../movement/body.js';
import { refreshPerception } from '../perception/refresh.js';
import { isSameLayout, type Layout, layoutOf, type Origins, originsOf } from './layout.js';
import { settleProgress } from './progress.js';
import { safePlaceFor } from './safe-place.js';

/** A stage is over only if the fixture that ends it in that way has been used. */
function isOutcomeEarned({ outcome, heroes, used }: State, fixtures: Fixture[]): boolean {
  if (outcome === 'won') return fixtures.some((fixture, index) => used[index] && winsGame(fixture));
  const inUse = fixtures[heroes[0].fixtureInUse] as Fixture | undefined;
  return outcome === 'left' && inUse?.kind === 'stairs' && !winsGame(inUse);
}

/** The level is as it was, so play goes on exactly. Only what an edited file could get wrong is mended. */
function resume(saved: Snapshot, level: Level, fresh: State): Snapshot {
  const state = structuredClone(saved.state);
  const [hero] = state.heroes;
  const [team] = state.teams;
  state.doused = fresh.doused.map((_, index) => state.doused[index] ?? false);
  team.dousedAsSeen = fresh.doused.map((_, index) => team.dousedAsSeen[index] ?? false);
  for (const part of ['enemies', 'soldiers'] as const) {
    state[part].forEach((fighter, index) => {
      fighter.kind = fresh[part][index].kind;
      if (fighter.move >= FIGHTERS[fighter.kind].attacks.length) fighter.move = 0;
    });
  }
  state.enemies.forEach((enemy, index) => {
    enemy.routeStop = Math.min(enemy.routeStop, level.enemies[index].route?.length ?? 0);
  });
  const freshBodies = bodiesOf(fresh);
  bodiesOf(state).forEach((body, index) => {
    const { radius, team: side } = freshBodies[index];
    Object.assign(body, { radius, team: side });
  });
  if (state.projectiles.length !== fresh.projectiles.length) state.projectiles = fresh.projectiles;

  const { width, depth, start, fixtures, objectives } = level.scenery;
  state.objective = Math.min(state.objective, objectives.length - 1);
  if (!fixtures[hero.fixtureInUse]) {
    hero.fixtureInUse = NO_FIXTURE;
    if (hero.body.action === 'use') hero.body.action = 'none';
  }
  if (!contains({ minX: 0, minZ: 0, maxX: width, maxZ: depth }, hero.body))
    Object.assign(hero.body, start);
  return { state, randoms: saved.randoms };
}

/** The fallen stay down, and are no news to anyone. The rest are at their posts, as after a retry. */
function carryEnemies(old: State, origins: Origins, { enemies }: Level) {
  return enemies.map((spawn, index) => {
    const enemy = newEnemy(spawn);
    if (origins.enemies[index] < 0) return enemy;
    const saved = old.enemies[origins.enemies[index]];
    if (isAlive(saved.body)) return atPost({ ...saved, kind: spawn.kind }, spawn);
    // With a first `phase`, its tactics learn of its death again, and open what that opens.
    Object.assign(enemy.body, { x: saved.body.x, z: saved.body.z, health: 0 });
    beginAction(enemy.body, 'dead', 0);
    return { ...enemy, isFound: true };
  });
}

/** Writes into a fresh state what the player had won. Nothing that was under way is kept. */
function carryOver(old: State, origins: Origins, level: Level, state: State): void {
  const [[hero], [saved]] = [state.heroes, old.heroes];
  const { x, z, facingX, facingZ, health } = saved.body;
  Object.assign(hero.body, { x, z, facingX, facingZ, health });
  hero.supplies = { ...saved.supplies };
  hero.isLanternShut = saved.isLanternShut;
  if (saved.fixtureInUse !== NO_FIXTURE)
    hero.fixtureInUse = origins.fixtures.indexOf(saved.fixtureInUse);

  level.scenery.solids.forEach(({ blows, group }, index) => {
    const origin = origins.solids[index];
    if (origin < 0 || (blows === undefined && group === undefined)) return;
    state.standing[index] = old.standing[origin];
    state.wear[index] = old.wear[origin];
  });
  state.used = origins.fixtures.map((origin) => origin >= 0 && old.used[origin]);
  state.enemies = carryEnemies(old, origins, level);
  state.soldiers.forEach((soldier, index) => {
    const origin = origins.soldiers[index];
    if (origin >= 0) soldier.isCaptive &&= old.soldiers[origin].isCaptive;
  });
  const { kills, blows, alarms } = old.teams[0];
  Object.assign(state.teams[0], { kills, blows, alarms });
  Object.assign(state, { tick: old.tick, outcome: old.outcome, objective: old.objective });
}

/** Brings the hero, and a companion who is free, to a safe place. */
function inSafePlace(level: Level, tuning: Readonly<Tuning>, snapshot: Snapshot): Snapshot {
  const world = createWorld(level, tuning, snapshot);
  const { state, terrain } = world;
  const [hero] = state.heroes;
  refreshPerception(world);
  const { x, z } = safePlaceFor(world, hero.body);
  for (const { body } of [hero, ...state.soldiers.filter(({ isCaptive }) => !isCaptive)])
    Object.assign(body, { x, z });
  hero.rally = { x, z };
  if (state.tick > 0) hero.wakingTicks = RETRY.wakingTicks;
  for (const enemy of state.enemies) {
    enemy.contacts.length = 0;
    if (!isAlive(enemy.body)) terrain.pushOut(enemy.body);
  }
  refreshPerception(world);
  return snapshotOf(world);
}

function rebuild(
  saved: Snapshot,
  origins: Origins,
  level: Level,
  tuning: Readonly<Tuning>,
  fresh: Snapshot,
): Snapshot {
  const state = structuredClone(fresh.state);
  carryOver(saved.state, origins, level, state);
  settleProgress(level, state);
  state.teams[0].standingAsSeen = [...state.standing];
  return inSafePlace(level, tuning, { state, randoms: fresh.randoms });
}

/** `saved` was taken in a level with `savedLayout`. `fresh` is the state in which `level` begins. */
export function refit(
  saved: Snapshot,
  savedLayout: Layout,
  level: Level,
  tuning: Readonly<Tuning>,
  fresh: Snapshot,
): Snapshot {
  const layout = layoutOf(level);
  const fitted = isSameLayout(savedLayout, layout)
    ? resume(saved, level, fresh.state)
    : rebuild(saved, originsOf(savedLayout, layout), level, tuning, fresh);
  if (!isOutcomeEarned(fitted.state, level.scenery.fixtures)) fitted.state.outcome = 'playing';
  return fitted;
}
