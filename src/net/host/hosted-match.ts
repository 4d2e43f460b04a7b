import { Atlas } from '../../bots/atlas.js';
import { type Difficulty } from '../../content/match.js';
import { HeroBot } from '../../bots/hero-bot.js';
import type { Level } from '../../world/level.js';
import { SeatFeed } from './seat-feed.js';
import { StandIns } from './stand-ins.js';
import type { World } from '../../sim/core/world.js';
import { createWorld, startingSnapshot } from '../../sim/core/snapshots.js';
import { defaultTuning } from '../../content/tuning.js';
import { Rewind } from '../../sim/perception/rewind.js';
import { step } from '../../sim/core/simulation.js';
import { finalScores, viewFor } from '../../sim/core/view-for.js';
import { onlineField } from '../../content/stages/watchfield.js';

/** The field never changes, so all matches share what bots know of it. */
let atlas: Atlas | undefined;

/** A skirmish on the host. A bot plays each seat that has nobody, or whose player is paused or has gone quiet. */
export class HostedMatch {
  readonly world: World;
  readonly feeds: (SeatFeed | undefined)[];
  readonly standIns = new StandIns();
  private readonly bots: HeroBot[];

  constructor(level: Level, difficulty: Difficulty, seed: number) {
    const known = (atlas ??= new Atlas(onlineField(0).scenery));
    this.world = createWorld(level, defaultTuning(), startingSnapshot(level, seed));
    this.world.rewind = new Rewind(this.world);
    this.bots = known.field.roster.map((_, seat) => new HeroBot(known, difficulty, seed, seat));
    this.feeds = this.bots.map(() => undefined);
  }

  /** Undefined until the match is over. */
  get finalScores(): number[] | undefined {
    return finalScores(this.world);
  }

  /** Frames for the seat go to `send` from now on, beginning with a snapshot. */
  seat(seat: number, send: (bytes: Uint8Array) => void): SeatFeed {
    return (this.feeds[seat] = new SeatFeed(this.world, seat, send));
  }

  unseat(seat: number): void {
    this.feeds[seat] = undefined;
  }

  pause(seat: number, isPaused: boolean): void {
    const feed = this.feeds[seat];
    if (feed) feed.commands.isPaused = isPaused;
  }

  /** Its player has gone for good. */
  giveToBot(seat: number): void {
    this.unseat(seat);
    this.standIns.forget(seat);
  }

  tick(): void {
    const commands = this.bots.map((bot, seat) => {
      const queue = this.feeds[seat]?.commands;
      const command = queue?.next();
      const isPlayed = command !== undefined && !queue?.isAway;
      this.standIns.follow(seat, isPlayed);
      this.world.rewind?.setSeenTick(seat, isPlayed ? queue?.seenTick : undefined);
      if (isPlayed) return command;
      const view = viewFor(this.world, seat);
      return this.standIns.isGuarding(seat) ? bot.guard(view) : bot.decide(view);
    });
    step(this.world, commands);
    for (const feed of this.feeds) feed?.follow();
  }
}
