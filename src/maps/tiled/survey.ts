// All that a map holds, in world units, and the ground that it needs.
import { noBounds, TINY, widen, type Bounds } from '../geometry/outlines.js';
import type { MapPoint } from '../types.js';
import type { Grid } from './grid.js';
import type { Layer } from './layers.js';
import type { Template } from './linked-files.js';
import type { TiledMap } from './map-schema.js';
import { ObjectReader } from './objects.js';
import type { Piece } from './piece.js';
import { groundUnder, TileLayer, type Setting } from './tile-layer.js';

export interface Survey extends Setting {
  /** Every layer is here, from the bottom up. */
  pieces: Map<Layer, Piece[]>;
  tileLayers: Map<Layer, TileLayer>;
  objects: ObjectReader;
  /** Moves the world so that the ground starts at (0, 0). */
  shift: MapPoint;
  width: number;
  depth: number;
}

function groundOfMap({ infinite, width, height }: TiledMap, grid: Grid): Bounds {
  const lattice = noBounds();
  // Shifted rows reach farther than the corners do.
  const ends = (count: number) =>
    [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count);
  for (const column of infinite ? [] : ends(width)) {
    for (const row of ends(height)) {
      const [across, down] = [grid.across(column, row), grid.down(column, row)];
      widen(lattice, { minX: across, minZ: down, maxX: across, maxZ: down });
    }
  }
  const ground = groundUnder(lattice, grid, { x: 0, z: 0 });
  if (!infinite) widen(ground, { minX: 0, minZ: 0, maxX: 0, maxZ: 0 });
  return ground;
}

/** The ground is on whole units. It holds every layer, so that ticking one moves nothing. */
export function surveyOf(
  layers: Layer[],
  templates: Map<unknown, Template | undefined>,
  setting: Setting,
): Survey {
  const ground = groundOfMap(setting.map, setting.grid);
  const tileLayers = new Map<Layer, TileLayer>();
  const pieces = new Map<Layer, Piece[]>();
  const objects = new ObjectReader(setting, templates);
  for (const layer of layers) {
    const tiles = layer.fields.type === 'tilelayer' ? new TileLayer(layer, setting) : undefined;
    pieces.set(layer, tiles?.pieces ?? []);
    if (layer.fields.type === 'objectgroup') objects.read(layer);
    if (!tiles) continue;
    tileLayers.set(layer, tiles);
    widen(ground, tiles.bounds);
  }
  objects.makeOutlines(
    Math.max(0, ground.maxX - ground.minX) * Math.max(0, ground.maxZ - ground.minZ),
  );
  for (const piece of objects.pieces) pieces.get(piece.layer)?.push(piece);
  widen(ground, objects.bounds);
  if (ground.minX > ground.maxX) widen(ground, { minX: 0, minZ: 0, maxX: 0, maxZ: 0 });

  const [minX, minZ] = [ground.minX, ground.minZ].map((edge) => Math.floor(edge + TINY));
  const [maxX, maxZ] = [ground.maxX, ground.maxZ].map((edge) => Math.ceil(edge - TINY));
  const [width, depth] = [Math.max(1, maxX - minX), Math.max(1, maxZ - minZ)];
  return {
    ...setting,
    pieces,
    tileLayers,
    objects,
    shift: { x: 0 - minX, z: 0 - minZ },
    width,
    depth,
  };
}
