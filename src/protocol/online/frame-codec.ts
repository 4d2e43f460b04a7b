// What the host sends a player, as bits. Each frame is coded against the one before it.
import {
  ACTIONS,
  emptyActorView,
  emptyEvent,
  emptyPlayerView,
  emptyProjectileView,
  EVENT_TYPES,
  NO_ACTOR,
  OUTCOMES,
  type ActorView,
  type PlayerView,
} from '../player-view.js';
import { BitReader, BitWriter, type Coder } from './bits.js';
import { ENEMY_KINDS, SOLDIER_KINDS } from '../level.js';
import { MOST_HEROES_A_SIDE, NO_TEAM } from '../match.js';
import type { ReusedList } from '../reused-list.js';
import { SMOKE } from '../smoke.js';
import { SUPPLY_NAMES } from '../supplies.js';
import { Track } from './track.js';

/** Steps in a world unit: for what is only drawn, and for what prediction goes on from. */
const GRAIN = { shown: 64, exact: 4096, progress: 64, facing: 16 };
/** More of one list than any match has. */
const MOST_ITEMS = 1024;
const KINDS = ['hero', 'ward', ...SOLDIER_KINDS, ...ENEMY_KINDS] as const;
const AWARENESS = ['unaware', 'suspicious', 'hunting'] as const;
const VIEW_OUTCOMES = [...OUTCOMES, 'lost', 'drawn'] as const;
const TEAMS = [NO_TEAM, 0, 1];

/** What the hero's next ticks follow from, besides what the view holds. */
export const MOTION_FIELDS = [
  'x',
  'z',
  'facingX',
  'facingZ',
  'velocityX',
  'velocityZ',
  'pushX',
  'pushZ',
  'actionTick',
  'actionTicks',
  'frozenTicks',
] as const;
export const CONTROL_FIELDS = ['comboStep', 'comboTicks', 'bufferedButton', 'bufferTicks'] as const;
const OWN_FIELDS = [...MOTION_FIELDS, ...CONTROL_FIELDS];

export interface NetFrame {
  /** Its events are all those since the last frame. */
  view: PlayerView;
  /** The number of the last command that the host has run, or 0. */
  acknowledged: number;
  own: Record<(typeof OWN_FIELDS)[number], number>;
}

export function emptyFrame(): NetFrame {
  const own = Object.fromEntries(OWN_FIELDS.map((field) => [field, 0])) as NetFrame['own'];
  return { view: emptyPlayerView(), acknowledged: 0, own };
}

function codeActor(track: Track, actor: ActorView): void {
  actor.kind = track.oneOf(KINDS, actor.kind);
  actor.x = track.moving(actor.x, GRAIN.shown);
  actor.y = track.steady(actor.y, GRAIN.shown);
  actor.z = track.moving(actor.z, GRAIN.shown);
  actor.facingX = track.steady(actor.facingX, GRAIN.facing);
  actor.facingZ = track.steady(actor.facingZ, GRAIN.facing);
  actor.health = track.steady(Math.ceil(actor.health));
  actor.maxHealth = track.steady(actor.maxHealth);
  actor.action = track.oneOf(ACTIONS, actor.action);
  actor.progress = track.moving(actor.progress, GRAIN.progress);
  actor.awareness = track.oneOf(AWARENESS, actor.awareness);
}

function codeMatch(track: Track, { match, squad }: PlayerView): void {
  match.ticksLeft = track.moving(match.ticksLeft);
  match.ownScore = track.steady(match.ownScore);
  match.rivalScore = track.steady(match.rivalScore);
  match.respawnTicks = track.moving(match.respawnTicks);
  squad.size = track.steady(squad.size);
  squad.standing = track.steady(squad.standing);
  squad.isSent = track.flag(squad.isSent);
  squad.x = track.steady(squad.x, GRAIN.shown);
  squad.z = track.steady(squad.z, GRAIN.shown);
  const towers = track.upTo(match.towers.length, MOST_ITEMS);
  for (let index = 0; index < towers; index++) {
    const tower = (match.towers[index] ??= { owner: NO_TEAM, hold: 0, isSeen: false });
    tower.owner = track.oneOf(TEAMS, tower.owner);
    tower.hold = track.moving(tower.hold);
    tower.isSeen = track.flag(tower.isSeen);
  }
}

function codeHead(track: Track, frame: NetFrame): void {
  const { view, own } = frame;
  frame.acknowledged = track.moving(frame.acknowledged);
  // Those along X or Z are fractions, and the rest count ticks.
  for (const field of OWN_FIELDS)
    own[field] = track.moving(own[field], /[xz]$/i.test(field) ? GRAIN.exact : 1);
  view.tick = track.moving(view.tick);
  view.outcome = track.oneOf(VIEW_OUTCOMES, view.outcome);
  view.team = track.upTo(view.team, 1);
  view.hero.id = track.steady(view.hero.id);
  codeActor(track, view.hero);
  for (const name of SUPPLY_NAMES) view.supplies[name] = track.steady(view.supplies[name]);
  view.spareWards = track.steady(view.spareWards);
  view.lockedId = track.steady(view.lockedId);
  view.pointedId = track.steady(view.pointedId);
  codeMatch(track, view);
}

