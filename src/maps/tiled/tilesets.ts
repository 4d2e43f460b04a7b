// What tilesets say of each tile. A tile is read when the map first uses it.
import { checked } from '../../data/json-text.js';
import { LIMITS } from '../../data/level-format.js';
import type { Budget } from '../files/budget.js';
import { chain, moved, scaled, withoutMove, type Affine } from '../geometry/affine.js';
import type { MapOutline, MapSprite } from '../types.js';
import { isometricToScreen } from './grid.js';
import type { LeftOut } from './left-out.js';
import {
  fieldsOf,
  tileSchema,
  tilesetSchema,
  type TiledImage,
  type TiledObject,
  type TiledTileset,
} from './map-schema.js';
import { labelOf, type Label, type Meaning, type Meanings } from './meaning.js';
import { readProperties, type Property } from './properties.js';
import { outlinesOf, placementOf, readObject } from './shapes.js';
import { isSensor } from './words.js';

/** The top four bits of a tile's id are flips. */
export const ID_BITS = 0x0fffffff;
export const FLIPS = { across: 1 << 31, down: 1 << 30, diagonal: 1 << 29, third: 1 << 28 };

/** What all the parts of the reader share while they read one map. */
export interface Reading {
  budget: Budget;
  leftOut: LeftOut;
  meanings: Meanings;
}

export interface Tile {
  tileset: Tileset;
  meaning: Meaning;
  labels: Label[];
  /** Pixels, or 0 where the tileset does not say. */
  width: number;
  height: number;
  /** Its collision shapes, each with the way from its own pixels to the tile's. */
  shapes: { object: TiledObject; toTile: Affine }[];
  picture?: { image: TiledImage; area: MapSprite['area'] };
}

/** A thing is not listed under its later properties. */
const MOST_LABELS = 32;

export function labelsOf(names: string[], properties: Property[]): Label[] {
  const labels: Label[] = [];
  for (const name of names.map((each) => each.slice(0, LIMITS.name)))
    if (name.trim()) labels.push({ kind: 'class', name });
  for (const property of properties) {
    const label = labelOf(property);
    if (label && labels.length < MOST_LABELS) labels.push(label);
  }
  return labels;
}

const PLAIN_TILE = checked(tileSchema, {}, '');

/** What a tileset's file gives for one tile, and what has been made of it so far. */
interface Entry {
  json?: unknown;
  properties?: Property[];
  fields?: typeof PLAIN_TILE;
  tile?: Tile;
}

export class Tileset {
  readonly fields: TiledTileset;
  private readonly entries = new Map<number, Entry>();
  private readonly meaning: Meaning;

  /** `path` is that of its own file, if it has one. */
  constructor(
    json: unknown,
    private readonly place: string,
    private readonly reading: Reading,
    readonly path = '',
  ) {
    this.fields = checked(tilesetSchema, json, place);
    const { tiles, tileproperties, properties } = this.fields;
    const { budget, meanings } = reading;
    this.meaning = meanings.of(
      '',
      this.fields.class,
      readProperties(properties, budget, place),
      true,
    );
    if (Array.isArray(tiles)) for (const tile of tiles) this.add(Number(fieldsOf(tile).id), tile);
    else for (const [id, tile] of Object.entries(tiles ?? {})) this.add(Number(id), tile);
    for (const [id, old] of Object.entries(tileproperties ?? {}))
      this.addProperties(Number(id), old);
    this.fillEmptyValues();
  }

  tile(id: number): Tile {
    return (this.entry(id).tile ??= this.read(id));
  }

  private entry(id: number): Entry {
    const entry = this.entries.get(id) ?? {};
    this.entries.set(id, entry);
    return entry;
  }

  private add(id: number, tile: unknown): void {
    this.entry(id).json = tile;
    this.addProperties(id, fieldsOf(tile).properties);
  }

  private addProperties(id: number, given: unknown): void {
    if (typeof given !== 'object') return;
    const place = `${this.place}, tile ${id}`;
    this.entry(id).properties = readProperties(given, this.reading.budget, place);
  }

  /** A property that no tile gives a value is a yes just by being there. Otherwise it is unset. */
  private fillEmptyValues(): void {
    const all = [...this.entries.values()].flatMap(({ properties = [] }) => properties);
    const withValues = new Set(all.filter(({ text }) => text !== '').map(({ key }) => key));
    for (const entry of this.entries.values())
      entry.properties &&= entry.properties.filter(
        ({ text, key }) => text !== '' || !withValues.has(key),
      );
    for (const property of all) if (property.text === '') property.text = 'yes';
  }

  private fieldsOfTile(id: number): typeof PLAIN_TILE {
    const entry = this.entries.get(id);
    if (entry?.json === undefined) return PLAIN_TILE;
    return (entry.fields ??= checked(tileSchema, entry.json, `${this.place}, tile ${id}`));
  }

