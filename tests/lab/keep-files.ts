// A small keep as Tiled saves it: a map, an external tileset and its picture.
import { PNG } from 'pngjs';

export const RED = [220, 30, 30];
export const GREEN = [30, 200, 30];
export const BLUE = [30, 30, 220];
export const GREY = [120, 120, 120];

export function pictureOf(width, height, colorAt) {
  const picture = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    picture.data.set([...colorAt(at % width, Math.floor(at / width)), 255], at * 4);
  return PNG.sync.write(picture);
}

const FLIPPED = 2 ** 31;
/** Tile 1 is floor, 2 is wall, 3 is red at its left and green at its right, and 4 is a crate. */
const TILES = { '.': 1, '#': 2, '<': 3, '>': 3 + FLIPPED, c: 4 };
const tileColorAt = (x) => [BLUE, BLUE, GREY, GREY, RED, GREEN, GREY, GREY][x >> 3];

const ROWS = [
  '############',
  '#..........#',
  '#.c......c.#',
  '#..........#',
  '#...<..>...#',
  '#..........#',
  '#..........#',
  '############',
];

function layerOf(name, marks) {
  const data = ROWS.join('')
    .split('')
    .map((mark) => (marks.includes(mark) ? TILES[mark] : 0));
  return { type: 'tilelayer', name, x: 0, y: 0, width: 12, height: 8, opacity: 1, data };
}

const map = {
  type: 'map',
  orientation: 'orthogonal',
  width: 12,
  height: 8,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, source: '../sets/Stone.tsj' }],
  layers: [layerOf('Floor', '.c'), layerOf('Rugs', '<>'), layerOf('Walls', '#')],
};

/** Only the tileset knows that a crate is solid. */
const tileset = {
  type: 'tileset',
  name: 'Stone',
  image: '..\\art\\stone.png',
  imagewidth: 64,
  imageheight: 16,
  tilewidth: 16,
  tileheight: 16,
  columns: 4,
  tilecount: 4,
  tiles: [{ id: 3, properties: [{ name: 'collides', type: 'bool', value: true }] }],
};

export const KEEP = {
  'maps/keep.tmj': Buffer.from(JSON.stringify(map)),
  'sets/Stone.tsj': Buffer.from(JSON.stringify(tileset)),
  'art/stone.png': pictureOf(64, 16, tileColorAt),
};
