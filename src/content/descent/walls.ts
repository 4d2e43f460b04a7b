// The walls round the rooms and within them, and what fills their openings.
import type { Point, Solid, SolidKind } from '../../world/level.js';
import { WORKS } from '../stages/hall-works.js';
import { at, line, round } from '../stages/masonry.js';
import type { Dice } from './dice.js';
import { NOBODY, PASSAGE } from './site.js';
import { OUTSIDE, SIDES } from './stencil.js';
import type { Style } from './styles.js';
import { TILE, type TileMap } from './tile-map.js';
import { WallRuns } from './wall-runs.js';

/** The letters that join up with one another, and with the room's own wall. */
export const PARTITIONS = '#hlbcGPQB';
const KINDS: Record<string, SolidKind> = {
  '#': 'wall',
  l: 'lowWall',
  b: 'bars',
  c: 'cracked',
  G: 'grate',
  P: 'gate',
  Q: 'gate',
  B: 'gate',
  s: 'shelves',
  t: 'table',
};
const WARDENS_GATES: Record<string, string> = {
  P: WORKS.sidePens,
  Q: WORKS.backPens,
  B: WORKS.beacon,
};
/** World units. A tower stays clear of doors, and of other towers. */
const TOWER = { radius: 1.5, spacing: 6 };

export const grateOf = (room: number) => `grate ${room}`;

const middleOfTile = ({ x, z }: Point) => at((x + 0.5) * TILE, (z + 0.5) * TILE);
const plus = (place: Point, x: number, z: number) => at(place.x + x, place.z + z);

/** The two sides of a cut corner that face out of its room, as one diagonal step. */
export function cornerOf(map: TileMap, { x, z }: Point): Point {
  const isOwn = (across: number, down: number) =>
    map.ownerAt(x + across, z + down) === map.ownerAt(x, z);
  return at(isOwn(1, 0) ? -1 : 1, isOwn(0, 1) ? -1 : 1);
}

function addOuterWalls(runs: WallRuns, map: TileMap, tile: Point): void {
  const owner = map.ownerAt(tile.x, tile.z);
  const middle = middleOfTile(tile);
  if (map.letterAt(tile.x, tile.z) === 'x') {
    const out = cornerOf(map, tile);
    return runs.add('wall', plus(middle, -out.x, out.z), plus(middle, out.x, -out.z));
  }
  for (const out of SIDES) {
    const beyond = map.ownerAt(tile.x + out.x, tile.z + out.z);
    if (beyond === owner || (owner === PASSAGE && beyond !== NOBODY)) continue;
    const edge = plus(middle, out.x, out.z);
    runs.add(
      owner === PASSAGE ? 'lowWall' : 'wall',
      plus(edge, -out.z, -out.x),
      plus(edge, out.z, out.x),
    );
  }
}

/** A line through the middles of its tiles. In a cave, walls and screens are rock instead. */
function addPartition(runs: WallRuns, map: TileMap, style: Style, tile: Point): void {
  const owner = map.ownerAt(tile.x, tile.z);
  const letter = map.letterAt(tile.x, tile.z);
  const kind = letter === 'h' ? style.screen : KINDS[letter];
  if (!kind || (style.isCave && '#hc'.includes(letter))) return;
  const letterToward = (way: Point, steps = 1) => {
    const [x, z] = [tile.x + steps * way.x, tile.z + steps * way.z];
    return map.ownerAt(x, z) === owner ? map.letterAt(x, z) : OUTSIDE;
  };
  const joins = (other: string) =>
    (PARTITIONS.includes(letter) ? PARTITIONS : letter).includes(other);
  const joined = SIDES.filter((way) => joins(letterToward(way)));
  const ends = SIDES.filter((way) => {
    const isInLine = joins(letterToward(way, -1));
    const meetsWall = letterToward(way) === OUTSIDE || letterToward(way) === 'x';
    return !joined.includes(way) && isInLine && (joined.length === 1 || meetsWall);
  });
  const group = letter === 'G' ? grateOf(owner) : WARDENS_GATES[letter];
  const middle = middleOfTile(tile);
  for (const way of [...joined, ...ends]) runs.add(kind, middle, plus(middle, way.x, way.z), group);
}

/** `gateOf` gives the group of the gate in a room's door, if it has one. */
export function wallsOf(
  map: TileMap,
  style: Style,
  gateOf: (room: number) => string | undefined,
): Solid[] {
  const runs = new WallRuns();
  const gates: Solid[] = [];
  for (const tile of map.tiles) {
    if (map.ownerAt(tile.x, tile.z) === NOBODY) continue;
    if (!style.isCave) addOuterWalls(runs, map, tile);
    addPartition(runs, map, style, tile);
  }
  for (const link of map.site.links) {
    const { from, to } = map.thresholdOf(link);
    const far = map.thresholdOf(link, link.gap);
    const group = link.opening === 'door' ? gateOf(link.from) : undefined;
    if (group) gates.push({ ...line('gate', from, to, 0.4), group });
    if (!style.isCave) runs.add('arch', far.from, far.to);
    if (link.opening === 'window') runs.add('bars', from, to);
    else if (link.opening === 'breach' && !style.isCave) runs.add('cracked', from, to);
    else if (group || !style.isCave) runs.add('arch', from, to);
  }
  return [...runs.solids(), ...gates];
}

/** On corners of the outer wall that stick out into the open. */
export function towersOf(map: TileMap, style: Style, dice: Dice): Solid[] {
  const taken = map.jambs;
  return map.tiles.flatMap(({ x, z }) => {
    const corners = [at(x - 1, z - 1), at(x, z - 1), at(x - 1, z), at(x, z)];
    const built = corners
      .map((tile) => map.letterAt(tile.x, tile.z))
      .filter((letter) => letter !== OUTSIDE);
    if (built.length !== 1 || !'.,'.includes(built[0])) return [];
    const place = at(x * TILE, z * TILE);
    const isNear = (other: Point) =>
      Math.abs(other.x - place.x) + Math.abs(other.z - place.z) < TOWER.spacing;
    if (taken.some(isNear) || !dice.chance(style.towers)) return [];
    taken.push(place);
    return [round('tower', place.x, place.z, TOWER.radius)];
  });
}
