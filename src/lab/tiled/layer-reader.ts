import { COMPRESSIONS, tileIds } from './tile-data.js';
import { checked, counted, FileError } from '../../data/json-text.js';
import { ID_BITS, Tilesets } from './tilesets.js';
import { LIMITS } from '../level/draft.js';
import type { LeftOut } from './left-out.js';
import {
  chunkSchema,
  layerSchema,
  MAP_LIMITS,
  objectSchema,
  type TiledLayer,
  type TiledMap,
} from './map-schema.js';
import { meaningOf, meaningOfWord, traitsOf, type Meaning } from './meaning.js';
import { outlinesOf, Placement } from './object-shapes.js';
import type { Point } from '../../world/level.js';
import { TileRuns } from './tile-runs.js';
import type { DrawnSolid } from '../../world/level-plan.js';
import { quote } from '../../data/quote.js';

/** What a layer takes from the groups round it. */
interface Setting {
  /** The names of the groups and the layer. */
  path: string;
  /** Pixels. */
  offset: Point;
  meaning: Meaning;
  depth: number;
}

/** What one layer holds. The map itself says that the `marked` blockers are solid. */
export interface FoundLayer {
  name: string;
  hasTiles: boolean;
  isSolid: boolean | undefined;
  marked: DrawnSolid[];
  others: DrawnSolid[];
}

export type FoundUnit = Point & { unit: NonNullable<Meaning['unit']> };

/** Walks a map's layers, and gathers all that could be a blocker or a unit, in world units. */
export class LayerReader {
  readonly layers: FoundLayer[] = [];
  readonly units: FoundUnit[] = [];
  /** Whether the map says of any tile or object that it is not solid. */
  hasPassable = false;
  private readonly tilesets: Tilesets;
  private readonly spent = { tiles: 0, shapes: 0, layers: 0 };

  /** `scale` is world units for a pixel. */
  constructor(
    private readonly map: TiledMap,
    private readonly scale: number,
    private readonly leftOut: LeftOut,
  ) {
    this.tilesets = new Tilesets(map.tilesets, leftOut);
    for (const { source } of map.tilesets) if (source) this.leftOut.add('tileset', source);
    this.readGroup(map.layers, { path: '', offset: { x: 0, z: 0 }, meaning: {}, depth: 0 });
  }

  private spend(what: keyof typeof this.spent, count: number, place: string): void {
    this.spent[what] += count;
    if (this.spent[what] <= MAP_LIMITS[what]) return;
    throw new FileError(
      `${place}: the map has more than the limit of ${counted(MAP_LIMITS[what])} ${what}. Remove what is only decoration, or split the map.`,
    );
  }

  private readGroup(layers: unknown[], group: Setting): void {
    const within = group.path && ` in ${quote(group.path)}`;
    if (group.depth > MAP_LIMITS.nesting)
      throw new FileError(
        `Groups are nested more than the limit of ${MAP_LIMITS.nesting} deep${within}.`,
      );
    layers.forEach((json, index) => {
      const layer = checked(layerSchema, json, `Layer ${index + 1}${within}`);
      const name = layer.name || `Layer ${index + 1}`;
      const path = (group.path ? `${group.path} / ${name}` : name).slice(0, LIMITS.name);
      const place = `Layer ${quote(path)}`;
      this.spend('layers', 1, place);
      const meaning = {
        ...group.meaning,
        ...meaningOfWord(name),
        ...meaningOf(layer, layer.class, this.leftOut),
      };
      const offset = { x: group.offset.x + layer.offsetx, z: group.offset.z + layer.offsety };
      const setting = { path, offset, meaning, depth: group.depth + 1 };
      if (layer.type === 'group') this.readGroup(layer.layers, setting);
      else if (layer.type === 'imagelayer') this.leftOut.add('image', path);
      else this.readLayer(layer, setting, place);
    });
  }

  private readLayer(layer: TiledLayer, setting: Setting, place: string): void {
    const hasTiles = layer.type === 'tilelayer';
    const found = {
      name: setting.path,
      hasTiles,
      isSolid: setting.meaning.isSolid,
      marked: [],
      others: [],
    };
    if (!hasTiles)
      layer.objects.forEach((json, index) => this.readObject(json, index, setting, found));
    else if (COMPRESSIONS.includes(layer.compression)) this.readTiles(layer, setting, found, place);
    else this.leftOut.add('compression', `${setting.path} (${layer.compression})`);
    if (found.marked.length + found.others.length > 0) this.layers.push(found);
  }

