// Handing out ids. No rule may read anything into an id: a body says its own role and team.
import type { State } from './state.js';

// Soldiers and wards have ranges of their own, so that their ids do not tell how many enemies there are.
const FIRST_HERO_ID = 1;
const FIRST_SOLDIER_ID = 10_000;
const FIRST_WARD_ID = 20_000;
/** From here up, no actor has an id. Online, a rival's wards are shown under these. */
export const FIRST_ALIAS_ID = FIRST_WARD_ID + 100;

/** Gives every body its id, role and index, which all follow from its place in the state. */
export function identifyActors({ heroes, enemies, soldiers }: State): void {
  const lists = [
    ['hero', heroes, FIRST_HERO_ID],
    ['enemy', enemies, FIRST_HERO_ID + heroes.length],
    ['soldier', soldiers, FIRST_SOLDIER_ID],
    ['ward', heroes.flatMap(({ wards }) => wards), FIRST_WARD_ID],
  ] as const;
  for (const [role, actors, firstId] of lists) {
    actors.forEach(({ body }, index) => Object.assign(body, { id: firstId + index, role, index }));
  }
}
