// Makes the gates, levers, keys and goal of a state agree, after it was carried into a changed level.
import { ENEMIES } from '../../content/enemies.js';
import { ITEM_NAMES, ITEMS } from '../../content/items.js';
import { WORKS } from '../../content/stages/hall-works.js';
import type { Fixture, Level, Objective, Scenery } from '../../world/level.js';
import type { State } from '../core/state.js';
import { isAlive } from '../movement/body.js';

/** The fixture whose use meets the goal, or -1. */
const fixtureFor = ({ fixtures }: Scenery, { x, z, area, slay }: Objective) =>
  area || slay ? -1 : fixtures.findIndex((fixture) => fixture.x === x && fixture.z === z);

const keysIn = (fixture: Fixture) => ('holds' in fixture ? (fixture.holds.keys ?? 0) : 0);
const keysFor = ({ cost }: Fixture) => (cost?.of === 'keys' ? cost.count : 0);

export const solidsIn = ({ solids }: Scenery, name: string) =>
  solids.flatMap(({ group }, index) => (group === name ? [index] : []));

/** A gate that was open stays open, wherever its lever now is. A barricade that is gone can be built. */
function readFixturesFromSolids(scenery: Scenery, state: State): void {
  const isAny = (group: string, isStanding: boolean) =>
    solidsIn(scenery, group).some((index) => state.standing[index] === isStanding);
  scenery.fixtures.forEach((fixture, index) => {
    if ('opens' in fixture) state.used[index] ||= isAny(fixture.opens, false);
    if ('raises' in fixture) state.used[index] = isAny(fixture.raises, true);
  });
}

/** What can be held only once is never lost, so a hero who lacks it has not had it. */
function refillMissedTreasures({ fixtures }: Scenery, { used, heroes }: State): void {
  fixtures.forEach((fixture, index) => {
    if (!('holds' in fixture)) return;
    const isMissed = ITEM_NAMES.some(
      (name) => fixture.holds[name] && !ITEMS[name].many && heroes[0].supplies[name] === 0,
    );
    if (isMissed) used[index] = false;
  });
}

/** Goals may have been added or taken away, so the saved index is only the least that it can be. */
function farthestGoal(scenery: Scenery, { objective, used }: State): number {
  const { objectives } = scenery;
  const lastMet = objectives.findLastIndex((goal) => used[fixtureFor(scenery, goal)]);
  return Math.min(Math.max(objective, lastMet + 1), objectives.length - 1);
}

/** The hero is not sent back for a lever that has been put where they have already been. */
function workLeversBehind(scenery: Scenery, { objective, used, heroes }: State): void {
  const { supplies } = heroes[0];
  for (const goal of scenery.objectives.slice(0, objective)) {
    const index = fixtureFor(scenery, goal);
    if (index < 0 || used[index] || !('opens' in scenery.fixtures[index])) continue;
    used[index] = true;
    supplies.keys = Math.max(0, supplies.keys - keysFor(scenery.fixtures[index]));
  }
}

function openWhatWasWorked(scenery: Scenery, state: State): void {
  const isWardenFighting = state.enemies.some(
    ({ kind, body, phase }) => ENEMIES[kind].isBoss && phase > 0 && isAlive(body),
  );
  scenery.fixtures.forEach((fixture, index) => {
    if (!('opens' in fixture) || !state.used[index]) return;
    if (fixture.kind === 'cage') for (const soldier of state.soldiers) soldier.isCaptive = false;
    // It shuts that door itself, and opens it when the hero is outside.
    if (fixture.opens === WORKS.door && isWardenFighting) return;
    for (const solid of solidsIn(scenery, fixture.opens)) state.standing[solid] = false;
  });
}

/** Puts keys back in their chests until there is one for each lock. Returns how many the hero lacks. */
function refillKeys({ fixtures }: Scenery, { used, heroes }: State): number {
  const left = (keysOf: (fixture: Fixture) => number) =>
    fixtures.reduce((sum, fixture, index) => sum + (used[index] ? 0 : keysOf(fixture)), 0);
  const lacking = left(keysFor) - heroes[0].supplies.keys;
  for (let index = fixtures.length - 1; index >= 0 && left(keysIn) < lacking; index--) {
    if (keysIn(fixtures[index]) > 0) used[index] = false;
  }
  return lacking;
}

export function settleProgress({ scenery }: Level, state: State): void {
  readFixturesFromSolids(scenery, state);
  refillMissedTreasures(scenery, state);
  state.objective = farthestGoal(scenery, state);
  workLeversBehind(scenery, state);
  openWhatWasWorked(scenery, state);
  const lacksKey = refillKeys(scenery, state) > 0;

  const firstNeeded = scenery.objectives.findIndex((goal) => {
    if (goal.slay)
      return state.enemies.some(({ kind, body }) => kind === goal.slay && isAlive(body));
    const index = fixtureFor(scenery, goal);
    return lacksKey && index >= 0 && !state.used[index] && keysIn(scenery.fixtures[index]) > 0;
  });
  if (firstNeeded >= 0) state.objective = Math.min(state.objective, firstNeeded);
}
