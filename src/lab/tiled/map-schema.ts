// The parts of Tiled's JSON format that say where things are. The rest is ignored.
import * as v from 'valibot';
import { wholeWithin } from '../../data/json-text.js';
import { within } from '../../data/number-schema.js';

export const MAP_LIMITS = { tiles: 4_000_000, shapes: 250_000, layers: 1000, nesting: 32 };

const pixels = within(-1e8, 1e8);
const zero = v.optional(pixels, 0);
const text = v.optional(v.string(), '');
const count = wholeWithin(0, 1e8);
const list = v.custom<unknown[]>(Array.isArray, 'should be a list');
const points = v.optional(v.array(v.object({ x: pixels, y: pixels })));
const tileData = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'should be a list or base64 text',
);

/** Before Tiled 1.2, properties were one object. */
function asPropertyList(properties: unknown): unknown {
  if (typeof properties !== 'object' || properties === null || Array.isArray(properties))
    return properties;
  return Object.entries(properties).map(([name, value]) => ({ name, value }));
}

const labelled = {
  name: text,
  class: text,
  properties: v.optional(
    v.pipe(
      v.unknown(),
      v.transform(asPropertyList),
      v.array(v.object({ name: v.string(), type: text, value: v.optional(v.unknown()) })),
    ),
    [],
  ),
};

export const objectSchema = v.object({
  ...labelled,
  type: text,
  x: zero,
  y: zero,
  width: zero,
  height: zero,
  rotation: zero,
  gid: v.optional(wholeWithin(0, 2 ** 32 - 1), 0),
  template: text,
  ellipse: v.optional(v.boolean()),
  capsule: v.optional(v.boolean()),
  point: v.optional(v.boolean()),
  text: v.optional(v.unknown()),
  polygon: points,
  polyline: points,
});

export const chunkSchema = v.object({
  x: v.optional(wholeWithin(-1e8, 1e8), 0),
  y: v.optional(wholeWithin(-1e8, 1e8), 0),
  width: count,
  height: count,
  data: tileData,
});

export const layerSchema = v.looseObject({
  ...labelled,
  type: v.picklist(['tilelayer', 'objectgroup', 'group', 'imagelayer']),
  offsetx: zero,
  offsety: zero,
  compression: text,
  chunks: v.optional(list),
  objects: v.optional(list, []),
  layers: v.optional(list, []),
});

const tilesetSchema = v.object({
  firstgid: count,
  source: text,
  objectalignment: text,
  tileoffset: v.optional(v.object({ x: zero, y: zero }), {}),
  // Before Tiled 1.2 this was an object, with no classes in it.
  tiles: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((tiles) => (Array.isArray(tiles) ? tiles : [])),
      v.array(v.object({ ...labelled, id: count, type: text })),
    ),
    [],
  ),
});

export const mapSchema = v.object({
  ...labelled,
  orientation: v.optional(v.string(), 'orthogonal'),
  infinite: v.optional(v.boolean(), false),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  tilewidth: within(1, 1e5),
  tileheight: within(1, 1e5),
  layers: list,
  tilesets: v.optional(v.array(tilesetSchema), []),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledChunk = v.InferOutput<typeof chunkSchema>;
export type Tileset = v.InferOutput<typeof tilesetSchema>;
export type Labelled = Pick<TiledObject, 'class' | 'properties'>;
