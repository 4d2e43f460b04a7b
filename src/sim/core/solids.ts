// Raising, lowering and breaking solids.
import { isAlive } from '../movement/body.js';
import { bodiesOf, type World } from './world.js';

export function setStanding(world: World, index: number, isStanding: boolean): void {
  world.state.standing[index] = isStanding;
  world.terrain.setStanding(index, isStanding);
}

export function isNamedStanding({ level, state }: World, name: string): boolean {
  const index = level.scenery.solids.findIndex(({ group }) => group === name);
  return index >= 0 && state.standing[index];
}

export function setNamed(world: World, name: string, isStanding: boolean): void {
  const { state, terrain, level } = world;
  level.scenery.solids.forEach((solid, index) => {
    if (solid.group === name) setStanding(world, index, isStanding);
  });
  // Nobody is left inside what has risen.
  for (const body of isStanding ? bodiesOf(state) : []) {
    if (isAlive(body)) terrain.pushOut(body);
  }
}

/** Breaks what can be dug. A barricade can then be built again. */
export function demolish(world: World, index: number): void {
  const { state, level } = world;
  const { group } = level.scenery.solids[index];
  state.wear[index] = 0;
  setStanding(world, index, false);
  const site = level.scenery.fixtures.findIndex(
    (each) => each.kind === 'site' && each.raises === group,
  );
  if (site >= 0) state.used[site] = false;
}
