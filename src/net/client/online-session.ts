import fnv1a from '@sindresorhus/fnv1a';
import {
  ONLINE,
  packCommand,
  unpackCommand,
  type ClientRequest,
  type PackedCommand,
} from '../wire/messages.js';
import type { Command } from '../../protocol/command.js';
import { FrameDecoder } from '../wire/frame-codec.js';
import type { Inspection, TargetReport } from '../../protocol/inspection.js';
import { Memory } from '../../session/memory.js';
import { type PlayerView } from '../../protocol/player-view.js';
import { PREDICTED_EVENTS, Prediction } from './prediction.js';
import type { Scenery } from '../../world/level.js';
import type { Session } from '../../session/session.js';
import { Timeline } from './timeline.js';
import type { Tuning } from '../../content/tuning.js';
import { createWorld, startingSnapshot } from '../../sim/core/snapshots.js';
import { distanceBetween } from '../../sim/movement/body.js';
import { findById, NO_TARGET } from '../../data/views.js';
import { onlineField } from '../../content/stages/watchfield.js';
import { viewFor } from '../../sim/core/view-for.js';

/** A match on a host, as one player has it: their own hero predicted, and the rest interpolated. */
export class OnlineSession implements Session {
  readonly scenery: Scenery;
  readonly view: PlayerView;
  readonly memory: Memory;
  readonly prediction: Prediction;
  /** For each seat. */
  readonly heroIds: number[];
  /** Whether frames are coming. Until they do, nothing moves. */
  isLive = false;
  private readonly timeline = new Timeline((frame, isStale) => this.applyFrame(frame, isStale));
  private decoder = new FrameDecoder();
  private unsent: PackedCommand[] = [];
  /** What was on screen when the newest command was given. */
  private seenTick = 0;

  constructor(
    squadSize: number,
    seat: number,
    readonly fixedTuning: Tuning,
    private readonly send: (request: ClientRequest) => void,
  ) {
    const level = onlineField(squadSize);
    // How a match begins is public, and no seed has a part in it.
    const world = createWorld(level, fixedTuning, startingSnapshot(level, 0));
    this.scenery = level.scenery;
    this.memory = new Memory(this.scenery, fixedTuning);
    this.prediction = new Prediction(world, seat);
    this.heroIds = world.state.heroes.map(({ body }) => body.id);
    this.view = viewFor(world, seat);
    this.memory.follow(this.view, true);
  }

  /** Asks for frames: once the stage is built, and again on each new connection. */
  enter(match: string): void {
    this.isLive = false;
    this.decoder = new FrameDecoder();
    this.unsent = [];
    this.timeline.restart();
    this.prediction.restart();
    this.send({ type: 'enter', match });
  }

  /** Throws a RangeError if the bytes are not a frame. */
  receive(bytes: Uint8Array): void {
    const { prediction } = this;
    const frame = this.decoder.decode(bytes);
    prediction.reconcile(frame);
    this.timeline.add(frame.view);
    if (this.isLive) return;
    this.isLive = true;
    prediction.correction = 0;
    this.show();
  }

  tick(command: Command): PlayerView {
    this.view.events = [];
    if (!this.isLive) return this.view;
    const packed = packCommand(command);
    this.unsent.push(packed);
    this.seenTick = Math.round(this.timeline.shownTick);
    this.prediction.advance(unpackCommand(packed), this.view.enemies);
    this.timeline.advance();
    this.show();
    return this.view;
  }

  /** Call after the ticks of each drawn frame. */
  flush(): void {
    // The host runs a frame's ticks together, so more messages would cost it time and save little.
    while (this.unsent.length >= ONLINE.ticksPerFrame) {
      const commands = this.unsent.splice(0, ONLINE.commandsPerMessage);
      this.send({
        type: 'input',
        last: this.prediction.commandNumber - this.unsent.length,
        seenTick: Math.max(0, this.seenTick - this.unsent.length),
        commands,
      });
    }
  }

  precompute(): number {
    return 1;
  }

  inspect(): Inspection {
    return { view: this.view, target: this.inspectTarget() };
  }

  /** A lock lasts only while its enemy is perceived, and nothing more is known of it here. */
  inspectTarget(): TargetReport {
    const { hero, enemies, lockedId } = this.view;
    const enemy = findById(enemies, lockedId);
    if (!enemy) return NO_TARGET;
    return {
      id: enemy.id,
      visible: true,
      lineOfSight: this.memory.hasLineTo(enemy),
      seesPlayer: enemy.awareness === 'hunting',
      distance: distanceBetween(hero, enemy),
      returnReason: '',
    };
  }

  /** Of the view. The state is on the host. */
  hash(): string {
    return fnv1a(JSON.stringify(this.view), { size: 64 }).toString(16);
  }

  private show(): void {
    Object.assign(this.view, this.timeline.shown());
    this.prediction.show(this.view);
    this.memory.follow(this.view);
  }

  private applyFrame({ teamCells, events }: PlayerView, isStale: boolean): void {
    const { view } = this;
    this.memory.takeCells(teamCells);
    for (const event of isStale ? [] : events) {
      const wasPredicted = event.actorId === view.hero.id && PREDICTED_EVENTS.includes(event.type);
      if (!wasPredicted) view.events.push(event);
    }
  }
}
