// What the host sends a player, as bits. Each frame is coded against the one before it.
import {
  ACTIONS,
  EVENT_TYPES,
  NO_ACTOR,
  OUTCOMES,
  type ActorView,
  type PlayerView,
} from '../../protocol/player-view.js';
import {
  emptyActorView,
  emptyEvent,
  emptyPlayerView,
  emptyProjectileView,
} from '../../data/views.js';
import { BitReader, BitWriter, type Coder } from './bits.js';
import { ACTOR_KINDS } from '../../content/fighters.js';
import { MOST_HEROES_A_SIDE, NO_TEAM } from '../../content/match.js';
import type { ReusedList } from '../../data/reused-list.js';
import { SMOKE } from '../../world/smoke.js';
import { ITEM_NAMES } from '../../content/items.js';
import { stepsOf, Track } from './track.js';

/** Steps in a world unit: for what is only drawn, and for what prediction goes on from. */
const GRAIN = { shown: 64, exact: 4096, progress: 64, facing: 16, passing: 16, speed: 2 };
/** More of one list than any match has. */
const MOST_ITEMS = 1024;
const MOST_TOWERS = 16;
/** Room in a track: for an actor or a list's item, and for the head or the smokes. */
const FIELDS = { item: 12, section: 128 };
const AWARENESS = ['unaware', 'suspicious', 'hunting'] as const;
const VIEW_OUTCOMES = [...OUTCOMES, 'lost', 'drawn'] as const;
const TEAMS = [NO_TEAM, 0, 1];

/** What the hero's next ticks follow from, besides what the view holds. */
const MOTION_FIELDS = [
  'x',
  'z',
  'facingX',
  'facingZ',
  'velocityX',
  'velocityZ',
  'pushX',
  'pushZ',
] as const;
const TIMING_FIELDS = ['actionTick', 'actionTicks', 'frozenTicks'] as const;
export const CONTROL_FIELDS = ['comboStep', 'comboTicks', 'bufferedButton', 'bufferTicks'] as const;
export const BODY_FIELDS = [...MOTION_FIELDS, ...TIMING_FIELDS];
const OWN_FIELDS = [...BODY_FIELDS, ...CONTROL_FIELDS];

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
  actor.kind = track.oneOf(ACTOR_KINDS, actor.kind);
  actor.x = track.moving(stepsOf(actor.x, GRAIN.shown)) / GRAIN.shown;
  actor.y = track.steady(stepsOf(actor.y, GRAIN.shown)) / GRAIN.shown;
  actor.z = track.moving(stepsOf(actor.z, GRAIN.shown)) / GRAIN.shown;
  actor.facingX = track.steady(stepsOf(actor.facingX, GRAIN.facing)) / GRAIN.facing;
  actor.facingZ = track.steady(stepsOf(actor.facingZ, GRAIN.facing)) / GRAIN.facing;
  actor.health = track.steady(Math.ceil(actor.health));
  actor.maxHealth = track.steady(actor.maxHealth);
  actor.action = track.oneOf(ACTIONS, actor.action);
  actor.progress = track.moving(stepsOf(actor.progress, GRAIN.progress)) / GRAIN.progress;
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
  squad.x = track.steady(stepsOf(squad.x, GRAIN.shown)) / GRAIN.shown;
  squad.z = track.steady(stepsOf(squad.z, GRAIN.shown)) / GRAIN.shown;
  const towers = track.upTo(match.towers.length, MOST_TOWERS);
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
  for (const field of MOTION_FIELDS)
    own[field] = track.moving(stepsOf(own[field], GRAIN.exact)) / GRAIN.exact;
  for (const field of TIMING_FIELDS) own[field] = track.moving(own[field]);
  for (const field of CONTROL_FIELDS) own[field] = track.moving(own[field]);
  view.tick = track.moving(view.tick);
  view.outcome = track.oneOf(VIEW_OUTCOMES, view.outcome);
  view.team = track.upTo(view.team, 1);
  view.hero.id = track.steady(view.hero.id);
  codeActor(track, view.hero);
  for (const name of ITEM_NAMES) view.supplies[name] = track.steady(view.supplies[name]);
  view.spareWards = track.steady(view.spareWards);
  view.lockedId = track.steady(view.lockedId);
  view.pointedId = track.steady(view.pointedId);
  codeMatch(track, view);
}

