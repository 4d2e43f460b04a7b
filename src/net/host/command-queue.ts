import { neutralCommand, type Command } from '../../protocol/command.js';
import { unpackCommand, type PackedCommand } from '../wire/messages.js';
import { JitterMeter } from '../wire/jitter-meter.js';

/** Half a second. Past that the oldest go, so that sending more neither speeds a hero nor fills memory. */
const MOST_WAITING = 30;
/** Ticks that are gathered before the first command is run. */
const INITIAL_BUFFER = 6;
/** Ticks without a command for which a hero runs on, and after which a bot takes over. */
const IDLE_TICKS = { keepMoving: 12, away: 300 };

/** One player's commands on the host. Exactly one is run each tick, however they arrive. */
export class CommandQueue {
  /** The number of the last command that was run, or 0. */
  acknowledged = 0;
  /** The tick that the player had on screen when they gave that command, if they said. */
  seenTick: number | undefined;
  /** The player is in a menu. Their page goes on sending commands that do nothing. */
  isPaused = false;
  private readonly waiting: { number: number; seenTick?: number; command: Command }[] = [];
  private readonly jitter = new JitterMeter(2);
  private last = neutralCommand();
  private idleTicks = 0;

  get isAway(): boolean {
    return this.isPaused || this.idleTicks > IDLE_TICKS.away;
  }

  add(last: number, commands: PackedCommand[], lastSeenTick?: number): void {
    commands.forEach((packed, index) => {
      const ticksEarlier = commands.length - 1 - index;
      this.waiting.push({
        number: last - ticksEarlier,
        seenTick: lastSeenTick === undefined ? undefined : lastSeenTick - ticksEarlier,
        command: unpackCommand(packed),
      });
    });
    while (this.waiting.length > MOST_WAITING) this.skipOne();
  }

  next(): Command {
    const { waiting, jitter, last } = this;
    jitter.sample(waiting.length);
    if (jitter.surplus > 0 && this.maySkip()) {
      this.skipOne();
      jitter.surplus--;
    }
    const taken =
      this.acknowledged > 0 || waiting.length >= INITIAL_BUFFER ? waiting.shift() : undefined;
    if (taken) {
      this.idleTicks = 0;
      this.acknowledged = taken.number;
      this.seenTick = taken.seenTick;
      return (this.last = taken.command);
    }
    last.pressed = 0;
    if (this.seenTick !== undefined) this.seenTick++;
    if (++this.idleTicks > IDLE_TICKS.keepMoving) last.moveX = last.moveZ = 0;
    return last;
  }

  /** Skipping costs a step of the hero's, so it waits for one who stands, unless the delay is long. */
  private maySkip(): boolean {
    const { moveX, moveZ } = this.waiting[0].command;
    return (moveX === 0 && moveZ === 0) || this.jitter.surplus > INITIAL_BUFFER;
  }

  /** Its presses are kept. */
  private skipOne(): void {
    const [skipped, next] = this.waiting;
    next.command.pressed |= skipped.command.pressed;
    this.waiting.shift();
  }
}
