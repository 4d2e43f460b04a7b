import { CONTROL_FIELDS, emptyFrame, FrameCodec, BODY_FIELDS } from '../wire/frame-codec.js';
import { CommandQueue } from './command-queue.js';
import { Disguise } from './disguise.js';
import type { GameEvent } from '../../protocol/player-view.js';
import { emptyEvent } from '../../data/views.js';
import { ONLINE } from '../wire/messages.js';
import type { World } from '../../sim/core/world.js';
import { addTeamCells, eventsFor, viewFor } from '../../sim/core/view-for.js';
import { nextItem, reusedList } from '../../data/reused-list.js';
import { standsAtFirst } from '../../world/level.js';

/** One connection's part in a match: the commands that come in, and the frames that go out. */
export class SeatFeed {
  readonly commands = new CommandQueue();
  /** As it was last sent. */
  readonly frame = emptyFrame();
  private readonly events = reusedList<GameEvent>();
  private readonly codec: FrameCodec;
  private readonly disguise = new Disguise();

  constructor(
    private readonly world: World,
    private readonly seat: number,
    private readonly send: (bytes: Uint8Array) => void,
  ) {
    this.codec = new FrameCodec(world.level.scenery.solids.map(standsAtFirst));
    world.teamSight.hasSnapshot[seat] = false;
  }

  /** Call after every tick. */
  follow(): void {
    const { world, seat, frame } = this;
    const isDue =
      world.state.tick % ONLINE.ticksPerFrame === 0 || world.state.outcome !== 'playing';
    if (!isDue && world.events.count === 0) return;
    const view = (isDue ? viewFor : eventsFor)(world, seat, frame.view);
    for (let index = 0; index < view.events.count; index++) {
      Object.assign(nextItem(this.events, emptyEvent), view.events.items[index]);
    }
    if (isDue) this.sendFrame();
  }

  private sendFrame(): void {
    const { world, seat, frame, events } = this;
    const hero = world.state.heroes[seat];
    const view = addTeamCells(world, seat, frame.view);
    view.events = { count: events.count, items: events.items.splice(0) };
    events.count = 0;
    this.disguise.apply(world, view);
    for (const field of BODY_FIELDS) frame.own[field] = hero.body[field];
    for (const field of CONTROL_FIELDS) frame.own[field] = hero[field];
    frame.acknowledged = this.commands.acknowledged;
    this.send(this.codec.encode(frame));
  }
}
