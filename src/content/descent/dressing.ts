// The ground of each room, and what stands on it.
import type { Floor, Rectangle, Scenery, Solid, SolidKind, Terrace } from '../../world/level.js';
import { WORKS } from '../stages/hall-works.js';
import { area, at, barrel, block, round } from '../stages/masonry.js';
import { ramp, terrace } from '../stages/terraces.js';
import { cover } from '../stages/tile-plan.js';
import type { Dice } from './dice.js';
import { NOBODY, PASSAGE, type Room } from './site.js';
import type { Style } from './styles.js';
import { middleOf, TILE, type TileMap } from './tile-map.js';

const ROUND: Record<string, [SolidKind, radius: number]> = {
  p: ['pillar', 0.7],
  S: ['statue', 0.85],
  w: ['well', 1.3],
  m: ['tomb', 1.1],
  y: ['cart', 1.1],
  Y: ['tower', 1.5],
  A: ['ballista', 0.9],
  f: ['brazier', 0.45],
  F: ['forge', 1],
};
const GROWTH_RADIUS: Partial<Record<SolidKind, number>> = { tree: 0.45, crystal: 0.7, statue: 0.8 };
/** Each fills its tiles, one solid to a tile unless it is merged. */
const BLOCKS: Record<string, [SolidKind, merges: boolean]> = {
  k: ['crates', true],
  r: ['rubble', false],
  o: ['ore', false],
  W: ['deepWater', true],
};
/** The ground that takes the place of a room's floor. Carpets, mosaics and water lie on top of it. */
const PAVINGS: Record<string, Floor['kind']> = {
  '"': 'grass',
  '-': 'planks',
  ':': 'tiles',
  _: 'flagstones',
};
const BASES: Floor['kind'][] = ['path', 'flagstones', 'tiles', 'planks'];

const blockOn = (kind: SolidKind, { minX, minZ, maxX, maxZ }: Rectangle) =>
  block(kind, minX, minZ, maxX, maxZ);

export function propsOf(map: TileMap, style: Style, room: Room): Solid[] {
  const rounds = { ...ROUND, T: [style.growth, GROWTH_RADIUS[style.growth] ?? 0] as const };
  const blocks = { ...BLOCKS, ...(style.isCave && { c: ['cracked', false] as const }) };
  const placesOf = (letter: string) => map.find(room, letter).map(middleOf);
  return [
    ...Object.entries(rounds).flatMap(([letter, [kind, radius]]) =>
      placesOf(letter).map(({ x, z }) => round(kind, x, z, radius)),
    ),
    ...Object.entries(blocks).flatMap(([letter, [kind, merges]]) =>
      map.find(room, letter, 'plan', merges).map((tiles) => blockOn(kind, tiles)),
    ),
    ...['O', 'I'].flatMap((letter, set) =>
      placesOf(letter).map(({ x, z }) => ({
        ...round('piston', x, z, 1),
        group: WORKS.pillars[set],
        active: false,
      })),
    ),
  ];
}

/** Barrels in the corners that are wide, empty and far from any door. */
export function clutterOf(map: TileMap, style: Style, dice: Dice, others: Solid[]): Solid[] {
  const { jambs } = map;
  const towers = others.flatMap((solid) =>
    solid.kind === 'tower' && solid.shape === 'circle' ? [solid] : [],
  );
  return map.tiles.flatMap(({ x, z }) => {
    const owner = map.ownerAt(x, z);
    const isOwn = (across: number, down: number) => map.ownerAt(x + across, z + down) === owner;
    if (owner === NOBODY || isOwn(1, 0) === isOwn(-1, 0) || isOwn(0, 1) === isOwn(0, -1)) return [];
    const inward = at(isOwn(1, 0) ? 1 : -1, isOwn(0, 1) ? 1 : -1);
    const isEmpty = [0, 1, 2, 3].every(
      (tile) => map.letterAt(x + (tile & 1) * inward.x, z + (tile >> 1) * inward.z) === '.',
    );
    const [middleX, middleZ] = [(x + 0.5) * TILE, (z + 0.5) * TILE];
    const isClear = [...jambs, ...towers].every(
      (other) => Math.abs(other.x - middleX) + Math.abs(other.z - middleZ) > 5,
    );
    if (!isEmpty || !isClear || style.isCave || !dice.chance(70)) return [];
    const second = dice.chance(60) ? [barrel(middleX + 0.95 * inward.x, middleZ)] : [];
    return [barrel(middleX, middleZ), ...second];
  });
}