/** One end of one stream of frames. After an error it cannot go on. */
export class FrameCodec {
  private readonly writer = new BitWriter();
  private readonly head = new Track();
  private readonly counts = new Track();
  private readonly passing = new Track();
  private readonly smokes = new Track();
  /** For allies and for enemies: those in the last frame, by id, and which id followed each. */
  private readonly sides = [0, 1].map(() => new Map<number, { track: Track; nextId: number }>());

  /** `standsAtFirst` has a flag for each solid of the field. */
  constructor(private readonly standsAtFirst: boolean[]) {}

  /** It rounds `frame` in place, to what the other end will read. */
  encode(frame: NetFrame): Uint8Array {
    this.code(this.writer, frame);
    const { bytes = new Uint8Array(), length = 0 } = frame.view.teamCells ?? {};
    const bits = this.writer.take();
    const whole = new Uint8Array(bits.length + length);
    whole.set(bits);
    whole.set(bytes.subarray(0, length), bits.length);
    return whole;
  }

  /** Throws a RangeError. */
  decode(bytes: Uint8Array): NetFrame {
    const reader = new BitReader(bytes);
    const frame = emptyFrame();
    frame.view.standing = [...this.standsAtFirst];
    this.code(reader, frame);
    const cells = reader.rest();
    frame.view.teamCells = { bytes: cells, length: cells.length };
    return frame;
  }

  private code(coder: Coder, frame: NetFrame): void {
    const { view } = frame;
    codeHead(this.head.begin(coder), frame);
    this.counts.begin(coder);
    this.codeActors(coder, view.allies, 0);
    this.codeActors(coder, view.enemies, 1);
    this.codeList(view.projectiles, emptyProjectileView, (projectile) => {
      const track = this.passing.begin(coder);
      projectile.isHostile = track.flag(projectile.isHostile);
      for (const field of ['x', 'y', 'z'] as const)
        projectile[field] = track.steady(projectile[field], 16);
      for (const field of ['velocityX', 'velocityZ'] as const)
        projectile[field] = track.steady(projectile[field], 2);
    });
    this.codeList(view.events, emptyEvent, (event) => {
      const track = this.passing.begin(coder);
      event.type = track.oneOf(EVENT_TYPES, event.type);
      event.x = track.steady(event.x, 16);
      event.actorId = track.steady(event.actorId);
      event.z = track.steady(event.z, 16);
    });
    this.codeSmokes(coder, view);
    this.codeStanding(coder, view);
  }

  private codeList<Item>(
    list: ReusedList<Item>,
    create: () => Item,
    codeItem: (item: Item) => void,
  ): void {
    list.count = this.counts.upTo(list.count, MOST_ITEMS);
    for (let index = 0; index < list.count; index++) codeItem((list.items[index] ??= create()));
  }

  /** One who was not in the last frame is sent whole, so nothing rests on where it was before. */
  private codeActors(coder: Coder, list: ReusedList<ActorView>, side: number): void {
    const known = this.sides[side];
    const present: typeof known = new Map();
    let previous = known.get(NO_ACTOR) ?? { track: new Track(), nextId: 0 };
    present.set(NO_ACTOR, previous);
    this.codeList(list, emptyActorView, (actor) => {
      actor.id = previous.nextId = coder.whole(actor.id, previous.nextId);
      previous = known.get(actor.id) ?? { track: new Track(), nextId: actor.id + 1 };
      present.set(actor.id, previous);
      codeActor(previous.track.begin(coder), actor);
    });
    this.sides[side] = present;
  }

  private codeSmokes(coder: Coder, { smokes }: PlayerView): void {
    const track = this.smokes.begin(coder);
    const count = track.upTo(smokes.length, 2 * MOST_HEROES_A_SIDE * SMOKE.mostAtOnce);
    for (let index = 0; index < count; index++) {
      const smoke = (smokes[index] ??= { ticksLeft: 0, x: 0, z: 0 });
      smoke.ticksLeft = track.moving(smoke.ticksLeft);
      smoke.x = track.steady(smoke.x, GRAIN.shown);
      smoke.z = track.steady(smoke.z, GRAIN.shown);
    }
  }

  /** The few solids that are known not to be as they began. */
  private codeStanding(coder: Coder, { standing }: PlayerView): void {
    const { standsAtFirst } = this;
    const changed = [...standing.keys()].filter(
      (index) => standing[index] !== standsAtFirst[index],
    );
    const count = this.counts.upTo(changed.length, standing.length);
    for (let rank = 0; rank < count; rank++) {
      const index = this.passing.begin(coder).upTo(changed[rank] ?? 0, standing.length - 1);
      standing[index] = !standsAtFirst[index];
    }
  }
}