  private read(id: number): Tile {
    const fields = this.fieldsOfTile(id);
    const className = fields.type || fields.class;
    const { properties = [] } = this.entry(id);
    const ownPicture = this.pictureOf(id, fields);
    const width = ownPicture?.area?.width ?? (fields.imagewidth || this.fields.tilewidth);
    const height = ownPicture?.area?.height ?? (fields.imageheight || this.fields.tileheight);
    const { tileid: frame } = fieldsOf(fields.animation[0]);
    return {
      tileset: this,
      meaning: { ...this.meaning, ...this.reading.meanings.of('', className, properties, true) },
      labels: labelsOf([className], properties),
      width,
      height,
      shapes: this.shapesOf(id, fields.objectgroup, height),
      picture:
        typeof frame === 'number' ? this.pictureOf(frame, this.fieldsOfTile(frame)) : ownPicture,
    };
  }

  private pictureOf(id: number, tile: typeof PLAIN_TILE): Tile['picture'] {
    if (tile.image) {
      const { x, y, width, height } = tile;
      return { image: tile, area: width && height ? { x, y, width, height } : undefined };
    }
    const {
      image,
      imagewidth,
      tilewidth: width,
      tileheight: height,
      margin,
      spacing,
    } = this.fields;
    const columns =
      this.fields.columns || Math.floor((imagewidth - margin + spacing) / (width + spacing));
    if (!image || !width || !height || !(columns >= 1)) return undefined;
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return { image: this.fields, area: { x, y, width, height } };
  }

  private shapesOf(
    id: number,
    group: typeof PLAIN_TILE.objectgroup,
    height: number,
  ): Tile['shapes'] {
    if (group.objects.length === 0) return [];
    const { budget, meanings } = this.reading;
    const place = `${this.place}, tile ${id}, collision shape`;
    budget.spend('objects', group.objects.length, place);
    const { grid } = this.fields;
    const toScreen =
      grid?.orientation === 'isometric' && grid.height >= 1
        ? chain(
            moved(0, height - grid.height),
            isometricToScreen(grid.width, grid.height, grid.width / 2),
          )
        : scaled(1);
    const offset = moved(group.offsetx, group.offsety);
    return group.objects.flatMap((json, index) => {
      const object = readObject(json, budget, `${place} ${index + 1}`);
      const properties = readProperties(object.properties, budget, place);
      const className = object.type || object.class;
      const { says } = meanings.of(object.name, className, properties, false);
      const hasSize = object.polygon ?? object.polyline ?? (object.width || object.height);
      if (
        says === 'passable' ||
        !hasSize ||
        (says === 'decor' && isSensor(className || object.name))
      )
        return [];
      return {
        object,
        toTile: chain(offset, placementOf(object, toScreen), withoutMove(toScreen)),
      };
    });
  }
}

/** A map's tilesets, or a template's one. */
export class Tilesets {
  private readonly sorted: { firstgid: number; tileset?: Tileset }[];

  /** A tileset is absent if its file is missing. */
  constructor(links: { firstgid: number; tileset?: Tileset }[]) {
    this.sorted = links.toSorted((first, second) => first.firstgid - second.firstgid);
  }

  tile(gid: number): Tile | undefined {
    const id = gid & ID_BITS;
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sorted[middle].firstgid <= id) low = middle + 1;
      else high = middle;
    }
    if (low === 0) return undefined;
    const { firstgid, tileset } = this.sorted[low - 1];
    return tileset?.tile(id - firstgid);
  }
}

/** The flips of a tile's id, on a square from (0, 0) to (1, 1). The diagonal one comes first. */
export function flipsOf(gid: number): Affine {
  const across: Affine = gid & FLIPS.across ? [-1, 0, 0, 1, 1, 0] : scaled(1);
  const down: Affine = gid & FLIPS.down ? [1, 0, 0, -1, 0, 1] : scaled(1);
  return chain(across, down, gid & FLIPS.diagonal ? [0, 1, 1, 0, 0, 0] : scaled(1));
}

/** `square` takes the tile's picture, from (0, 0) to (1, 1), to the world. `size` is in pixels. */
export function collisionOutlines(
  { shapes }: Tile,
  square: Affine,
  size: { width: number; height: number },
  spend: (shapes: number) => void,
): MapOutline[] {
  const toWorld = chain(square, scaled(1 / size.width, 1 / size.height));
  return shapes.flatMap(({ object, toTile }) => {
    const outlines = outlinesOf(object, chain(toWorld, toTile));
    spend(Math.max(1, outlines.length, (object.polygon ?? object.polyline)?.length ?? 0));
    return outlines;
  });
}
