// Small Tiled maps, written as Tiled writes them.

export const mapOf = (layers, more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  infinite: false,
  width: 20,
  height: 20,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [],
  layers,
  ...more,
});

export const properties = (values) => ({
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});
export const objectLayer = (objects, more = {}) => ({
  type: 'objectgroup',
  name: 'Things',
  objects,
  ...more,
});

/** `#` is tile 1, and a digit is that tile. */
export function tileLayer(rows, more = {}) {
  const data = rows.flatMap((row) =>
    row.split('').map((mark) => (mark === '#' ? 1 : Number(mark) || 0)),
  );
  return {
    type: 'tilelayer',
    name: 'Walls',
    x: 0,
    y: 0,
    width: rows[0].length,
    height: rows.length,
    data,
    ...more,
  };
}

/** Blocks of houses, `side` tiles a side, in six layers. */
export function town(side) {
  const isHouse = (cell, layer) =>
    ((cell % side) + layer) % 9 < 5 && (Math.floor(cell / side) + (cell % 3)) % 11 < 6;
  const layers = Array.from({ length: 6 }, (_, layer) => ({
    type: 'tilelayer',
    name: layer === 0 ? 'Walls' : `Decor ${layer}`,
    width: side,
    height: side,
    data: Array.from({ length: side * side }, (_, cell) => Number(isHouse(cell, layer))),
  }));
  return mapOf(layers, { width: side, height: side });
}

const point = ([x, y]) => ({ x, y });

/** A Universal VTT room, from (1, 1) to (7, 5) once its origin is taken away, with a door and a window. */
export const vttOf = (more = {}) => ({
  format: 0.3,
  resolution: { map_origin: point([10, 20]), map_size: point([12, 8]), pixels_per_grid: 70 },
  line_of_sight: [
    [
      [13, 21],
      [11, 21],
      [11, 21],
      [11, 25],
      [13, 25],
    ].map(point),
    [
      [14, 21],
      [17, 21],
      [17, 25],
      [14, 25],
    ].map(point),
  ],
  portals: [
    {
      bounds: [
        [13, 21],
        [14, 21],
      ].map(point),
      closed: true,
    },
    {
      bounds: [
        [13, 25],
        [14, 25],
      ].map(point),
      closed: false,
    },
  ],
  lights: [{ position: point([12, 22]), range: 4, color: 'ffFFAD58' }],
  image: 'AQID',
  ...more,
});
