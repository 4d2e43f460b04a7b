import { FileError, parseJson } from '../data/json-text.js';
import { LEVEL_FORMAT } from '../data/level-format.js';
import { readTiledMap } from '../lab/tiled/read-map.js';
import { readLevel } from './level-file.js';
import { emptyLevel } from './level-parts.js';
import type { MapLevel, ReadMapOptions } from './types.js';

export async function readMap(bytes: Uint8Array, options: ReadMapOptions = {}): Promise<MapLevel> {
  const json = Object(parseJson(new TextDecoder().decode(bytes))) as Record<string, unknown>;
  if (json.format === LEVEL_FORMAT) return readLevel(json);
  if (!('layers' in json)) throw new FileError('This is neither a level nor a Tiled map.');
  const { draft, notes } = readTiledMap(json, (options.name ?? 'Map').replace(/\.\w+$/, ''));
  const candidates = draft.layers.map(({ name, isTicked, blockers }) => ({
    name,
    kind: 'layer',
    count: blockers.length,
    isSolid: isTicked,
    blockers,
  }));
  return { ...emptyLevel(), ...draft.level, candidates, notes } as MapLevel;
}
