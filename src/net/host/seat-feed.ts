import { RemoteViewer } from '../../sim/core/view-for.js';
import type { World } from '../../sim/core/world.js';
import { FrameEncoder } from '../wire/frame-codec.js';
import { ONLINE } from '../wire/messages.js';
import { CommandQueue } from './command-queue.js';

/** One connection's part in a match: the commands that come in, and the frames that go out. */
export class SeatFeed {
  readonly commands = new CommandQueue();
  private readonly encoder = new FrameEncoder();
  private readonly viewer: RemoteViewer;

  constructor(
    world: World,
    seat: number,
    private readonly send: (bytes: Uint8Array) => void,
  ) {
    this.viewer = new RemoteViewer(world, seat, ONLINE.ticksPerFrame);
  }

  /** Call after every tick. */
  follow(): void {
    const frame = this.viewer.follow(this.commands.acknowledged);
    if (frame) this.send(this.encoder.encode(frame));
  }
}
