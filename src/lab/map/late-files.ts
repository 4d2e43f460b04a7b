// A tileset that comes late can change a map's walls. The change is applied over the user's edits.
import { LIMITS } from '../../data/level-format.js';
import type { Point } from '../../world/level.js';
import type { DrawnSolid } from '../../world/level-plan.js';
import { checkRoom } from '../editor/edits.js';
import type { Draft, MapLayer, MapSource } from '../level/draft.js';
import { draftOf, openMap, readAgain, type OpenedMap } from './open-map.js';
import { FileSet, folderOf } from './files/file-set.js';
import { bytesOf } from './files/zip.js';

/** Equal for things with equal values, whatever their layer, their order of fields and their last bits. */
export function valueOf(thing: object): string {
  const values = Object.entries(thing)
    .filter(([field, value]) => field !== 'layer' && value !== undefined)
    .map(
      ([field, value]) => `${field} ${typeof value === 'number' ? Math.round(value * 1e6) : value}`,
    );
  return JSON.stringify(values.sort());
}

/** Each thing of `others` takes one equal thing away. */
function without<Thing extends object>(things: Thing[], others: Thing[]): Thing[] {
  const counts = new Map<string, number>();
  for (const value of others.map(valueOf)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return things.filter((thing) => {
    const value = valueOf(thing);
    const count = counts.get(value) ?? 0;
    counts.set(value, count - 1);
    return count <= 0;
  });
}

/** `mine`, less what went between `before` and `after`, and with what came. */
function merged<Thing extends object>(mine: Thing[], before: Thing[], after: Thing[]): Thing[] {
  return without(mine, without(before, after)).concat(without(after, before));
}

/** A layer becomes “Floor (the rest)” once its tileset says that some of its tiles are solid. */
const keyOf = ({ kind, name }: MapLayer) => `${kind} ${name.replace(/ \(the rest\)$/, '')}`;

/** By key, each with the blockers that it has now. Those of no layer are under undefined. */
function layersOf({ level, layers }: Draft): Map<string | undefined, MapLayer> {
  const loose: MapLayer = { name: '', isTicked: true, blockers: [] };
  const own = layers.map((layer) => (layer.isTicked ? { ...layer, blockers: [] } : layer));
  for (const blocker of level.blockers) (own[blocker.layer ?? -1] ?? loose).blockers.push(blocker);
  const byKey = new Map<string | undefined, MapLayer>([[undefined, loose]]);
  for (const layer of own) byKey.set(byKey.has(keyOf(layer)) ? layer.name : keyOf(layer), layer);
  return byKey;
}

/** A template may put something beyond the map's corner, from which the level is then measured. */
function shifted({ level, layers }: Draft, by: Point): Draft {
  const move = <Thing extends Point>(thing: Thing) => ({
    ...thing,
    x: thing.x + by.x,
    z: thing.z + by.z,
  });
  const terraces = level.terraces.map((each) => ({
    ...each,
    minX: each.minX + by.x,
    maxX: each.maxX + by.x,
    minZ: each.minZ + by.z,
    maxZ: each.maxZ + by.z,
  }));
  return {
    level: {
      ...level,
      width: Math.min(level.width + by.x, LIMITS.side),
      depth: Math.min(level.depth + by.z, LIMITS.side),
      eye: move(level.eye),
      blockers: level.blockers.map(move),
      enemies: level.enemies.map(move),
      allies: level.allies.map(move),
      lights: level.lights?.map(move),
      terraces,
    },
    layers: layers.map((layer) => ({ ...layer, blockers: layer.blockers.map(move) })),
  };
}

/** `mine` is `before` with the user's edits and ticks. The result is `after` with them. */
function withEdits(mine: Draft, before: Draft, after: Draft): Draft {
  const [my, old, fresh] = [mine, before, after].map(layersOf);
  const layers: MapLayer[] = [];
  let blockers: DrawnSolid[] = [];
  for (const key of new Set([...fresh.keys(), ...my.keys()])) {
    const versions = [my.get(key), old.get(key), fresh.get(key)];
    const [ours, was, is] = versions;
    const [own, ...read] = versions.map((version) => version?.blockers ?? []);
    const kept = merged(own, read[0], read[1]);
    const latest = is ?? ours;
    if (!latest || (!is && kept.length === 0)) continue;
    const { isTicked } = ours && ours.isTicked !== was?.isTicked ? ours : latest;
    const layer = key === undefined ? undefined : layers.length;
    const placed = kept.map((blocker) => ({ ...blocker, layer }));
    if (key !== undefined) layers.push({ ...latest, isTicked, blockers: placed });
    if (isTicked) blockers = blockers.concat(placed);
  }
  checkRoom('blockers', blockers.length);
  const [level, was, is] = [mine.level, before.level, after.level];
  const isResized = level.width !== was.width || level.depth !== was.depth;
  const { width, depth } = isResized || level.terraces.length > 0 ? level : is;
  return {
    level: {
      ...level,
      width,
      depth,
      eye: merged([level.eye], [was.eye], [is.eye])[0],
      blockers,
      enemies: merged(level.enemies, was.enemies, is.enemies),
      allies: merged(level.allies, was.allies, is.allies),
    },
    layers,
    source: after.source,
  };
}

async function isSameFile(first: Blob, second: Blob): Promise<boolean> {
  if (first.size !== second.size) return false;
  const [ours, theirs] = await Promise.all([first, second].map(bytesOf));
  return ours.every((byte, index) => byte === theirs[index]);
}

export interface LateFiles {
  opened: OpenedMap;
  /** By the paths that the map uses. */
  taken: string[];
  /** Gives the draft that has them. */
  addTo(draft: Draft): Draft;
}

/**
 * Undefined unless the files have something that the open map lacks, and no other map. They may
 * have the open map again, as its whole folder does. With no map, they may also replace its files.
 * `maps` are the paths of the maps among them.
 */
export async function lateFilesFor(
  { path, missing, files }: MapSource,
  given: FileSet,
  maps: string[],
): Promise<LateFiles | undefined> {
  if (!files) return undefined;
  const again = given.find(path);
  const hasItAgain = again && missing.length > 0 && (await isSameFile(again.file, files.map));
  if (maps.length > 0 && !hasItAgain) return undefined;
  const place = hasItAgain ? again.path : path;
  const wanted = maps.length > 0 ? missing : [...missing, ...files.used.keys()];
  const taken = wanted.filter((each) => given.find(each, folderOf(place)));
  if (taken.length === 0) return undefined;

  const spare = [...files.spare].filter(([each]) => !given.find(each));
  const opened = await openMap(
    place,
    files.map,
    new FileSet([...spare, ...given.files]),
    new Map([...files.used].filter(([each]) => !taken.includes(each))),
  );
  const before = await readAgain(path, files);
  const { origin } = opened.map;
  const by = { x: origin.x - before.origin.x, z: origin.z - before.origin.z };
  const moved = (draft: Draft) => (by.x === 0 && by.z === 0 ? draft : shifted(draft, by));
  return {
    opened,
    taken,
    addTo: (draft) =>
      withEdits(moved(draft), moved(draftOf(before)), draftOf(opened.map, opened.source)),
  };
}
