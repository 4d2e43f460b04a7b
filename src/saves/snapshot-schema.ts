// What a saved snapshot may hold: a state with one hero and no towers, since a skirmish is never saved.
import * as v from 'valibot';
import { exactly, listOf, whole } from '../sim/core/field-schemas.js';
import type { Snapshot } from '../sim/core/snapshots.js';
import { stateSchema } from '../sim/core/state.js';
import { SMOKE } from '../world/smoke.js';

const { heroes, smokes, towers, teams } = stateSchema.entries;

export const snapshotSchema: v.GenericSchema<unknown, Snapshot> = v.object({
  state: v.object({
    ...stateSchema.entries,
    heroes: v.pipe(heroes, v.length(1)),
    smokes: v.pipe(smokes, v.length(SMOKE.mostAtOnce)),
    towers: v.pipe(towers, v.length(0)),
    teams: v.pipe(
      teams,
      v.length(1),
      v.everyItem((team) => team.towersAsSeen.length === 0),
    ),
  }),
  randoms: listOf(exactly(4, whole(-(2 ** 31)))),
});
