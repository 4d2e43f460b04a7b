// What must hold of any session that was opened in a changed stage. Each check spoils the session.
import { WARD } from '../../src/content/allies.js';
import { USE } from '../../src/content/hero.js';
import { at } from '../../src/content/stages/masonry.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { setStanding } from '../../src/sim/core/solids.js';
import { beginAction, distanceBetween } from '../../src/sim/movement/body.js';

const SIDES = [1.3, 1.9, 2.4].flatMap((gap) => [at(0, gap), at(gap, 0), at(-gap, 0), at(0, -gap)]);

function run(session, ticks, pressed = 0) {
  for (let tick = 0; tick < ticks; tick++)
    session.tick({ ...neutralCommand(), pressed: tick === 0 ? pressed : 0 });
}

export function isOnFreeGround({ world }) {
  const { body } = world.state.heroes[0];
  const pushed = { ...body };
  world.terrain.pushOut(pushed);
  return distanceBetween(body, pushed) < 0.01;
}

/** The kinds of those who take any notice of a hero who stands there with the lantern open. */
export function whoNotices(session, seconds) {
  const { heroes, enemies } = session.world.state;
  Object.assign(heroes[0], { wakingTicks: 0, isLanternShut: false });
  for (let tick = 0; tick < seconds * 60; tick++) {
    run(session, 1);
    const stirred = enemies.filter(({ mind }) => mind !== 'patrol');
    if (stirred.length > 0) return stirred.map(({ kind }) => kind);
  }
  return [];
}

function fell({ body }) {
  body.health = 0;
  beginAction(body, 'dead', 0);
}

/** Returns false if the hero cannot walk to the goal. */
function attempt(session, goal) {
  const { terrain, state } = session.world;
  const { body } = state.heroes[0];
  const { walkGrid } = terrain;
  const [isReached] = [at(0, 0), ...SIDES.map(({ x, z }) => at(x / 3, z / 3))]
    .map((side) => at(body.x + side.x, body.z + side.z))
    .filter((place) => !walkGrid.closedBy[walkGrid.cellAt(place)])
    .map((place) => walkGrid.flood(place));
  const sides = goal.area || goal.slay ? [at(0, 0), ...SIDES] : SIDES;
  const place = sides
    .map((side) => at(goal.x + side.x, goal.z + side.z))
    .find((each) => isReached[walkGrid.cellAt(each)]);
  if (!place) return false;
  Object.assign(body, place);
  state.enemies.filter(({ kind }) => kind === goal.slay).forEach(fell);
  run(session, 2);
  if (goal.needsWard) run(session, WARD.plantTicks + 2, Button.ward);
  else if (!goal.area && !goal.slay) run(session, USE.slowTicks + 2, Button.interact);
  return true;
}

/**
 * With the guards gone and all digging done, meets each goal that is shown, if the hero could walk to
 * it. Returns the goal at which that fails, or undefined once the stage is over.
 */
export function goalThatSticks(session) {
  const { world, view, scenery } = session;
  const { objectives, solids } = scenery;
  solids.forEach(({ blows }, index) => blows && setStanding(world, index, false));
  world.state.enemies
    .filter(({ kind }) => !objectives.some(({ slay }) => slay === kind))
    .forEach(fell);
  run(session, 2);
  while (view.outcome === 'playing') {
    const goal = objectives[view.objective];
    const isAttempted = attempt(session, goal);
    const isStuck = view.outcome === 'playing' && objectives[view.objective] === goal;
    if (!isAttempted || isStuck) return goal.text;
  }
  return undefined;
}