function baseAt(map: TileMap, style: Style, x: number, z: number): Floor['kind'] {
  const owner = map.ownerAt(x, z);
  const bare = style.isCave ? 'cave' : 'grass';
  if (owner === NOBODY) return bare;
  if (owner === PASSAGE) return style.isCave ? 'cave' : 'planks';
  const { floor = style.floor } = map.site.rooms[owner].stencil.pattern;
  const letter = map.letterAt(x, z, 'ground');
  const isRoofed = floor === 'tiles' || floor === 'planks' || style.theme === 'gilt';
  const trodden = floor === 'grass' ? 'path' : isRoofed ? floor : 'flagstones';
  const base = letter === '=' ? trodden : (PAVINGS[letter] ?? floor);
  return style.isCave && (base === 'grass' || base === 'path') ? bare : base;
}

export function floorsOf(map: TileMap, style: Style): Floor[] {
  const bases = Array.from({ length: map.rows }, (_, z) =>
    Array.from({ length: map.columns }, (_, x) => BASES.indexOf(baseAt(map, style, x, z)) + 1).join(
      '',
    ),
  );
  const whole = area(0, 0, map.columns * TILE, map.rows * TILE);
  const laid = map.site.rooms.flatMap((room) => {
    const { floor = style.floor } = room.stencil.pattern;
    const lay = (letter: string, kind: Floor['kind']) =>
      map.find(room, letter, 'ground').map((tiles) => ({ kind, ...tiles }));
    const isCarpeted = floor === 'tiles' || (style.theme === 'gilt' && floor !== 'grass');
    const carpets = isCarpeted ? lay('=', 'carpet').map(narrowed) : [];
    return [...carpets, ...lay('*', 'mosaic'), ...lay('~', 'water')];
  });
  return [
    { kind: style.isCave ? 'cave' : 'grass', ...whole },
    ...BASES.flatMap((kind, index) =>
      cover(bases, String(index + 1), true).map((tiles) => ({ kind, ...tiles })),
    ),
    ...laid,
  ];
}

/** A runner two tiles wide leaves some floor showing on each side. */
function narrowed(floor: Floor): Floor {
  const { minX, minZ, maxX, maxZ } = floor;
  if (maxX - minX === 2 * TILE && maxZ - minZ > maxX - minX)
    return { ...floor, minX: minX + 1, maxX: maxX - 1 };
  return maxZ - minZ === 2 * TILE ? { ...floor, minZ: minZ + 1, maxZ: maxZ - 1 } : floor;
}

/** A terrace stands a unit back from the room's wall, which would otherwise be lifted onto it. */
export function terracesOf(map: TileMap, room: Room): Terrace[] {
  const owner = map.site.rooms.indexOf(room);
  const groundAt = (x: number, z: number) => {
    const [column, row] = [Math.floor(x / TILE), Math.floor(z / TILE)];
    return map.ownerAt(column, row) === owner ? map.letterAt(column, row, 'ground') : undefined;
  };
  const beyond = ({ minX, minZ, maxX, maxZ }: Rectangle) => ({
    minX: groundAt(minX - 1, minZ),
    minZ: groundAt(minX, minZ - 1),
    maxX: groundAt(maxX, minZ),
    maxZ: groundAt(minX, maxZ),
  });
  const flats = map.find(room, '^', 'ground').map((edges) => {
    const next = beyond(edges);
    const inset = (side: keyof Rectangle) => Number(next[side] === undefined);
    const { minX, minZ, maxX, maxZ } = edges;
    return terrace(
      area(minX + inset('minX'), minZ + inset('minZ'), maxX - inset('maxX'), maxZ - inset('maxZ')),
    );
  });
  const ramps = map.find(room, '/', 'ground').map((edges) => {
    const next = beyond(edges);
    if (next.minX === '^' || next.maxX === '^')
      return ramp(edges, next.minX === '^' ? 'maxX' : 'minX');
    return ramp(edges, next.minZ === '^' ? 'maxZ' : 'minZ');
  });
  return [...flats, ...ramps];
}

/** Moths at some fires, and bats in some rooms. */
export function flocksOf(map: TileMap, dice: Dice): Scenery['flocks'] {
  return dice
    .shuffled(map.site.rooms)
    .slice(0, 5)
    .map((room, index) => {
      const fire = index % 2 === 0 ? map.find(room, 'f').at(0) : undefined;
      return { kind: fire ? 'moths' : 'bats', ...middleOf(fire ?? map.boundsOf(room)) };
    });
}
