// Seeded hills and mesh levels, and sloped lines through them.
import { BoxGeometry, CylinderGeometry, IcosahedronGeometry, PlaneGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { RADIUS, seededRange } from './scenes.js';

/** So many that they do not all sit in the processor's cache. */
const EYES = 16_384;
const EYE_HEIGHT = 1.18;
const ROOM = 12;
const ROOMS = 9;

/** Lines up to `longest`, from an eye to a point from knee to head height, within a square. */
export function slopedLines(side, longest = RADIUS, groundY = () => 0) {
  const between = seededRange(2);
  const pointAt = (x, z, height) => ({ x, y: groundY(x, z) + height, z });
  return Array.from({ length: EYES }, () => {
    const [x, z] = [between(longest, side - longest), between(longest, side - longest)];
    const [angle, length] = [between(0, 2 * Math.PI), between(2, longest)];
    return {
      from: pointAt(x, z, EYE_HEIGHT),
      to: pointAt(x + length * Math.cos(angle), z + length * Math.sin(angle), between(0.3, 2)),
    };
  });
}

/** `side` × `side` cells of one unit, as a blocker and as a geometry. */
export function hills(side) {
  const groundY = (x, z) =>
    5 * Math.sin(x / 13) * Math.cos(z / 17) +
    1.5 * Math.sin(x / 4.1 + z / 5.3) +
    0.4 * Math.sin(x / 1.7) * Math.sin(z / 1.3);
  const geometry = new PlaneGeometry(side, side, side, side)
    .rotateX(-Math.PI / 2)
    .translate(side / 2, 0, side / 2);
  const columns = side + 1;
  const heights = new Float32Array(columns * columns).map((_, vertex) =>
    groundY(vertex % columns, Math.floor(vertex / columns)),
  );
  heights.forEach((height, vertex) => geometry.attributes.position.setY(vertex, height));
  return { blocker: { shape: 'terrain', heights, columns, cellSize: 1 }, geometry, groundY };
}

/** A floor, a ceiling, two walls with doorways, a pillar, a crate and a boulder. */
function roomParts(between, detail) {
  const box = (width, height, depth) =>
    new BoxGeometry(width, height, depth, detail, detail, detail).translate(0, height / 2, 0);
  const inside = (part) => part.translate(between(2, ROOM - 2), 0, between(2, ROOM - 2));
  const slab = (y) =>
    new PlaneGeometry(ROOM, ROOM, detail, detail)
      .rotateX(-Math.PI / 2)
      .translate(ROOM / 2, y, ROOM / 2);
  const wall = () => {
    const door = between(2, ROOM - 5);
    const rest = ROOM - door - 3;
    return [
      box(door, 4, 0.4).translate(door / 2, 0, 0),
      box(rest, 4, 0.4).translate(ROOM - rest / 2, 0, 0),
    ];
  };
  return [
    slab(0),
    slab(4),
    ...wall(),
    ...wall().map((part) => part.rotateY(-Math.PI / 2)),
    inside(new CylinderGeometry(0.5, 0.6, 4, 8 * detail, detail).translate(0, 2, 0)),
    inside(box(1.5, between(0.6, 1.8), 1).rotateY(between(0, 3))),
    inside(new IcosahedronGeometry(between(0.6, 1.4), detail - 1).translate(0, 0.5, 0)),
  ];
}

/** The same rooms at any `detail`. The number of triangles grows with its square. */
export function meshLevel(detail) {
  const between = seededRange(3);
  const parts = Array.from({ length: ROOMS * ROOMS }, (_, room) =>
    roomParts(between, detail).map((part) =>
      mergeVertices(part.deleteAttribute('normal').deleteAttribute('uv')).translate(
        (room % ROOMS) * ROOM,
        0,
        Math.floor(room / ROOMS) * ROOM,
      ),
    ),
  );
  const geometry = mergeGeometries(parts.flat());
  const positions = geometry.attributes.position.array;
  const indices = Uint32Array.from(geometry.index.array);
  return { blocker: { shape: 'mesh', positions, indices }, geometry, side: ROOMS * ROOM };
}