interface Known {
  track: Track;
  /** Who came after it in the list. */
  nextId: number;
  /** The last frame that it was in. */
  frame: number;
}

/** One end of one stream of frames. After an error it cannot go on. */
export class FrameCodec {
  private readonly writer = new BitWriter();
  private readonly head = new Track(FIELDS.section);
  private readonly counts = new Track(FIELDS.item);
  private readonly passing = new Track(FIELDS.item);
  private readonly smokes = new Track(FIELDS.section);
  /** For allies and for enemies: all who have been in a frame, by id. */
  private readonly sides = [0, 1].map(() => new Map<number, Known>());
  private frames = 0;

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
    this.frames++;
    codeHead(this.head.begin(coder), frame);
    this.counts.begin(coder);
    this.codeActors(coder, view.allies, 0);
    this.codeActors(coder, view.enemies, 1);
    this.codeList(view.projectiles, emptyProjectileView, (projectile) => {
      const track = this.passing.begin(coder);
      projectile.isHostile = track.flag(projectile.isHostile);
      for (const field of ['x', 'y', 'z'] as const)
        projectile[field] = track.steady(stepsOf(projectile[field], GRAIN.passing)) / GRAIN.passing;
      for (const field of ['velocityX', 'velocityZ'] as const)
        projectile[field] = track.steady(stepsOf(projectile[field], GRAIN.speed)) / GRAIN.speed;
    });
    this.codeList(view.events, emptyEvent, (event) => {
      const track = this.passing.begin(coder);
      event.type = track.oneOf(EVENT_TYPES, event.type);
      event.x = track.steady(stepsOf(event.x, GRAIN.passing)) / GRAIN.passing;
      event.actorId = track.steady(event.actorId);
      event.z = track.steady(stepsOf(event.z, GRAIN.passing)) / GRAIN.passing;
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
    const recall = (id: number) => {
      let entry = known.get(id);
      if (entry?.frame !== this.frames - 1)
        entry = { track: new Track(FIELDS.item), nextId: id + 1, frame: 0 };
      if (entry.frame === 0) known.set(id, entry);
      entry.frame = this.frames;
      return entry;
    };
    let previous = recall(NO_ACTOR);
    list.count = this.counts.upTo(list.count, MOST_ITEMS);
    for (let index = 0; index < list.count; index++) {
      const actor = (list.items[index] ??= emptyActorView());
      actor.id = previous.nextId = coder.whole(actor.id, previous.nextId);
      previous = recall(actor.id);
      codeActor(previous.track.begin(coder), actor);
    }
    if (known.size > MOST_ITEMS) throw new RangeError('The frames name too many actors');
  }

  private codeSmokes(coder: Coder, { smokes }: PlayerView): void {
    const track = this.smokes.begin(coder);
    const count = track.upTo(smokes.length, 2 * MOST_HEROES_A_SIDE * SMOKE.mostAtOnce);
    for (let index = 0; index < count; index++) {
      const smoke = (smokes[index] ??= { ticksLeft: 0, x: 0, z: 0 });
      smoke.ticksLeft = track.moving(smoke.ticksLeft);
      smoke.x = track.steady(stepsOf(smoke.x, GRAIN.shown)) / GRAIN.shown;
      smoke.z = track.steady(stepsOf(smoke.z, GRAIN.shown)) / GRAIN.shown;
    }
  }

  /** The few solids that are known not to be as they began. */
  private codeStanding(coder: Coder, { standing }: PlayerView): void {
    const { standsAtFirst } = this;
    const changed = [];
    for (let index = 0; index < standing.length; index++) {
      if (standing[index] !== standsAtFirst[index]) changed.push(index);
    }
    const count = this.counts.upTo(changed.length, standing.length);
    for (let rank = 0; rank < count; rank++) {
      const index = this.passing.begin(coder).upTo(changed[rank] ?? 0, standing.length - 1);
      standing[index] = !standsAtFirst[index];
    }
  }
}
