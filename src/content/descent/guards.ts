// Fills the posts of each room's pattern, and keeps a way open past all who stand still.
import type { EnemySpawn, Point, Scenery } from '../../world/level.js';
import type { EnemyKind } from '../enemies.js';
import { WORKS } from '../stages/hall-works.js';
import { area, at, SOUTH } from '../stages/masonry.js';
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

/** Those who are added round a goal stand within `reach` of it, in world units. */
const WATCH = { reach: 10, elbowRoom: 3 };

interface Posting extends Point {
  post: Post;
  facing?: Point;
  route?: Point[];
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
  return postingsOf(map, room).map(({ post, x, z, facing = SOUTH }) => {
    const spawn = { x, z, facing };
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

const stepsBetween = (one: Point, other: Point) =>
  Math.abs(one.x - other.x) + Math.abs(one.z - other.z);

export class Garrison {
  private readonly guards: EnemySpawn[] = [];

  constructor(
    private readonly map: TileMap,
    private readonly survey: Survey,
    private readonly scenery: Scenery,
    private readonly depth: Depth,
    private readonly dice: Dice,
  ) {}

  /** The rooms that hold a goal are manned in full. Each other gets one guard before any gets two. */
  muster(): EnemySpawn[] {
    const { map, guards } = this;
    const lairs = map.site.rooms.filter(({ stencil }) => stencil.pattern.role === 'lair');
    const rooms = this.dice.shuffled(map.site.rooms.filter((room) => !lairs.includes(room)));
    const lists: Posting[][] = [];
    for (const room of rooms) {
      const goal = this.scenery.objectives.find((place) => map.roomAt(place) === room);
      if (goal) this.man(room, goal);
      else lists.push(postingsOf(map, room));
    }
    const most = guards.length + this.depth.sentries;
    for (let rank = 0; lists.some((list) => rank < list.length); rank++) {
      for (const list of lists)
        if (rank < list.length && guards.length < most) this.fill(list[rank]);
    }
    return [...guards, ...lairs.flatMap((room) => courtOf(map, room))];
  }

  /** Its own posts, and then more round the goal: near enough together that a fight brings them all. */
  private man(room: Room, goal: Point): void {
    const { map, dice } = this;
    const postings = postingsOf(map, room);
    for (const posting of postings) this.fill(posting);
    const extras = [...this.depth.extras];
    const taken = [...postings.flatMap(roundOf), ...map.doors, goal];
    const spots = ['.', ',']
      .flatMap((letter) => map.find(room, letter, 'plan', false))
      .map(middleOf);
    const near = spots.filter((spot) => stepsBetween(spot, goal) <= WATCH.reach);
    for (const spot of dice.shuffled(near)) {
      if (extras.length === 0) return;
      if (taken.some((other) => stepsBetween(spot, other) < WATCH.elbowRoom)) continue;
      if (!this.fill({ post: extras[0], ...spot })) continue;
      taken.push(spot);
      extras.shift();
    }
  }

  private fill(posting: Posting): boolean {
    const { survey, dice } = this;
    const { post, facing, ...place } = posting;
    if (roundOf(posting).some((step) => survey.canSee(step, this.scenery.start))) return false;
    const stops = [place, ...(place.route ?? [])];
    const fits = (kind: EnemyKind) =>
      stops.every((stop) => survey.reaches(stop, LARGE_KINDS.includes(kind)));
    const kinds = this.depth.kinds[post === 'foot' && place.route ? 'patrol' : post].filter(fits);
    if (kinds.length === 0) return false;
    const kind = dice.pick(kinds);
    const hasView = ({ x, z }: Point) =>
      survey.canSee(place, at(place.x + x * LEAST_VIEW, place.z + z * LEAST_VIEW));
    const guard = [...(facing ? [facing] : []), ...dice.shuffled(SIDES).filter(hasView)]
      .map((way) => ({ kind, ...place, facing: way }))
      .find((turned) => turned.route || survey.tryPost(turned));
    if (guard) this.guards.push(guard);
    return guard !== undefined;
  }
}
