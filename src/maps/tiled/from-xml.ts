// Tiled's XML, put into the form of its JSON. Faults are left in, for the schema to name.
import type { XmlElement } from '@rgrove/parse-xml';
import { FileError } from '../../data/json-text.js';
import { quote } from '../../data/quote.js';
import { DEEPEST } from '../files/budget.js';

type Json = Record<string, unknown>;

const NUMBERS = new Set(
  `id gid firstgid tileid x y width height rotation offsetx offsety opacity tilewidth tileheight
  margin spacing columns hexsidelength`.split(/\s+/),
);
const FLAGS = new Set(['visible', 'infinite']);
/** Others are skipped, so that a file cannot choose the fields of an object. */
const TEXTS = new Set(
  `name class type source template orientation staggeraxis staggerindex backgroundcolor encoding
  compression draworder objectalignment tilerendersize`.split(/\s+/),
);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function numberOf(text: string | undefined): number | string | undefined {
  const value = Number(text);
  return Number.isNaN(value) ? text : value;
}

const elementsIn = (parent: XmlElement | undefined) =>
  parent?.children.filter((child): child is XmlElement => child.type === 'element') ?? [];
const all = (parent: XmlElement | undefined, name: string) =>
  elementsIn(parent).filter((child) => child.name === name);
const first = (parent: XmlElement | undefined, name: string) =>
  elementsIn(parent).find((child) => child.name === name);
/** Not that of its descendants, which may be nested without end. */
const textIn = ({ children }: XmlElement) =>
  children.map((child) => (child.type === 'text' && 'text' in child ? child.text : '')).join('');

function propertyOf(element: XmlElement): Json {
  const { name, type, value = textIn(element) } = element.attributes;
  return { name, type, value };
}

/** Its attributes and its properties. */
function fieldsIn(element: XmlElement): Json {
  const fields: Json = {};
  for (const name in element.attributes) {
    const text = element.attributes[name];
    if (NUMBERS.has(name)) fields[name] = numberOf(text);
    else if (FLAGS.has(name)) fields[name] = !/^(0|false)$/i.test(text);
    else if (TEXTS.has(name)) fields[name] = text;
  }
  const properties = first(element, 'properties');
  if (properties) fields.properties = all(properties, 'property').map(propertyOf);
  return fields;
}

function imageIn(parent: XmlElement): Json {
  const image = first(parent, 'image');
  if (!image) return {};
  const { source, width, height, trans } = image.attributes;
  const data = first(image, 'data');
  return {
    image: data ? `data:;base64,${textIn(data)}` : source,
    imagewidth: numberOf(width),
    imageheight: numberOf(height),
    transparentcolor: trans,
  };
}

/** The points stay as text until they have been counted. */
export function pointsFromText(text: string, most: number): Json[] {
  const pairs = text.trim() === '' ? [] : text.trim().split(/\s+/, most + 2);
  return pairs.map((pair) => {
    const [x, y, extra] = pair.split(',', 3);
    return { x: extra === undefined ? numberOf(x) : pair, y: numberOf(y) };
  });
}

function objectOf(element: XmlElement): Json {
  const object = fieldsIn(element);
  for (const { name, attributes } of elementsIn(element)) {
    if (name === 'polygon' || name === 'polyline') object[name] = attributes.points ?? '';
    else if (['ellipse', 'capsule', 'point', 'text'].includes(name)) object[name] = true;
  }
  return object;
}

/** The oldest encoding has an element for each tile. */
function tilesIn(holder: XmlElement, { attributes }: XmlElement): unknown {
  if (attributes.encoding) return textIn(holder);
  return all(holder, 'tile').map((tile) => numberOf(tile.attributes.gid ?? '0'));
}

function dataIn(layer: XmlElement, isInfinite: boolean): Json {
  const data = first(layer, 'data');
  if (!data) return {};
  const chunks = all(data, 'chunk').map((chunk) => ({
    ...fieldsIn(chunk),
    data: tilesIn(chunk, data),
  }));
  const { encoding, compression } = data.attributes;
  const tiles = tilesIn(data, data) as string | unknown[];
  const isEmpty = (typeof tiles === 'string' ? tiles.trim() : tiles).length === 0;
  const hasChunks = chunks.length > 0 || (isInfinite && isEmpty);
  return { encoding, compression, ...(hasChunks ? { chunks } : { data: tiles }) };
}

function layersIn(parent: XmlElement, map: Json, depth: number): Json[] {
  // One level past the limit is kept, so that the reader refuses it by name.
  if (depth > DEEPEST.groups + 1) return [];
  return elementsIn(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      width: map.width,
      height: map.height,
      ...fieldsIn(layer),
      ...imageIn(layer),
      ...dataIn(layer, map.infinite === true),
      type: LAYER_TYPES.get(layer.name),
      objects: all(layer, 'object').map(objectOf),
      layers: layersIn(layer, map, depth + 1),
    }));
}

function tileOf(element: XmlElement): Json {
  const group = first(element, 'objectgroup');
  return Object.assign(fieldsIn(element), imageIn(element), {
    objectgroup: group && { ...fieldsIn(group), objects: all(group, 'object').map(objectOf) },
    animation: all(first(element, 'animation'), 'frame').map(fieldsIn),
  });
}

function tilesetOf(element: XmlElement): Json {
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((name) => first(element, name));
  return Object.assign(fieldsIn(element), imageIn(element), {
    tileoffset: tileoffset && fieldsIn(tileoffset),
    grid: grid && fieldsIn(grid),
    tiles: all(element, 'tile').map(tileOf),
  });
}

/** A map, a tileset or a template, with its `type`. */
export function fromXml(root: XmlElement): Json {
  const type = root.name;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  const tilesets = all(root, 'tileset').map(tilesetOf);
  if (type === 'template')
    return { type, tileset: tilesets.at(0), object: all(root, 'object').map(objectOf).at(0) };
  if (type !== 'map')
    throw new FileError(`This XML is not from Tiled: its root element is ${quote(type)}.`);
  const map = fieldsIn(root);
  return { ...map, type, tilesets, layers: layersIn(root, map, 0) };
}
