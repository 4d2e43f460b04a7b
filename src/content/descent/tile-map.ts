import type { Point, Rectangle } from '../../world/level.js';
import { area, at } from '../stages/masonry.js';
import { cover } from '../stages/tile-plan.js';
import { NOBODY, PASSAGE, type Room, type Site } from './site.js';
import { alongOf, OUTSIDE } from './stencil.js';

/** World units along a tile. */
export const TILE = 2;
/** Tiles of wood or rock round the outermost room. */
const MARGIN = 2;

export const middleOf = ({ minX, minZ, maxX, maxZ }: Rectangle) =>
  at((minX + maxX) / 2, (minZ + maxZ) / 2);

/** The line across an opening, where it leaves a room. */
export interface Threshold {
  from: Point;
  to: Point;
}

/** A finished site, cropped to what was built on it. Tiles are counted from its own corner. */
export class TileMap {
  readonly columns: number;
  readonly rows: number;
  private readonly corner: Point;

  constructor(readonly site: Site) {
    const least = (edgeOf: (room: Room) => number) => Math.min(...site.rooms.map(edgeOf));
    const most = (edgeOf: (room: Room) => number) => Math.max(...site.rooms.map(edgeOf));
    this.corner = at(least(({ x }) => x) - MARGIN, least(({ z }) => z) - MARGIN);
    this.columns = most(({ x, stencil }) => x + stencil.width) + MARGIN - this.corner.x;
    this.rows = most(({ z, stencil }) => z + stencil.depth) + MARGIN - this.corner.z;
  }

  get tiles(): Point[] {
    const { columns, rows } = this;
    return Array.from({ length: columns * rows }, (_, tile) =>
      at(tile % columns, Math.floor(tile / columns)),
    );
  }

  /** The middle of each, in world units. */
  get doors(): Point[] {
    return this.site.links
      .filter(({ opening }) => opening === 'door')
      .map((link) => this.thresholdOf(link))
      .map(({ from, to }) => at((from.x + to.x) / 2, (from.z + to.z) / 2));
  }

  /** Both sides of both ends of every opening, in world units. */
  get jambs(): Point[] {
    return this.site.links
      .flatMap((link) => [this.thresholdOf(link), this.thresholdOf(link, link.gap)])
      .flatMap(({ from, to }) => [from, to]);
  }

  ownerAt(x: number, z: number): number {
    return this.site.ownerAt(x + this.corner.x, z + this.corner.z);
  }

  roomAt({ x, z }: Point): Room | undefined {
    return this.site.rooms[this.ownerAt(Math.floor(x / TILE), Math.floor(z / TILE))];
  }

  letterAt(x: number, z: number, layer: 'plan' | 'ground' = 'plan'): string {
    const owner = this.ownerAt(x, z);
    if (owner === NOBODY) return OUTSIDE;
    if (owner === PASSAGE) return ',';
    const room = this.site.rooms[owner];
    return room.stencil[layer][z + this.corner.z - room.z][x + this.corner.x - room.x];
  }

  /** A tile of the site, counted from this map's corner. */
  tileOf({ x, z }: Point): Point {
    return at(x - this.corner.x, z - this.corner.z);
  }

  /** The ground that a letter covers in a room, in world units and in few rectangles. */
  find(room: Room, letter: string, layer: 'plan' | 'ground' = 'plan', merges = true): Rectangle[] {
    const { x, z } = this.tileOf(room);
    return cover(room.stencil[layer], letter, merges).map(({ minX, minZ, maxX, maxZ }) =>
      area(minX + x * TILE, minZ + z * TILE, maxX + x * TILE, maxZ + z * TILE),
    );
  }

  boundsOf(room: Room): Rectangle {
    const { x, z } = this.tileOf(room);
    return area(
      x * TILE,
      z * TILE,
      (x + room.stencil.width) * TILE,
      (z + room.stencil.depth) * TILE,
    );
  }

  /** In world units. `steps` is how many tiles along its passage. */
  thresholdOf(link: Site['links'][number], steps = 0): Threshold {
    const { x, z } = this.tileOf(link);
    const along = alongOf(link);
    const edge = (tile: number, out: number) => (tile + Math.max(0, out) + steps * out) * TILE;
    const from = at(edge(x, link.out.x), edge(z, link.out.z));
    return { from, to: at(from.x + 2 * TILE * along.x, from.z + 2 * TILE * along.z) };
  }
}
