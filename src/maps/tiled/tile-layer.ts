// The tiles of one layer: where each is, and the blockers that some of them make.
import { chain, moved, scaled, turned, type Affine } from '../geometry/affine.js';
import {
  blockerOf,
  boundsOf,
  boxOver,
  noBounds,
  TINY,
  widen,
  type Bounds,
} from '../geometry/outlines.js';
import type { MapBlocker, MapBlockerTraits, MapPoint } from '../types.js';
import { onGround, type Grid } from './grid.js';
import type { Layer } from './layers.js';
import type { TiledMap } from './map-schema.js';
import type { Piece } from './piece.js';
import { outlinesOf } from './shapes.js';
import { tileIds } from './tile-data.js';
import { TileRuns } from '../geometry/tile-runs.js';
import {
  collisionOutlines,
  FLIPS,
  flipsOf,
  ID_BITS,
  type Reading,
  type Tile,
  type Tilesets,
} from './tilesets.js';

/** A map at one scale. */
export interface Setting extends Reading {
  map: TiledMap;
  grid: Grid;
  tilesets: Tilesets;
}

const NOTHING = {};

/** In a hexagonal map, two of the bits turn the tile by sixths, about its middle. */
function hexagonalFlips(gid: number, width: number, height: number): Affine {
  const sixths = (gid & FLIPS.diagonal ? 1 : 0) + (gid & FLIPS.third ? 2 : 0);
  const turn = chain(
    moved(width / 2, height / 2),
    turned((sixths * Math.PI) / 3),
    moved(-width / 2, -height / 2),
  );
  return chain(turn, scaled(width, height), flipsOf(gid & ~FLIPS.diagonal));
}

/** A picture stands on the bottom left corner of its cell. */
function placeInCell(gid: number, tile: Tile, { map, grid }: Setting) {
  const { tilerendersize, tileoffset } = tile.tileset.fields;
  const size = { width: tile.width || map.tilewidth, height: tile.height || map.tileheight };
  const drawn =
    tilerendersize === 'grid' ? [map.tilewidth, map.tileheight] : [size.width, size.height];
  const isHexagonal = map.orientation === 'hexagonal';
  const [width, height] = gid & FLIPS.diagonal && !isHexagonal ? drawn.toReversed() : drawn;
  const flipped = isHexagonal
    ? hexagonalFlips(gid, width, height)
    : chain(scaled(width, height), flipsOf(gid));
  return {
    size,
    square: chain(grid.fromCell, moved(tileoffset.x, tileoffset.y - height), flipped),
    isLarge:
      map.orientation === 'orthogonal' && (drawn[0] > map.tilewidth || drawn[1] > map.tileheight),
  };
}

function pieceOf(gid: number, layer: Layer, setting: Setting): Piece {
  const tile = setting.tilesets.tile(gid);
  const { cell } = setting.grid;
  if (!tile) return { layer, meaning: NOTHING, labels: [], count: 0, outlines: cell };
  const { size, square, isLarge } = placeInCell(gid, tile, setting);
  let outlines = isLarge ? outlinesOf({ width: 1, height: 1 }, square) : cell;
  if (tile.shapes.length > 0)
    outlines = collisionOutlines(tile, square, size, (count) =>
      setting.budget.spend('shapes', count, layer.place),
    );
  return { layer, meaning: tile.meaning, labels: tile.labels, count: 0, tile, outlines, square };
}

/** A shape with its traits, and the cells that have it. */
interface Stamp {
  outline: Piece['outlines'][number];
  /** Present if it is a box along the axes, which may join its neighbours. */
  box?: Bounds;
  traits: MapBlockerTraits;
  runs: TileRuns;
}

export class TileLayer {
  readonly pieces: Piece[] = [];
  /** In the world, of the cells that have a tile. */
  readonly bounds = noBounds();
  /** In the world. */
  readonly offset: MapPoint;
  /** Each id is 0, or one more than an index in `pieces`. */
  private readonly chunks: { x: number; y: number; width: number; ids: Uint32Array }[];
  private readonly grid: Grid;

  constructor(
    readonly layer: Layer,
    setting: Setting,
  ) {
    this.grid = setting.grid;
    this.offset = onGround(setting.grid, layer.offset);
    const numbers = new Map<number, number>();
    const numberOf = (gid: number) => {
      setting.budget.spend('tileKinds', 1, layer.place);
      numbers.set(gid, this.pieces.push(pieceOf(gid, layer, setting)));
      return this.pieces.length;
    };
    this.chunks = layer.chunks.map((chunk) => {
      const ids = tileIds(chunk, layer.fields, chunk.place);
      for (let at = 0; at < ids.length; at++) {
        const gid = ids[at] | 0;
        ids[at] = gid & ID_BITS ? (numbers.get(gid) ?? numberOf(gid)) : 0;
      }
      return { x: chunk.x, y: chunk.y, width: chunk.width, ids };
    });
    this.measure();
  }

