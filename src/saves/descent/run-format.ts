// A descent, as it is stored and exported. docs/saves.md describes it.
import * as v from 'valibot';
import { DEPTHS } from '../../content/descent/depths.js';
import { RELICS } from '../../content/relics.js';
import { within } from '../../data/number-schema.js';
import { count, listOf, point, whole } from '../../sim/core/field-schemas.js';
import { check, exploredSchema, SaveError, stageSchemaOf } from '../save-format.js';
import { isDay, isSeed } from './seeds.js';

export const RUN_VERSION = 1;
/** Raise it when a seed's floors change. Links then carry it, and a link without it means 1. */
export const GENERATOR_VERSION: number = 1;
export const FLOORS = DEPTHS.length;
/** Points in one floor's path. */
export const LONGEST_PATH = 1500;

export const seedSchema = v.pipe(v.string(), v.check(isSeed));
export const daySchema = v.pipe(v.string(), v.check(isDay));

const floorSchema = v.object({
  ticks: count,
  parTicks: count,
  alarms: count,
  kills: count,
  guards: count,
  explored: within(0, 1),
  path: v.pipe(listOf(point), v.minLength(1)),
  map: v.pipe(
    exploredSchema,
    v.check(({ bytes }) => bytes !== ''),
  ),
  /** Indices into the scenery, as the player last saw it. */
  fallenSolids: listOf(count),
  usedFixtures: listOf(count),
});

const runSchema = v.pipe(
  v.object({
    version: v.literal(RUN_VERSION),
    generator: whole(1),
    seed: seedSchema,
    firstFloor: whole(1, FLOORS),
    day: v.optional(daySchema),
    isAided: v.boolean(),
    outcome: v.picklist(['playing', 'choosing', 'dead', 'won']),
    relics: listOf(v.picklist(RELICS)),
    /** The last is the present floor. */
    floors: v.pipe(listOf(floorSchema), v.minLength(1)),
    stage: v.optional(stageSchemaOf(v.string())),
  }),
  v.forward(
    v.check(({ firstFloor, floors }) => firstFloor + floors.length - 1 <= FLOORS),
    ['floors'],
  ),
  v.forward(
    v.check(({ relics, floors }) => relics.length === floors.length - 1),
    ['relics'],
  ),
  v.forward(
    v.check(({ outcome, stage, firstFloor, floors }) =>
      stage
        ? stage.id === `descent-${firstFloor + floors.length - 1}` &&
          stage.snapshot.state.heroes[0].body.health > 0
        : outcome === 'dead' || outcome === 'won',
    ),
    ['stage'],
  ),
);

export type FloorRecord = v.InferOutput<typeof floorSchema>;
export type SavedDescent = v.InferOutput<typeof runSchema>;
export type RunOutcome = SavedDescent['outcome'];

const newerSchema = v.union([
  v.object({ version: v.pipe(v.number(), v.gtValue(RUN_VERSION)) }),
  v.object({ generator: v.pipe(v.number(), v.gtValue(GENERATOR_VERSION)) }),
]);

/** Checks parsed data. Throws a SaveError. */
export function readDescent(data: unknown): SavedDescent {
  if (v.is(newerSchema, data)) throw new SaveError('It is from a newer version of the game.');
  return check(runSchema, data);
}
