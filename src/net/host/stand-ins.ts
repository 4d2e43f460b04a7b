import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { ONLINE } from '../wire/messages.js';

const GUARD_TICKS = ONLINE.guardSeconds * TICKS_PER_SECOND;

/** Which heroes of a match a bot has for a person, and since when. */
export class StandIns {
  /** Rises whenever a bot takes a person's hero, or gives one back. */
  changes = 0;
  /** By seat, the ticks since its person last played. A bot's own seat is not in it. */
  private readonly absentTicks = new Map<number, number>();

  has(seat: number): boolean {
    return (this.absentTicks.get(seat) ?? 0) > 0;
  }

  /** Whether the bot should only keep the hero safe, since its person may soon be back. */
  isGuarding(seat: number): boolean {
    return (this.absentTicks.get(seat) ?? Infinity) <= GUARD_TICKS;
  }

  /** The seat is a person's, though they have not played yet. */
  expect(seat: number): void {
    this.absentTicks.set(seat, 0);
  }

  /** The seat is a bot's own again. */
  forget(seat: number): void {
    this.absentTicks.delete(seat);
  }

  /** Call once a tick for each seat. */
  follow(seat: number, isPlayed: boolean): void {
    const ticks = this.absentTicks.get(seat);
    if (ticks === undefined && !isPlayed) return;
    if (this.has(seat) === isPlayed) this.changes++;
    this.absentTicks.set(seat, isPlayed ? 0 : (ticks ?? 0) + 1);
  }
}
