// Fills the posts of each room's pattern, and keeps a way open past all who stand still.
import type { EnemySpawn, Point } from '../../world/level.js';
import type { EnemyKind } from '../enemies.js';
import { WORKS } from '../stages/hall-works.js';
import { area, at } from '../stages/masonry.js';
import type { Depth } from './depths.js';
import type { Dice } from './dice.js';
import type { Post } from './patterns/pattern.js';
import type { Room } from './site.js';
import { SIDES } from './stencil.js';
import type { Survey } from './survey.js';
import { middleOf, TILE, type TileMap } from './tile-map.js';

const LARGE_KINDS: EnemyKind[] = ['brute'];
/** World units that a guard must have in front of it, so that it does not stare at a wall. */
const LEAST_VIEW = 3.5;

interface Posting extends Omit<EnemySpawn, 'kind'> {
  post: Post;
}

function postingsOf(map: TileMap, room: Room): Posting[] {
  const placeOf = (digit: string) => middleOf(map.find(room, digit)[0]);
  return room.stencil.pattern.guards.map((guard) => {
    const [post, digit, side, stops] = guard.split(' ');
    const facing = room.stencil.turn(SIDES['NESW'.indexOf(side)]);
    return {
      post: post as Post,
      ...placeOf(digit),
      facing,
      ...(stops && { route: stops.split('').map(placeOf) }),
    };
  });
}

/** The Warden, and those who wait in its pens. */
function courtOf(map: TileMap, room: Room): EnemySpawn[] {
  const { minX, minZ, maxX, maxZ } = map.boundsOf(room);
  return postingsOf(map, room).map(({ post, ...spawn }) => {
    if (post === 'foot') return { kind: 'husk', ...spawn, pen: WORKS.sidePens };
    if (post === 'lurker') return { kind: 'stalker', ...spawn, pen: WORKS.backPens };
    const lair = area(minX + 2 * TILE, minZ + 4 * TILE, maxX - 2 * TILE, maxZ - 1.25 * TILE);
    return { kind: 'warden', ...spawn, lair, hall: area(minX, minZ, maxX, maxZ) };
  });
}

/** Every half unit or so along the straight lines of its round. */
function roundOf({ x, z, route = [] }: Posting): Point[] {
  const stops = [at(x, z), ...route];
  return stops.flatMap((from, index) => {
    const to = stops[(index + 1) % stops.length];
    const steps = 1 + 2 * (Math.abs(to.x - from.x) + Math.abs(to.z - from.z));
    return Array.from({ length: steps }, (_, step) =>
      at(from.x + ((to.x - from.x) * step) / steps, from.z + ((to.z - from.z) * step) / steps),
    );
  });
}

export class Garrison {
  constructor(
    private readonly survey: Survey,
    private readonly start: Point,
    private readonly depth: Depth,
    private readonly dice: Dice,
  ) {}

  /** Every room gets its first guard before any gets a second. */
  muster(map: TileMap): EnemySpawn[] {
    const { rooms } = map.site;
    const isLair = ({ stencil }: Room) => stencil.pattern.role === 'lair';
    const lists = this.dice
      .shuffled(rooms.filter((room) => !isLair(room)))
      .map((room) => postingsOf(map, room));
    const guards: EnemySpawn[] = [];
    for (let rank = 0; lists.some((list) => rank < list.length); rank++) {
      for (const list of lists) {
        const guard =
          rank < list.length && guards.length < this.depth.guards && this.fill(list[rank]);
        if (guard) guards.push(guard);
      }
    }
    return [...guards, ...rooms.filter(isLair).flatMap((room) => courtOf(map, room))];
  }

  private fill(posting: Posting): EnemySpawn | undefined {
    const { survey } = this;
    const { post, ...spawn } = posting;
    if (roundOf(posting).some((place) => survey.canSee(place, this.start))) return undefined;
    const stops = [spawn, ...(spawn.route ?? [])];
    const fits = (kind: EnemyKind) =>
      stops.every((stop) => survey.reaches(stop, LARGE_KINDS.includes(kind)));
    const kinds =
      this.depth.kinds[
        post === 'foot' && spawn.route ? 'patrol' : (post as Exclude<Post, 'boss'>)
      ].filter(fits);
    if (kinds.length === 0) return undefined;
    const guard = { kind: this.dice.pick(kinds), ...spawn };
    if (guard.route) return guard;
    const hasView = ({ x, z }: Point) =>
      survey.canSee(guard, at(guard.x + x * LEAST_VIEW, guard.z + z * LEAST_VIEW));
    const others = this.dice
      .shuffled(SIDES)
      .filter(({ x, z }) => x !== guard.facing.x || z !== guard.facing.z);
    const facings = [guard.facing, ...others.filter(hasView)];
    return facings.map((facing) => ({ ...guard, facing })).find((turned) => survey.tryPost(turned));
  }
}
