// The rock round a cave's rooms, worn into bays so that no wall runs straight for long.
import type { Point, Solid } from '../../world/level.js';
import { at, block } from '../stages/masonry.js';
import { cover } from '../stages/tile-plan.js';
import type { Dice } from './dice.js';
import { NOBODY, passageOf } from './site.js';
import { SIDES } from './stencil.js';
import { TILE, type TileMap } from './tile-map.js';
import { cornerOf, PARTITIONS } from './walls.js';

/** World units of rock that stay between a bay and anything that it must not open into. */
const LEAST_ROCK = 2;
/** The percentage of a room's edge tiles at which a bay is tried. */
const BAYS = 45;
const ROCK = -2;

/** For each unit square, the room that it is open to, or ROCK. */
class Quarry {
  private readonly owners: number[][];

  constructor(private readonly map: TileMap) {
    this.owners = Array.from({ length: map.rows * TILE }, (_, z) =>
      Array.from({ length: map.columns * TILE }, (_, x) => this.firstOwnerAt(x, z)),
    );
  }

  /** A disc round a whole point. It is dug whole or not at all, so it leaves no sliver. */
  digBay(centre: Point, radius: number, room: number): void {
    const within = (reach: number) => {
      const squares: Point[] = [];
      for (let z = -reach; z < reach; z++) {
        for (let x = -reach; x < reach; x++) {
          const squared = (x + 0.5) * (x + 0.5) + (z + 0.5) * (z + 0.5);
          if (squared < reach * reach) squares.push(at(centre.x + x, centre.z + z));
        }
      }
      return squares;
    };
    const isSafe = ({ x, z }: Point) => {
      const letter = this.map.letterAt(x >> 1, z >> 1);
      const isPlain =
        letter !== ',' &&
        letter !== 'W' &&
        letter !== 'r' &&
        letter !== 'o' &&
        !PARTITIONS.includes(letter);
      return isPlain && [ROCK, room].includes(this.owners[z]?.[x]);
    };
    if (!within(radius + LEAST_ROCK).every(isSafe)) return;
    for (const { x, z } of within(radius)) this.owners[z][x] = room;
  }

  solids(): Solid[] {
    const plan = this.owners.map((row) =>
      row.map((owner) => (owner === ROCK ? '#' : '.')).join(''),
    );
    // `cover` takes each letter for a whole tile.
    return cover(plan, '#', true).map(({ minX, minZ, maxX, maxZ }) =>
      block('rock', minX / TILE, minZ / TILE, maxX / TILE, maxZ / TILE),
    );
  }

  private firstOwnerAt(x: number, z: number): number {
    const { map } = this;
    const tile = at(x >> 1, z >> 1);
    const owner = map.ownerAt(tile.x, tile.z);
    const letter = map.letterAt(tile.x, tile.z);
    if (owner === NOBODY || letter === '#' || letter === 'h') return ROCK;
    if (letter !== 'x') return owner;
    const out = cornerOf(map, tile);
    const isInner = (x & 1) === Number(out.x < 0) && (z & 1) === Number(out.z < 0);
    return isInner ? owner : ROCK;
  }
}

export function rockOf(map: TileMap, dice: Dice): Solid[] {
  const quarry = new Quarry(map);
  for (const { x, z } of map.tiles) {
    const out = SIDES.find((way) => map.ownerAt(x + way.x, z + way.z) === NOBODY);
    if (!out || map.letterAt(x, z) !== '.' || !dice.chance(BAYS)) continue;
    const edge = at(x * TILE + 1 + out.x, z * TILE + 1 + out.z);
    quarry.digBay(edge, dice.between(2, 3), map.ownerAt(x, z));
  }
  const breaches = map.site.links.filter(({ opening }) => opening === 'breach');
  const rubble = breaches
    .flatMap((link) => passageOf({ ...link, gap: 1 }))
    .map((tile) => map.tileOf(tile))
    .map(({ x, z }) => block('rubble', x * TILE, z * TILE, (x + 1) * TILE, (z + 1) * TILE));
  return [...quarry.solids(), ...rubble];
}
