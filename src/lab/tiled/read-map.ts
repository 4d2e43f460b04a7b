// A Tiled map as a level, with its layers to tick.
import { LIMITS, THINNEST, type Draft, type MapLayer } from '../level/draft.js';
import { checked, counted, FileError } from '../../data/json-text.js';
import { LayerReader, type FoundLayer } from './layer-reader.js';
import type { Point, Rectangle } from '../../world/level.js';
import { LeftOut } from './left-out.js';
import { Properties } from './properties.js';
import { mapSchema, type TiledMap } from './map-schema.js';
import { freeGroundAmong } from '../level/free-ground.js';
import type { DrawnSolid } from '../../world/level-plan.js';
import { extentOf, footprintOf } from '../../world/footprint.js';
import { shorten } from '../../data/quote.js';

/** Where the map names no wall at all, drawn shapes are the best guess. */
function offerLayers(found: FoundLayer[]): { layers: MapLayer[]; isGuess: boolean } {
  const isGuess = !found.some(({ isSolid, marked }) => isSolid || marked.length > 0);
  const layers = found.flatMap(({ name, hasTiles, isSolid, marked, others }) => {
    if (isSolid || others.length === 0)
      return [{ name, isTicked: true, blockers: [...marked, ...others] }];
    const rest = {
      name,
      isTicked: isGuess && !hasTiles && isSolid === undefined,
      blockers: others,
    };
    if (marked.length === 0) return [rest];
    return [
      { name: `${name} (marked solid)`, isTicked: true, blockers: marked },
      { ...rest, name: `${name} (the rest)` },
    ];
  });
  return { layers, isGuess };
}

/** On whole units. It holds every layer, so that ticking one moves nothing. */
function boundsOf(map: TiledMap, scale: number, layers: MapLayer[], units: Point[]): Rectangle {
  const bounds = map.infinite
    ? { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity }
    : {
        minX: 0,
        minZ: 0,
        maxX: map.width * map.tilewidth * scale,
        maxZ: map.height * map.tileheight * scale,
      };
  const cover = ({ x, z }: Point, half: Point) => {
    bounds.minX = Math.min(bounds.minX, x - half.x);
    bounds.minZ = Math.min(bounds.minZ, z - half.z);
    bounds.maxX = Math.max(bounds.maxX, x + half.x);
    bounds.maxZ = Math.max(bounds.maxZ, z + half.z);
  };
  for (const { blockers } of layers)
    for (const blocker of blockers) cover(blocker, extentOf(footprintOf(blocker)));
  for (const unit of units) cover(unit, { x: 0, z: 0 });
  const down = (edge: number) => Math.floor(edge + 1e-6);
  const up = (edge: number) => Math.ceil(edge - 1e-6);
  return {
    minX: down(bounds.minX),
    minZ: down(bounds.minZ),
    maxX: up(bounds.maxX),
    maxZ: up(bounds.maxZ),
  };
}

function thickened(blocker: DrawnSolid): DrawnSolid {
  const atLeast = (half: number) => Math.max(half, THINNEST / 2);
  if (blocker.shape === 'circle') return { ...blocker, radius: atLeast(blocker.radius) };
  return { ...blocker, halfX: atLeast(blocker.halfX), halfZ: atLeast(blocker.halfZ) };
}

function checkCount(what: string, count: number, most: number): void {
  if (count > most)
    throw new FileError(
      `The map has ${counted(count)} ${what}, and the limit is ${counted(most)}. Split the map.`,
    );
}

/** The map's layers and units, and the ground that they need, at one scale. */
function survey(map: TiledMap, unitsPerTile: number, leftOut: LeftOut) {
  const scale = unitsPerTile / map.tilewidth;
  const reader = new LayerReader(map, scale, leftOut);
  const { layers: offered, isGuess } = offerLayers(reader.layers);
  const { minX, minZ, maxX, maxZ } = boundsOf(map, scale, offered, reader.units);
  const [width, depth] = [Math.max(1, maxX - minX), Math.max(1, maxZ - minZ)];
  if (Math.max(width, depth) <= LIMITS.side)
    return { reader, offered, isGuess, minX, minZ, width, depth };
  if (unitsPerTile > 1) {
    leftOut.add('scale', `unitsPerTile = ${unitsPerTile}`);
    return survey(map, 1, leftOut);
  }
  throw new FileError(
    `The map spans ${counted(width)} × ${counted(depth)} units, and the limit is ${counted(LIMITS.side)} a side. Remove what lies far off, or give the map a property unitsPerTile below ${unitsPerTile}.`,
  );
}

/** Takes parsed JSON. Throws a FileError. */
export function readTiledMap(json: unknown, name: string): { draft: Draft; notes: string[] } {
  const map = checked(mapSchema, json, 'The map');
  if (map.orientation !== 'orthogonal') {
    throw new FileError(
      `The map is ${shorten(map.orientation)}, and the lab reads only orthogonal maps. In Tiled’s Map Properties, set Orientation to Orthogonal.`,
    );
  }
  const leftOut = new LeftOut();
  const unitsPerTile = new Properties(map, leftOut).number(['unitsPerTile'], 0.001, 64) ?? 1;
  const { reader, offered, isGuess, minX, minZ, width, depth } = survey(map, unitsPerTile, leftOut);
  const notes = leftOut.notes();
  if (offered.length + reader.units.length === 0 && !reader.hasPassable) {
    throw new FileError(
      ['The map has no tiles or objects that the lab can use.', ...notes].join(' '),
    );
  }

  const moved = ({ x, z }: Point): Point => ({ x: x - minX, z: z - minZ });
  const layers = offered.map((offer, layer) => ({
    ...offer,
    blockers: offer.blockers.map((blocker) => ({
      ...thickened(blocker),
      ...moved(blocker),
      layer,
    })),
  }));
  const blockers = layers.filter(({ isTicked }) => isTicked).flatMap((layer) => layer.blockers);
  const enemies = reader.units.flatMap(({ unit, ...place }) =>
    unit === 'eye' || unit === 'ally' ? [] : [{ kind: unit, ...moved(place) }],
  );
  const allies = reader.units.filter(({ unit }) => unit === 'ally').map(moved);
  checkCount('blockers', blockers.length, LIMITS.blockers);
  checkCount('enemies', enemies.length, LIMITS.units);
  checkCount('allies', allies.length, LIMITS.units);

  const start = reader.units.find(({ unit }) => unit === 'eye');
  const eye = start
    ? moved(start)
    : freeGroundAmong(blockers, width, depth).nearest({ x: width / 2, z: depth / 2 });
  if (isGuess)
    notes.unshift('The map does not say which layers are walls. Tick them under Map layers.');
  const level = {
    name: name.slice(0, LIMITS.name),
    width,
    depth,
    eye,
    blockers,
    enemies,
    allies,
    terraces: [],
  };
  return { draft: { level, layers }, notes };
}
