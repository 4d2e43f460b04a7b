// The level format. docs/levels.md describes it.
import * as v from 'valibot';
import { checked, counted, FileError, wholeWithin } from './json-text.js';
import { LAB_ENEMY_KINDS, LIMITS, THINNEST } from './draft.js';
import { within } from '../../data/number-schema.js';
import type { LevelPlan } from '../../world/level-plan.js';

export const LEVEL_FORMAT = 'duskward-level';
const VERSION = 1;

const place = {
  x: within(-LIMITS.side, 2 * LIMITS.side),
  z: within(-LIMITS.side, 2 * LIMITS.side),
};
const size = within(THINNEST / 2, LIMITS.side);
const height = within(0, LIMITS.height);
const name = v.pipe(v.string(), v.maxLength(LIMITS.name));
const edge = wholeWithin(0, LIMITS.side);
const side = wholeWithin(1, LIMITS.side);

/** A field that is misspelt would otherwise fall back to its default in silence. */
const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected }) =>
    expected === 'never' ? 'is not a field of a level' : 'should be an object',
  );

/** The first release could save a name on a unit. It is kept, and means nothing. */
const unit = { ...place, name: v.optional(name) };

/** Counted before any item is read. */
function listOf<Item extends v.GenericSchema>(item: Item, most: number) {
  const isShort = (list: unknown) => !Array.isArray(list) || list.length <= most;
  return v.optional(
    v.pipe(
      v.unknown(),
      v.check(isShort, `has more than the limit of ${counted(most)}`),
      v.array(item),
    ),
    [],
  );
}

const traits = {
  ...place,
  minY: v.optional(height, 0),
  maxY: v.optional(height, 3),
  active: v.optional(v.boolean(), true),
  gate: v.optional(v.boolean()),
  name: v.optional(name),
};

const blocker = v.pipe(
  v.variant('shape', [
    fields({ shape: v.literal('circle'), radius: size, ...traits }),
    fields({
      shape: v.literal('box'),
      halfX: size,
      halfZ: size,
      angle: v.optional(within(-1000, 1000), 0),
      ...traits,
    }),
  ]),
  v.check(({ minY, maxY }) => minY <= maxY, 'has its minY above its maxY'),
);

const terrace = v.pipe(
  fields({
    minX: edge,
    minZ: edge,
    maxX: edge,
    maxZ: edge,
    y: height,
    foot: v.optional(fields({ side: v.picklist(['minX', 'minZ', 'maxX', 'maxZ']), y: height })),
  }),
  v.check(({ minX, minZ, maxX, maxZ }) => minX < maxX && minZ < maxZ, 'covers no ground'),
  v.check(({ y, foot }) => !foot || foot.y <= y, 'has its foot above its top'),
);

const levelSchema = v.pipe(
  fields({
    format: v.literal(LEVEL_FORMAT),
    version: v.literal(VERSION),
    name: v.optional(name, 'Level'),
    width: side,
    depth: side,
    eye: fields(unit),
    blockers: listOf(blocker, LIMITS.blockers),
    enemies: listOf(fields({ kind: v.picklist(LAB_ENEMY_KINDS), ...unit }), LIMITS.units),
    allies: listOf(fields(unit), LIMITS.units),
    terraces: listOf(terrace, LIMITS.terraces),
  }),
  v.check(
    ({ terraces, width, depth }) =>
      terraces.every(({ maxX, maxZ }) => maxX <= width && maxZ <= depth),
    'has a terrace that reaches past its width or depth',
  ),
);

/** Takes parsed JSON. Throws a FileError. */
export function readLevel(json: unknown): LevelPlan {
  const { version } = checked(v.object({ version: v.number() }), json, 'The level');
  if (version > VERSION) {
    throw new FileError(
      `The level has version ${version}, and this lab reads up to ${VERSION}. Open it in a newer Duskward.`,
    );
  }
  const { format: _format, version: _version, ...level } = checked(levelSchema, json, 'The level');
  return level;
}

/** One line for each thing, so that a level reads and compares well. */
export function writeLevel({ blockers, enemies, allies, terraces, ...head }: LevelPlan): string {
  const lists = {
    blockers: blockers.map((each) => ({ ...each, layer: undefined })),
    enemies,
    allies,
    terraces,
  };
  const lines = Object.entries({ format: LEVEL_FORMAT, version: VERSION, ...head }).map(
    ([field, value]) => `  "${field}": ${JSON.stringify(value)}`,
  );
  for (const [field, items] of Object.entries(lists)) {
    const rows = items.map((item) => `\n    ${JSON.stringify(item)}`);
    lines.push(`  "${field}": [${rows.join(',')}\n  ]`);
  }
  return `{\n${lines.join(',\n')}\n}\n`;
}
