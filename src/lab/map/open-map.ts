// Reads a map, a level or a preset from the files that a user gave.
import { readMap, type MapLevel } from 'duskward/maps';
import { nanoid } from 'nanoid';
import { TUNING_TABLE, type Tuning } from '../../content/tuning.js';
import { FileSet, fileNameOf, folderOf, isPicture } from './files/file-set.js';
import { bytesOf } from './files/zip.js';
import { LARGEST_PRESET_BYTES, readPreset } from '../panels/preset-file.js';
import { readText } from '../read-text.js';
import type { Draft, MapFiles, MapSource } from '../level/draft.js';

const MOST_SPARE_BYTES = 32 * 2 ** 20;

export interface OpenedMap {
  map: MapLevel;
  source: Required<MapSource>;
}

export function draftOf(map: MapLevel, source?: MapSource): Draft {
  const { name, width, depth, eye, blockers, enemies, allies, terraces, lights } = map;
  const level = { name, width, depth, eye, blockers, enemies, allies, terraces };
  return {
    level: lights.length > 0 ? { ...level, lights } : level,
    layers: map.candidates.map(({ isSolid, ...layer }) => ({ ...layer, isTicked: isSolid })),
    ...(source && { source }),
  };
}

/** Undefined if the file is something else. Throws if it is a preset with a fault. */
export async function presetIn(file: Blob): Promise<Partial<Tuning> | undefined> {
  if (file.size > LARGEST_PRESET_BYTES) return undefined;
  const text = await readText(file);
  let fields: string[];
  try {
    fields = Object.keys(JSON.parse(text));
  } catch {
    return undefined;
  }
  const isMap = fields.some((field) => ['format', 'layers', 'type'].includes(field));
  const isPreset = !isMap && fields.some((field) => Object.hasOwn(TUNING_TABLE, field));
  return isPreset ? readPreset(text) : undefined;
}

/** A picked file can no longer be read once it is saved again, so what is kept is a copy. */
const copyOf = async (file: Blob) =>
  file instanceof File ? new Blob([await bytesOf(file)]) : file;

async function spareFilesOf(given: FileSet, used: MapFiles['used']): Promise<MapFiles['spare']> {
  const usedPaths = new Set([...used.values()].map(({ path }) => path));
  const spare = new Map<string, Blob>();
  let roomBytes = MOST_SPARE_BYTES;
  for (const [path, file] of given.files) {
    const isOfUse = isPicture(path) || /\.ts[xj]$/i.test(path);
    if (!isOfUse || usedPaths.has(path) || file.size > roomBytes) continue;
    roomBytes -= file.size;
    await copyOf(file).then(
      (copy) => spare.set(path, copy),
      () => {},
    );
  }
  return spare;
}

/** `found` has what was found for this map before. Throws an error whose message is for the user. */
export async function openMap(
  path: string,
  file: Blob,
  given: FileSet,
  found: MapFiles['used'] = new Map(),
): Promise<OpenedMap> {
  const used = new Map(found);
  const take = async (wanted: string) => {
    const match = used.get(wanted) ?? given.find(wanted, folderOf(path));
    const copy = await (match && copyOf(match.file).catch(() => undefined));
    if (match && copy) used.set(wanted, { path: match.path, file: copy });
    return copy;
  };
  const bytes = await bytesOf(file);
  const map = await readMap(bytes, {
    name: fileNameOf(path),
    readFile: async (wanted) => (await take(wanted))?.arrayBuffer(),
  });
  const missing = new Set(map.missing);
  for (const { path: wanted } of map.art.pictures) {
    if (wanted !== undefined && !(await take(wanted))) missing.add(wanted);
  }
  const files = {
    map: file instanceof File ? new Blob([bytes]) : file,
    used,
    spare: map.missing.length > 0 ? await spareFilesOf(given, used) : new Map<string, Blob>(),
  };
  const { notes } = map;
  const hasArt = map.art.layers.length > 0;
  return { map, source: { id: nanoid(), path, notes, hasArt, missing: [...missing], files } };
}

/** The map as it was opened, or with the candidates in `solid` as its walls. */
export async function readAgain(path: string, files: MapFiles, solid?: string[]) {
  return readMap(await bytesOf(files.map), {
    name: fileNameOf(path),
    readFile: (wanted) => files.used.get(wanted)?.file.arrayBuffer(),
    solid,
  });
}
