// The parts of Tiled's JSON format that say where things are and how they look. XML is put into
// this form first. Long lists are left unchecked here, so that they can be counted before they are read.
import * as v from 'valibot';
import { wholeWithin } from '../../data/json-text.js';
import { within } from '../../data/number-schema.js';

const pixels = within(-1e8, 1e8);
const zero = v.optional(pixels, 0);
const text = v.nullish(v.string(), '');
const count = wholeWithin(0, 1e8);
const size = v.optional(within(0, 1e8), 0);
const list = v.custom<unknown[]>(Array.isArray, 'should be a list');
const optionalList = v.nullish(list, []);
const flag = v.optional(v.boolean());
const points = v.nullish(v.array(v.object({ x: pixels, y: pixels })));
const tileData = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'should be a list or text',
);
/** Before Tiled 1.2, some lists were objects with a field for each item. */
const listOrTable = v.nullish(
  v.custom<object>((given) => typeof given === 'object', 'should be a list'),
);
/** Only the look depends on these, so a strange value is no reason to refuse a map. */
const look = {
  visible: v.fallback(v.optional(v.boolean(), true), true),
  opacity: v.fallback(v.optional(within(0, 1), 1), 1),
};
const image = { image: text, imagewidth: size, imageheight: size, transparentcolor: text };
const labelled = { name: text, class: text, properties: listOrTable };

export const propertiesSchema = v.object({
  properties: v.array(v.object({ name: v.string(), type: text, value: v.optional(v.unknown()) })),
});

export const objectSchema = v.object({
  ...labelled,
  visible: v.optional(v.unknown()),
  type: text,
  x: zero,
  y: zero,
  width: zero,
  height: zero,
  rotation: zero,
  // Some tools write flipped tiles as negative numbers, which have the same bits.
  gid: v.optional(wholeWithin(-(2 ** 31), 2 ** 32 - 1), 0),
  ellipse: flag,
  capsule: flag,
  point: flag,
  text: v.optional(v.unknown()),
  polygon: points,
  polyline: points,
});

const cell = v.optional(wholeWithin(-1e7, 1e7), 0);
export const chunkSchema = v.object({
  x: cell,
  y: cell,
  width: count,
  height: count,
  data: tileData,
});

export const layerSchema = v.object({
  ...labelled,
  ...look,
  ...image,
  type: v.picklist(['tilelayer', 'objectgroup', 'group', 'imagelayer']),
  x: zero,
  y: zero,
  offsetx: zero,
  offsety: zero,
  encoding: text,
  compression: text,
  draworder: text,
  chunks: v.optional(list),
  objects: optionalList,
  layers: optionalList,
});

export const tileSchema = v.object({
  ...labelled,
  ...image,
  type: text,
  // The part of its picture that it uses.
  x: size,
  y: size,
  width: size,
  height: size,
  objectgroup: v.nullish(v.object({ objects: optionalList, offsetx: zero, offsety: zero }), {}),
  animation: v.fallback(v.optional(list, []), []),
});

export const tilesetLinkSchema = v.object({ firstgid: count, source: text });

export const tilesetSchema = v.object({
  ...labelled,
  ...image,
  tilewidth: size,
  tileheight: size,
  margin: zero,
  spacing: zero,
  columns: zero,
  objectalignment: v.fallback(v.pipe(text, v.maxLength(16)), ''),
  tilerendersize: text,
  tileoffset: v.optional(v.object({ x: zero, y: zero }), {}),
  grid: v.optional(v.object({ orientation: text, width: size, height: size })),
  tiles: listOrTable,
  tileproperties: listOrTable,
});

export const templateSchema = v.object({
  object: v.looseObject({}),
  tileset: v.optional(tilesetLinkSchema),
});

export const mapSchema = v.object({
  ...labelled,
  orientation: v.optional(
    v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal']),
    'orthogonal',
  ),
  infinite: v.optional(v.boolean(), false),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  tilewidth: within(1, 1e5),
  tileheight: within(1, 1e5),
  staggeraxis: text,
  staggerindex: text,
  hexsidelength: size,
  backgroundcolor: text,
  layers: list,
  tilesets: optionalList,
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledChunk = v.InferOutput<typeof chunkSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TiledImage = Pick<TiledTileset, keyof typeof image>;
export type TiledProperty = v.InferOutput<typeof propertiesSchema>['properties'][number];

/** The fields of a value that has not been checked yet. */
export const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;
