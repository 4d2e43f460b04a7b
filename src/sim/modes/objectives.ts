// Which goal the player is shown. Goals may be met in any order, and a later one settles the earlier.
import { contains, type Objective } from '../../world/level.js';
import { NO_FIXTURE } from '../../protocol/player-view.js';
import { canPay } from '../../content/items.js';
import { isAlive } from '../movement/body.js';
import type { Hero } from '../core/state.js';
import { hasWardIn } from '../abilities/ward.js';
import { emit, type World } from '../core/world.js';

const fixtureOf = ({ fixturePlaces }: World, { x, z }: Objective) =>
  fixturePlaces.findIndex((place) => place.x === x && place.z === z);

function isMet(world: World, hero: Hero, objective: Objective): boolean {
  const { area, slay } = objective;
  if (slay) return !world.state.enemies.some(({ kind, body }) => kind === slay && isAlive(body));
  if (area) return objective.needsWard ? hasWardIn(hero, area) : contains(area, hero.body);
  const index = fixtureOf(world, objective);
  return index !== NO_FIXTURE && world.state.used[index];
}

function lacksKey({ level, state }: World, { supplies }: Hero): boolean {
  return level.scenery.fixtures.some(
    ({ cost }, index) => cost?.of === 'keys' && !state.used[index] && !canPay(supplies, cost),
  );
}

/** A foe or a key can be walked past and still be needed. Nobody gets past a lever that they need. */
function isStillNeeded(world: World, hero: Hero, objective: Objective): boolean {
  if (isMet(world, hero, objective)) return false;
  if (objective.slay) return true;
  const index = fixtureOf(world, objective);
  if (index === NO_FIXTURE) return false;
  const fixture = world.level.scenery.fixtures[index];
  return 'holds' in fixture && fixture.holds.keys !== undefined && lacksKey(world, hero);
}

/** The goal after the last that is met. It may be one past the end of the list. */
function firstAhead(world: World, hero: Hero): number {
  const { objectives } = world.level.scenery;
  let ahead = world.state.objective;
  for (let index = ahead; index < objectives.length; index++) {
    const objective = objectives[index];
    const isBeyondMeans = index === ahead && objective.needsWard && hero.supplies.wards === 0;
    if (isBeyondMeans || isMet(world, hero, objective)) ahead = index + 1;
  }
  return ahead;
}

export function advanceObjective(world: World, hero: Hero): void {
  const { state } = world;
  const { objectives } = world.level.scenery;
  const farthest = Math.min(firstAhead(world, hero), objectives.length - 1);
  let next = state.objective;
  while (next < farthest && !isStillNeeded(world, hero, objectives[next])) next++;
  if (next === state.objective) return;
  state.objective = next;
  emit(world, 'objective', hero.body, hero.body.id);
}