  /** Gives each tile's index in `pieces` and its place in the grid's lattice, in drawing order. */
  forEach(visit: (piece: number, across: number, down: number) => void): void {
    const { grid } = this;
    for (const { x, y, width, ids } of this.chunks) {
      for (let start = 0, row = y; start < ids.length; start += width, row++) {
        for (const first of grid.firstColumns) {
          for (let column = first; column < width; column += grid.firstColumns.length) {
            const id = ids[start + column];
            if (id !== 0) visit(id - 1, grid.across(x + column, row), grid.down(x + column, row));
          }
        }
      }
    }
  }

  /** Gives the middle of each tile's cell, in the world moved by `shift`. */
  forEachMiddle(shift: MapPoint, visit: (piece: number, x: number, z: number) => void): void {
    const { step, cell } = this.grid;
    const [x, z] = [shift.x + this.offset.x + cell[0].x, shift.z + this.offset.z + cell[0].z];
    this.forEach((piece, across, down) => visit(piece, x + across * step.x, z + down * step.z));
  }

  /** Undefined if there would be more than `most`. Boxes with the same traits are merged. */
  blockers(
    chosen: Map<Piece, MapBlockerTraits>,
    shift: MapPoint,
    most: number,
  ): MapBlocker[] | undefined {
    const stamps = new Map<string, Stamp>();
    const runsByPiece = this.pieces.map((piece) => {
      const traits = chosen.get(piece);
      return traits
        ? piece.outlines.map((outline) => this.stampOf(outline, traits, stamps).runs)
        : [];
    });
    this.forEach((piece, across, down) => {
      for (const runs of runsByPiece[piece]) runs.add(across, down);
    });

    const { step } = this.grid;
    const origin = { x: this.offset.x + shift.x, z: this.offset.z + shift.z };
    const blockers: MapBlocker[] = [];
    for (const { outline, box, traits, runs } of stamps.values()) {
      const rectangles = runs.merge(most - blockers.length);
      if (blockers.length + rectangles.length > most) return undefined;
      for (const { minX, minZ, maxX, maxZ } of rectangles) {
        const first = { x: origin.x + minX * step.x, z: origin.z + minZ * step.z };
        const [moreX, moreZ] = [(maxX - minX - 1) * step.x, (maxZ - minZ - 1) * step.z];
        const joined = box
          ? boxOver({ ...box, maxX: box.maxX + moreX, maxZ: box.maxZ + moreZ })
          : outline;
        blockers.push(blockerOf(joined, first, traits));
      }
    }
    return blockers;
  }

  private stampOf(
    outline: Stamp['outline'],
    traits: MapBlockerTraits,
    stamps: Map<string, Stamp>,
  ): Stamp {
    const rounded = (value: number) => Math.round(value * 1e9) / 1e9;
    const { minX, minZ, maxX, maxZ } = boundsOf(outline);
    const bounds = {
      minX: rounded(minX),
      minZ: rounded(minZ),
      maxX: rounded(maxX),
      maxZ: rounded(maxZ),
    };
    const isAlongAxes = outline.shape === 'box' && Math.abs(Math.sin(2 * outline.angle)) < TINY;
    const key = JSON.stringify([isAlongAxes ? bounds : outline, traits]);
    const known = stamps.get(key);
    if (known) return known;
    const { step } = this.grid;
    const runs = new TileRuns(
      isAlongAxes && maxX - minX > step.x - TINY,
      isAlongAxes && maxZ - minZ > step.z - TINY,
    );
    const stamp = { outline, box: isAlongAxes ? bounds : undefined, traits, runs };
    stamps.set(key, stamp);
    return stamp;
  }

  private measure(): void {
    const lattice = noBounds();
    this.forEach((piece, across, down) => {
      this.pieces[piece].count++;
      if (across < lattice.minX) lattice.minX = across;
      if (across > lattice.maxX) lattice.maxX = across;
      if (down < lattice.minZ) lattice.minZ = down;
      if (down > lattice.maxZ) lattice.maxZ = down;
    });
    widen(this.bounds, groundUnder(lattice, this.grid, this.offset));
  }
}

/** The ground that the cells in a rectangle of the lattice cover. Both its ends are included. */
export function groundUnder(lattice: Bounds, { cell, step }: Grid, offset: MapPoint): Bounds {
  const [middle] = cell;
  return {
    minX: offset.x + lattice.minX * step.x,
    minZ: offset.z + lattice.minZ * step.z,
    maxX: offset.x + lattice.maxX * step.x + 2 * middle.x,
    maxZ: offset.z + lattice.maxZ * step.z + 2 * middle.z,
  };
}
