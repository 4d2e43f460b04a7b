const WINDOW_TICKS = 120;

/** Watches a jitter buffer, and says when it has held more than it needed for a whole window. */
export class JitterMeter {
  private least = Infinity;
  private ticks = 0;
  /** Ticks of delay that can be dropped. The caller lowers it as it drops them. */
  surplus = 0;

  /** `margin` is the number of ticks that the buffer always keeps. */
  constructor(private readonly margin: number) {}

  /** Call once a tick, with how many ticks are waiting. */
  sample(waiting: number): void {
    this.least = Math.min(this.least, waiting);
    this.surplus = Math.min(this.surplus, waiting - this.margin);
    if (++this.ticks < WINDOW_TICKS) return;
    this.surplus = this.least - this.margin;
    this.least = Infinity;
    this.ticks = 0;
  }
}
