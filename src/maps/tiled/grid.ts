// How a map's cells and pixels lie on the ground, for each orientation.
import { apply, chain, moved, scaled, withoutMove, type Affine } from '../geometry/affine.js';
import { boxBetween, boxOver, distanceBetween } from '../geometry/outlines.js';
import type { MapOutline, MapPoint } from '../types.js';
import type { TiledMap } from './map-schema.js';

/**
 * Every cell has a place on a lattice of the ground, at whole numbers (across, down). For square and
 * diamond cells, neighbours on the ground are neighbours in the lattice.
 */
export interface Grid {
  across(column: number, row: number): number;
  down(column: number, row: number): number;
  /** World units between places of the lattice. */
  step: MapPoint;
  /** The ground that a cell covers, from its place. */
  cell: MapOutline[];
  /** To the world, from the pixels of the map as Tiled draws it. */
  fromScreen: Affine;
  /** To those pixels, from the ones in which objects are placed. */
  objectsToScreen: Affine;
  /** To the world, from the pixels round a cell. Their origin is at its bottom left. */
  fromCell: Affine;
  /** Its pictures stand up from the ground, so their size is not their footprint. */
  isTilted: boolean;
  /** The columns of a row are drawn from each of these, in steps of their number. Raised ones come first. */
  firstColumns: number[];
}

const square = ({ x, z }: MapPoint) => [boxOver({ minX: 0, minZ: 0, maxX: x, maxZ: z })];

function orthogonal({ tilewidth, tileheight }: TiledMap, unit: number): Grid {
  const step = { x: unit, z: (unit * tileheight) / tilewidth };
  const fromScreen = scaled(unit / tilewidth);
  return {
    across: (column) => column,
    down: (_, row) => row,
    step,
    cell: square(step),
    fromScreen,
    objectsToScreen: scaled(1),
    fromCell: chain(fromScreen, moved(0, tileheight)),
    isTilted: false,
    firstColumns: [0],
  };
}

/** `top` is the pixel of the top corner of the first cell. */
function diamonds({ tilewidth, tileheight }: TiledMap, unit: number, top: MapPoint) {
  const [across, down] = [unit / tilewidth, unit / tileheight];
  const untilt: Affine = [across, -across, down, down, 0, 0];
  const step = { x: unit, z: unit };
  return {
    step,
    cell: square(step),
    fromScreen: chain(untilt, moved(-top.x, -top.z)),
    fromCell: chain(untilt, moved(-tilewidth / 2, tileheight)),
    isTilted: true,
  };
}

/** Objects of an isometric map are placed along its two axes, with a tile's height to a cell. */
export function isometricToScreen(width: number, height: number, topX: number): Affine {
  const half = width / height / 2;
  return [half, 0.5, -half, 0.5, topX, 0];
}

function isometric(map: TiledMap, unit: number): Grid {
  const top = { x: (map.height * map.tilewidth) / 2, z: 0 };
  return {
    ...diamonds(map, unit, top),
    across: (column) => column,
    down: (_, row) => row,
    firstColumns: [0],
    objectsToScreen: isometricToScreen(map.tilewidth, map.tileheight, top.x),
  };
}

/** Where a cell is on the screen, in halves of a cell. Every other row or column is shifted by one. */
function halvesOf({
  staggeraxis,
  staggerindex,
}: TiledMap): Pick<Grid, 'across' | 'down' | 'firstColumns'> {
  const shift = (index: number) => (index & 1) ^ Number(staggerindex === 'even');
  if (staggeraxis !== 'x')
    return {
      across: (column, row) => 2 * column + shift(row),
      down: (_, row) => row,
      firstColumns: [0],
    };
  return {
    across: (column) => column,
    down: (column, row) => 2 * row + shift(column),
    firstColumns: [shift(0), shift(1)],
  };
}

function staggered(map: TiledMap, unit: number): Grid {
  const { across, down, firstColumns } = halvesOf(map);
  const [left, up] = [across(0, 0), down(0, 0)];
  const top = { x: ((left + 1) * map.tilewidth) / 2, z: (up * map.tileheight) / 2 };
  return {
    ...diamonds(map, unit, top),
    across: (column, row) => (down(column, row) - up + across(column, row) - left) / 2,
    down: (column, row) => (down(column, row) - up - across(column, row) + left) / 2,
    firstColumns,
    objectsToScreen: scaled(1),
  };
}

/** Three boxes, each between two opposite sides. For a regular hexagon they are exact. */
function hexagon(corners: MapPoint[]): MapOutline[] {
  const middleOf = (side: number) => {
    const [from, to] = [corners[side], corners[(side + 1) % 6]];
    return { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 };
  };
  return [0, 1, 2].map((side) =>
    boxBetween(
      middleOf(side),
      middleOf(side + 3),
      distanceBetween(corners[side], corners[side + 1]),
    ),
  );
}

function hexagonal(map: TiledMap, unit: number): Grid {
  const flat = orthogonal(map, unit);
  const isByColumn = map.staggeraxis === 'x';
  // As Tiled does, it rounds the sizes down to even numbers.
  const [width, height] = [map.tilewidth, map.tileheight].map((size) => Math.max(2, size & ~1));
  const [wide, long] = isByColumn ? [height, width] : [width, height];
  const side = Math.min(map.hexsidelength, long);
  const tip = Math.floor((long - side) / 2);
  const place = (sideways: number, along: number) =>
    isByColumn ? apply(flat.fromScreen, along, sideways) : apply(flat.fromScreen, sideways, along);
  const right = [place(wide / 2, 0), place(wide, tip), place(wide, long - tip)];
  const left = [place(wide / 2, long), place(0, long - tip), place(0, tip)];
  return {
    ...flat,
    ...halvesOf(map),
    step: place(wide / 2, tip + side),
    cell: hexagon([...right, ...left]),
  };
}

/** `unit` is the width of a tile in world units. */
export function gridOf(map: TiledMap, unit: number): Grid {
  return { orthogonal, isometric, staggered, hexagonal }[map.orientation](map, unit);
}

/** A distance on the screen, such as a layer's offset, as one on the ground. */
export const onGround = (grid: Grid, { x, z }: MapPoint) =>
  apply(withoutMove(grid.fromScreen), x, z);
