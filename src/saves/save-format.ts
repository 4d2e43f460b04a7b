// A saved run, as it is stored and exported. docs/saves.md describes it.
import * as v from 'valibot';
import { STAGES } from '../content/stages/campaign.js';
import { DIFFICULTIES } from '../content/match.js';
import { count, listOf, measure, whole } from '../sim/core/field-schemas.js';
import { snapshotSchema } from './snapshot-schema.js';
import { UPGRADES } from './save-upgrades.js';

export const SAVE_FORMAT = 'duskward-save';
export const SAVE_VERSION = 3;

/** Its message is for the player. */
export class SaveError extends Error {}

export function encodeBytes(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function decodeBytes(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

const stageId = v.picklist(STAGES.map(({ scenery }) => scenery.id));
const names = listOf(v.string());

export const exploredSchema = v.pipe(
  v.object({
    columns: whole(1),
    bytes: v.pipe(
      v.string(),
      v.regex(/^[\da-z+/]*={0,2}$/i),
      v.check((text) => text.length % 4 === 0),
    ),
  }),
  v.check(({ columns, bytes }) => ((bytes.replaceAll('=', '').length * 3) >> 2) % columns === 0),
);

/** A stage in progress, whose id must pass `id`. */
export const stageSchemaOf = (id: v.GenericSchema<unknown, string>) =>
  v.pipe(
    v.object({
      id,
      layout: v.object({
        solids: names,
        fixtures: names,
        enemies: names,
        soldiers: names,
        digest: v.optional(v.string()),
      }),
      snapshot: snapshotSchema,
      checkpoint: snapshotSchema,
      explored: v.nullish(exploredSchema),
      sightings: v.nullish(
        listOf(
          v.object({ id: count, x: measure, z: measure, tick: count, wasHidden: v.boolean() }),
        ),
      ),
    }),
    v.check(({ layout, snapshot, checkpoint }) =>
      [snapshot, checkpoint].every(
        ({ state, randoms }) =>
          [state.standing, state.teams[0].standingAsSeen, state.wear].every(
            ({ length }) => length === layout.solids.length,
          ) &&
          [state.enemies, randoms].every(({ length }) => length === layout.enemies.length) &&
          state.soldiers.length === layout.soldiers.length &&
          state.used.length === layout.fixtures.length,
      ),
    ),
  );

const stageSchema = stageSchemaOf(stageId);

const headerSchema = v.looseObject({ format: v.literal(SAVE_FORMAT), version: v.number() });
const saveSchema = v.pipe(
  v.object({
    format: v.literal(SAVE_FORMAT),
    version: v.literal(SAVE_VERSION),
    seed: whole(0, 2 ** 32 - 1),
    difficulty: v.picklist(DIFFICULTIES),
    stage: stageId,
    stages: listOf(stageSchema),
  }),
  v.forward(
    v.check(({ stage, stages }) => stages.some(({ id }) => id === stage)),
    ['stages'],
  ),
);

export type SavedStage = v.InferOutput<typeof stageSchema>;
export type Save = v.InferOutput<typeof saveSchema>;

/** Throws a SaveError that names the first bad field. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]) ?? 'all of it';
  throw new SaveError(`It is corrupt: ${field} is missing or invalid.`);
}

/** Throws a SaveError unless this game can read the data's format. */
export function readHeader(data: unknown): v.InferOutput<typeof headerSchema> {
  if (!v.is(headerSchema, data)) throw new SaveError('It is not a Duskward save.');
  if (data.version > SAVE_VERSION) {
    const versions = `format ${data.version}, and this game reads up to ${SAVE_VERSION}`;
    throw new SaveError(`It is from a newer version of the game: ${versions}.`);
  }
  return data;
}

/** Checks parsed data, and upgrades an earlier format. Throws a SaveError. */
export function readSave(data: unknown): Save {
  const { version } = readHeader(data);
  const upgrades = version >= 1 ? UPGRADES.slice(version - 1) : [];
  return check(
    saveSchema,
    upgrades.reduce<unknown>((save, upgrade) => check(upgrade, save), data),
  );
}
