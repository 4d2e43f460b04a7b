import { TICKS_PER_SECOND } from '../protocol/command.js';

/** After a longer stall the game slows down, rather than leaping ahead unseen. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Keeps sums such as 144 × (1/144) from falling just short of a whole tick. */
const ROUNDING = 1e-6;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** 0 to 1: how far the display is between the last two ticks. */
  blend = 0;

  /** Returns how many ticks are due. */
  advance({ seconds }: { seconds: number }): number {
    const due = this.blend + Math.min(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    const ticks = Math.floor(due + ROUNDING);
    this.blend = due - ticks;
    return ticks;
  }
}
