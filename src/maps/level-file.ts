// Reads the lab's own level format. docs/levels.md describes it.
import * as v from 'valibot';
import { checked, counted, FileError, wholeWithin } from '../data/json-text.js';
import { LEVEL_FORMAT, LIMITS, THINNEST } from '../data/level-format.js';
import { ENEMY_KINDS, emptyLevel } from './level-parts.js';
import { within } from '../data/number-schema.js';
import type { MapBlocker, MapLevel } from './types.js';

const VERSION = 2;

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

const angle = within(-1000, 1000);
const enemy = fields({ kind: v.picklist(ENEMY_KINDS), facing: v.optional(angle), ...unit });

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
  layer: v.optional(wholeWithin(0, LIMITS.layers)),
};

const blocker = v.pipe(
  v.variant('shape', [
    fields({ shape: v.literal('circle'), radius: size, ...traits }),
    fields({
      shape: v.literal('box'),
      halfX: size,
      halfZ: size,
      angle: v.optional(angle, 0),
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

const light = fields({
  ...place,
  range: within(0, LIMITS.side),
  color: v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'should be a colour such as #ffcc88')),
});

/** A solid layer's blockers are in the level's own list, where each gives the layer's index. */
const layer = v.pipe(
  fields({
    name: v.pipe(v.string(), v.maxLength(2 * LIMITS.name)),
    kind: v.optional(v.picklist(['layer', 'class', 'property']), 'layer'),
    count: v.optional(wholeWithin(0, 1e9)),
    solid: v.boolean(),
    blockers: listOf(blocker, LIMITS.spareBlockers),
  }),
  v.check(
    ({ solid, blockers }) => !solid || blockers.length === 0,
    'is solid, so its blockers belong in the level’s own list',
  ),
);

const levelSchema = v.pipe(
  fields({
    format: v.literal(LEVEL_FORMAT),
    version: v.picklist([1, VERSION]),
    name: v.optional(name, 'Level'),
    width: side,
    depth: side,
    eye: fields(unit),
    blockers: listOf(blocker, LIMITS.blockers),
    enemies: listOf(enemy, LIMITS.units),
    allies: listOf(fields(unit), LIMITS.units),
    terraces: listOf(terrace, LIMITS.terraces),
    lights: listOf(light, LIMITS.lights),
    layers: listOf(layer, LIMITS.layers),
  }),
  v.check(
    ({ terraces, width, depth }) =>
      terraces.every(({ maxX, maxZ }) => maxX <= width && maxZ <= depth),
    'has a terrace that reaches past its width or depth',
  ),
);

/** Counted before any of them is read. */
function checkSpareBlockers(layers: unknown): void {
  const lists = Array.isArray(layers) ? layers.map((each) => Object(each).blockers as unknown) : [];
  const count = lists.reduce<number>(
    (sum, list) => sum + (Array.isArray(list) ? list.length : 0),
    0,
  );
  if (count > LIMITS.spareBlockers) {
    throw new FileError(
      `The level: its layers have more than the limit of ${counted(LIMITS.spareBlockers)} blockers.`,
    );
  }
}

/** Takes parsed JSON. Throws a FileError. */
export function readLevel(json: Record<string, unknown>): MapLevel {
  const { version } = checked(v.object({ version: v.number() }), json, 'The level');
  if (version > VERSION) {
    throw new FileError(
      `The level has version ${version}, and this Duskward reads up to ${VERSION}. Open it in a newer one.`,
    );
  }
  checkSpareBlockers(json.layers);
  const {
    format: _format,
    version: _version,
    layers,
    ...level
  } = checked(levelSchema, json, 'The level');
  const candidates = layers.map(({ name, kind, count, solid, blockers }, layer) => ({
    name,
    kind,
    count,
    isSolid: solid,
    blockers: blockers.map((each): MapBlocker => ({ ...each, layer })),
  }));
  level.blockers.forEach((each, index) => {
    if (each.layer === undefined) return;
    if (!candidates[each.layer]?.isSolid)
      throw new FileError(
        `The level: blockers[${index}].layer should be the index of a solid layer.`,
      );
    candidates[each.layer].blockers.push(each);
  });
  return {
    ...emptyLevel(),
    ...level,
    candidates: candidates.map((each) => ({ ...each, count: each.count ?? each.blockers.length })),
  };
}
