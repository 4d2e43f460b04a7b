// A map's layers as one list, each with what it takes from the groups round it.
import { checked, FileError } from '../../data/json-text.js';
import { LIMITS } from '../../data/level-format.js';
import { quote } from '../../data/quote.js';
import { DEEPEST } from '../files/budget.js';
import type { MapPoint } from '../types.js';
import { chunkSchema, layerSchema, type TiledChunk, type TiledLayer } from './map-schema.js';
import { isSolid, type Label, type Meaning } from './meaning.js';
import { readProperties } from './properties.js';
import { COMPRESSIONS } from './tile-data.js';
import { labelsOf, type Reading } from './tilesets.js';

interface Inherited {
  /** The names of the groups and the layer. */
  path: string;
  /** Pixels on the screen. */
  offset: MapPoint;
  meaning: Meaning;
  labels: Label[];
  /** 0 if it is hidden. A hidden layer can still be solid. */
  opacity: number;
  depth: number;
}

export interface Layer extends Inherited {
  fields: TiledLayer;
  /** For messages. */
  place: string;
  /** Not yet unpacked. A finite layer is one chunk. */
  chunks: (TiledChunk & { place: string })[];
}

function meaningOfLayer(fields: TiledLayer, own: Meaning, group: Meaning): Meaning {
  const mark: Label | undefined =
    own.mark?.kind === 'class' ? { kind: 'layer', name: fields.name } : own.mark;
  // A group of walls may have a layer of shadows, but a group of collisions may have one called "Ground".
  const isOverruled =
    own.says === 'decor' && (group.says === 'rule' || !isSolid(group)) && group.says;
  return isOverruled
    ? { ...group, ...own, says: group.says, mark: group.mark }
    : { ...group, ...own, ...(mark && { mark }) };
}

function chunksOf(
  json: unknown,
  fields: TiledLayer,
  place: string,
  { budget }: Reading,
): Layer['chunks'] {
  budget.spend('chunks', fields.chunks?.length ?? 0, place);
  return (fields.chunks ?? [json]).map((given, index) => {
    const chunkPlace = fields.chunks ? `${place}, chunk ${index + 1}` : place;
    const chunk = checked(chunkSchema, given, chunkPlace);
    budget.spend('tiles', chunk.width * chunk.height, chunkPlace);
    return { ...chunk, place: chunkPlace };
  });
}

function* layersIn(list: unknown[], group: Inherited, reading: Reading): Generator<Layer> {
  const { budget, meanings, leftOut } = reading;
  const within = group.path && ` in ${quote(group.path)}`;
  if (group.depth > DEEPEST.groups)
    throw new FileError(
      `Groups are nested more than the limit of ${DEEPEST.groups} deep${within}.`,
    );
  for (const [index, json] of list.entries()) {
    const fields = checked(layerSchema, json, `Layer ${index + 1}${within}`);
    const name = fields.name.slice(0, LIMITS.name) || `Layer ${index + 1}`;
    const path = (group.path ? `${group.path} / ${name}` : name).slice(0, LIMITS.name);
    const place = `Layer ${quote(path)}`;
    budget.spend('layers', 1, place);
    budget.spend('objects', fields.objects.length, place);
    budget.spend('shapes', fields.objects.length, place);
    const properties = readProperties(fields.properties, budget, place);
    const own = meanings.of(name, fields.class, properties, fields.type !== 'objectgroup');
    const names = [name, path].map((each): Label => ({ kind: 'layer', name: each }));
    const inherited = {
      path,
      offset: { x: group.offset.x + fields.offsetx, z: group.offset.z + fields.offsety },
      meaning: meaningOfLayer(fields, own, group.meaning),
      labels: [...group.labels, ...names, ...labelsOf([fields.class], properties)],
      opacity: fields.visible ? group.opacity * fields.opacity : 0,
      depth: group.depth + 1,
    };
    if (fields.type === 'group') yield* layersIn(fields.layers, inherited, reading);
    else if (fields.type !== 'tilelayer') yield { ...inherited, fields, place, chunks: [] };
    else if (COMPRESSIONS.includes(fields.compression))
      yield { ...inherited, fields, place, chunks: chunksOf(json, fields, place, reading) };
    else leftOut.add('compression', `${path} (${fields.compression})`);
  }
}

/** From the bottom up. It counts all their tiles and objects, and reads none. */
export function readLayers(list: unknown[], reading: Reading): Layer[] {
  const top = { path: '', offset: { x: 0, z: 0 }, meaning: {}, labels: [], opacity: 1, depth: 0 };
  return [...layersIn(list, top, reading)];
}