  private readObject(json: unknown, index: number, setting: Setting, found: FoundLayer): void {
    const { id } = Object(json) as { id?: unknown };
    const place = `Layer ${quote(setting.path)}, object ${typeof id === 'number' ? `with id ${id}` : index + 1}`;
    const object = checked(objectSchema, json, place);
    const className = object.type || object.class;
    const own = {
      ...this.tilesets.meaningOf(object.gid),
      ...(className ? {} : meaningOfWord(object.name)),
      ...meaningOf(object, className, this.leftOut),
    };
    const meaning = { ...setting.meaning, ...own };
    const placement = new Placement(object, setting.offset, this.scale);
    const corner = object.gid ? this.tilesets.cornerOf(object) : { x: 0, z: 0 };

    if (meaning.unit && !own.isSolid) {
      this.spend('shapes', 1, place);
      this.units.push({
        unit: meaning.unit,
        ...placement.at(corner.x + object.width / 2, corner.z + object.height / 2),
      });
    } else if (object.template) {
      this.leftOut.add('template', object.template);
    } else if (own.isSolid === false) {
      this.hasPassable = true;
    } else {
      const traits = {
        ...traitsOf(meaning, this.leftOut),
        name: object.name.slice(0, LIMITS.name) || setting.path,
      };
      const outlines = outlinesOf(object, placement, corner, meaning.thickness);
      this.spend('shapes', Math.max(1, outlines.length), place);
      if (outlines.length === 0 && own.isSolid) this.leftOut.add('sizeless', traits.name);
      for (const outline of outlines)
        found[own.isSolid ? 'marked' : 'others'].push({ ...outline, ...traits });
    }
  }

  /** Tiles are merged only with those that mean the same. */
  private sortTiles(layer: TiledLayer, place: string): Iterable<{ own: Meaning; runs: TileRuns }> {
    const byMeaning = new Map<string, { own: Meaning; runs: TileRuns }>();
    const byTile = new Map<Meaning | undefined, TileRuns>();
    const runsFor = (own: Meaning | undefined) => {
      const key = JSON.stringify(own ?? {});
      const sort = byMeaning.get(key) ?? { own: own ?? {}, runs: new TileRuns() };
      byMeaning.set(key, sort);
      byTile.set(own, sort.runs);
      return sort.runs;
    };
    (layer.chunks ?? [layer]).forEach((json, index) => {
      const chunkPlace = layer.chunks ? `${place}, chunk ${index + 1}` : place;
      const chunk = checked(chunkSchema, json, chunkPlace);
      this.spend('tiles', chunk.width * chunk.height, chunkPlace);
      tileIds(chunk, layer.compression, chunkPlace).forEach((gid, at) => {
        if ((gid & ID_BITS) === 0) return;
        const own = this.tilesets.meaningOf(gid);
        (byTile.get(own) ?? runsFor(own)).add(
          chunk.x + (at % chunk.width),
          chunk.y + Math.floor(at / chunk.width),
        );
      });
    });
    return byMeaning.values();
  }

  private readTiles(
    layer: TiledLayer,
    { offset, meaning, path }: Setting,
    found: FoundLayer,
    place: string,
  ): void {
    const { scale } = this;
    const { tilewidth, tileheight } = this.map;
    for (const { own, runs } of this.sortTiles(layer, place)) {
      this.hasPassable ||= own.isSolid === false;
      if (own.isSolid === false) continue;
      const traits = { ...traitsOf({ ...meaning, ...own }, this.leftOut), name: path };
      for (const { minX, minZ, maxX, maxZ } of runs.merge()) {
        this.spend('shapes', 1, place);
        found[own.isSolid ? 'marked' : 'others'].push({
          shape: 'box',
          x: (offset.x + ((minX + maxX) * tilewidth) / 2) * scale,
          z: (offset.z + ((minZ + maxZ) * tileheight) / 2) * scale,
          halfX: ((maxX - minX) * tilewidth * scale) / 2,
          halfZ: ((maxZ - minZ) * tileheight * scale) / 2,
          angle: 0,
          ...traits,
        });
      }
    }
  }
}
