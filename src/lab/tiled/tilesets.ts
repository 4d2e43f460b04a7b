import type { LeftOut } from './left-out.js';
import { meaningOf } from './meaning.js';
import type { Meaning } from './meaning.js';
import type { Point } from '../../world/level.js';
import type { TiledObject, Tileset } from './map-schema.js';

/** The top four bits of a tile's id are flips. */
export const ID_BITS = 0x0fffffff;

/** What a map's embedded tilesets say of each tile. */
export class Tilesets {
  private readonly meanings = new Map<number, Meaning>();
  private readonly sorted: Tileset[];

  constructor(tilesets: Tileset[], leftOut: LeftOut) {
    this.sorted = tilesets.toSorted((first, second) => first.firstgid - second.firstgid);
    for (const { firstgid, tiles } of tilesets) {
      for (const tile of tiles) {
        const meaning = meaningOf(tile, tile.type || tile.class, leftOut);
        if (Object.keys(meaning).length > 0) this.meanings.set(firstgid + tile.id, meaning);
      }
    }
  }

  meaningOf(gid: number): Meaning | undefined {
    return this.meanings.get(gid & ID_BITS);
  }

  /** Pixels from a tile object's (x, y) to its top left, before it is turned. */
  cornerOf({ gid, width, height }: TiledObject): Point {
    const tileset = this.sorted.findLast(({ firstgid }) => firstgid <= (gid & ID_BITS));
    const given = tileset?.objectalignment || 'unspecified';
    const alignment = given === 'unspecified' ? 'bottomleft' : given;
    const share = (least: string, most: string) => {
      if (alignment.includes(least)) return 0;
      return alignment.includes(most) ? 1 : 0.5;
    };
    const { x = 0, y = 0 } = tileset?.tileoffset ?? {};
    return { x: x - width * share('left', 'right'), z: y - height * share('top', 'bottom') };
  }
}
