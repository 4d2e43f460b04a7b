/** Ticks over which the least slack is taken. */
const WINDOW_TICKS = 120;

/** Watches a buffer against jitter, and says when it has long held more than it needed. */
export class Slack {
  private least = Infinity;
  private ticks = 0;
  /** Ticks of delay that can be given up. Lower it as they are. */
  surplus = 0;

  /** `margin` is the slack, in ticks, that is always kept. */
  constructor(private readonly margin: number) {}

  /** Call once a tick, with how many ticks are waiting. */
  note(waiting: number): void {
    this.least = Math.min(this.least, waiting);
    this.surplus = Math.min(this.surplus, waiting - this.margin);
    if (++this.ticks < WINDOW_TICKS) return;
    this.surplus = this.least - this.margin;
    this.least = Infinity;
    this.ticks = 0;
  }
}
