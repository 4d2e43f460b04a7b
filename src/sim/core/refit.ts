// A snapshot's lists follow the level's. When a level has changed since, they are matched by name.

import { FIGHTERS } from '../../content/fighters.js';
import { footprintOf } from '../../world/footprint.js';
import { type Fixture, type Level, type Point, winsGame } from '../../world/level.js';
import { NO_ACTOR, NO_FIXTURE } from '../../protocol/player-view.js';
import type { Snapshot } from './snapshots.js';
import { bodiesOf } from './world.js';
import type { State } from './state.js';

/** A name for each of a level's things, in its order. */
export interface Layout {
  solids: string[];
  fixtures: string[];
  enemies: string[];
  soldiers: string[];
}

const nameOf = (kind: string, { x, z }: Point) => `${kind} ${x.toFixed(2)} ${z.toFixed(2)}`;

export function layoutOf({ scenery, enemies, soldiers = [] }: Level): Layout {
  return {
    solids: scenery.solids.map((solid) => nameOf(solid.kind, footprintOf(solid))),
    fixtures: scenery.fixtures.map((fixture) => nameOf(fixture.kind, fixture)),
    enemies: enemies.map((spawn) => nameOf(spawn.kind, spawn)),
    soldiers: soldiers.map((spawn) => nameOf(spawn.kind, spawn)),
  };
}

/** A stage is over only if the fixture that ends it in that way has been used. */
function isOutcomeEarned({ outcome, heroes, used }: State, fixtures: Fixture[]): boolean {
  if (outcome === 'won') return fixtures.some((fixture, index) => used[index] && winsGame(fixture));
  const inUse = fixtures[heroes[0].fixtureInUse] as Fixture | undefined;
  return outcome === 'left' && inUse?.kind === 'stairs' && !winsGame(inUse);
}

/** `saved` was taken in a level with `savedLayout`. What it does not know of is as in `fresh`. */
export function refit(
  saved: Snapshot,
  savedLayout: Layout,
  level: Level,
  fresh: Snapshot,
): Snapshot {
  const layout = layoutOf(level);
  const match = <Item>(part: keyof Layout, old: Item[], untouched: Item[]) =>
    layout[part].map((name, index) => old[savedLayout[part].indexOf(name)] ?? untouched[index]);
  const isSame = (part: keyof Layout) => layout[part].join() === savedLayout[part].join();
  const state = structuredClone(saved.state);
  const [hero] = state.heroes;
  const [team] = state.teams;

  state.standing = match('solids', state.standing, fresh.state.standing);
  team.standingAsSeen = match('solids', team.standingAsSeen, fresh.state.teams[0].standingAsSeen);
  state.wear = match('solids', state.wear, fresh.state.wear);
  state.doused = match('solids', state.doused, fresh.state.doused);
  team.dousedAsSeen = match('solids', team.dousedAsSeen, fresh.state.doused);
  state.used = match('fixtures', state.used, fresh.state.used);
  state.enemies = match('enemies', state.enemies, fresh.state.enemies);
  state.soldiers = match('soldiers', state.soldiers, fresh.state.soldiers);
  for (const part of ['enemies', 'soldiers'] as const) {
    state[part].forEach((fighter, index) => {
      fighter.kind = fresh.state[part][index].kind;
      if (fighter.move >= FIGHTERS[fighter.kind].attacks.length) fighter.move = 0;
    });
  }
  state.enemies.forEach((enemy, index) => {
    enemy.routeStop = Math.min(enemy.routeStop, level.enemies[index].route?.length ?? 0);
  });
  const freshBodies = bodiesOf(fresh.state);
  bodiesOf(state).forEach((body, index) => {
    const { radius, team: side } = freshBodies[index];
    Object.assign(body, { radius, team: side });
  });
  state.objective = Math.min(state.objective, level.scenery.objectives.length - 1);

  if (!isSame('enemies') || state.projectiles.length !== fresh.state.projectiles.length) {
    hero.lockedId = hero.lastLockedId = hero.pointedId = NO_ACTOR;
    state.projectiles = fresh.state.projectiles;
  }
  if (!isSame('fixtures') || !level.scenery.fixtures[hero.fixtureInUse]) {
    hero.fixtureInUse = NO_FIXTURE;
    if (hero.body.action === 'use') hero.body.action = 'none';
  }
  if (!isOutcomeEarned(state, level.scenery.fixtures)) state.outcome = 'playing';
  const { width, depth, start } = level.scenery;
  const { x, z } = hero.body;
  if (x < 0 || z < 0 || x > width || z > depth) Object.assign(hero.body, start);
  return { state, randoms: match('enemies', saved.randoms, fresh.randoms) };
}
