// The slow twin of meshes and terrains: every triangle, in world space, by Möller and Trumbore.

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

function meshTriangles({ positions, indices, x = 0, y = 0, z = 0, angle = 0 }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const vertexAt = (corner) => {
    const at = 3 * (indices ? indices[corner] : corner);
    const [ownX, ownY, ownZ] = positions.slice(at, at + 3);
    return [x + ownX * cos - ownZ * sin, y + ownY, z + ownX * sin + ownZ * cos];
  };
  const length = indices ? indices.length / 3 : positions.length / 9;
  return Array.from({ length }, (_, triangle) => [0, 1, 2].map((n) => vertexAt(3 * triangle + n)));
}

/** Its top, and the four sides under its rim. */
function terrainTriangles({ heights, columns, cellSize, originX = 0, originZ = 0 }) {
  const rows = heights.length / columns;
  const vertexAt = (column, row) => [
    originX + column * cellSize,
    heights[row * columns + column],
    originZ + row * cellSize,
  ];
  const triangles = [];
  const addQuad = (a, b, c, d) => triangles.push([a, b, c], [b, c, d]);
  const addSide = (a, b) => addQuad(a, b, [a[0], -1000, a[2]], [b[0], -1000, b[2]]);
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      const [a, b] = [vertexAt(column, row), vertexAt(column + 1, row)];
      const [c, d] = [vertexAt(column, row + 1), vertexAt(column + 1, row + 1)];
      addQuad(a, b, c, d);
      if (row === 0) addSide(a, b);
      if (row === rows - 2) addSide(c, d);
      if (column === 0) addSide(a, c);
      if (column === columns - 2) addSide(b, d);
    }
  }
  return triangles;
}

const cache = new WeakMap();

/** A blocker must not be changed after this has seen it. */
export function trianglesOf(blocker) {
  const build = blocker.shape === 'mesh' ? meshTriangles : terrainTriangles;
  if (!cache.has(blocker)) cache.set(blocker, build(blocker));
  return cache.get(blocker);
}

/** The fractions of the segment at which it passes through a triangle, in rising order. */
export function crossingsOf(blocker, from, to) {
  const start = [from.x, from.y, from.z];
  const step = minus([to.x, to.y, to.z], start);
  const fractions = [];
  for (const [a, b, c] of trianglesOf(blocker)) {
    const [toB, toC, fromA] = [minus(b, a), minus(c, a), minus(start, a)];
    const [p, q] = [cross(step, toC), cross(fromA, toB)];
    const determinant = dot(toB, p);
    const [u, v] = [dot(fromA, p) / determinant, dot(step, q) / determinant];
    const fraction = dot(toC, q) / determinant;
    if (u >= 0 && v >= 0 && u + v <= 1 && fraction >= 0 && fraction <= 1) fractions.push(fraction);
  }
  return fractions.toSorted((one, other) => one - other);
}

/** A terrain's height, or -Infinity beyond its rim. */
export function groundOf(terrain, x, z) {
  const [fraction = Infinity] = crossingsOf(terrain, { x, y: 500, z }, { x, y: -500, z });
  return 500 - 1000 * fraction;
}

/** Distance to the first blocked point of the segment, or Infinity. */
export function firstSurfaceHit(blocker, from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  const nearest = blocker.seeThroughWithin ?? 0;
  if (nearest > length) return Infinity;
  const along = (axis) => from[axis] + (to[axis] - from[axis]) * (nearest / length || 0);
  if (blocker.shape === 'terrain' && groundOf(blocker, along('x'), along('z')) > along('y')) {
    return nearest;
  }
  const distances = crossingsOf(blocker, from, to).map((fraction) => fraction * length);
  return distances.find((distance) => distance >= nearest) ?? Infinity;
}
