/** Past this, pixels cost more than they show. */
export const MOST_PIXEL_RATIO = 2;
/** Shares of the full resolution, along each side. */
const STEPS = [1, 0.85, 0.7, 0.55];
/** A frame is slow under 45 a second, and easy over 57. */
const SLOW_SECONDS = 1 / 45;
const EASY_SECONDS = 1 / 57;
/** Frames are judged together for this long, and one stall counts for no more than a part of it. */
const WINDOW_SECONDS = 1.5;
const LONGEST_FRAME_SECONDS = 0.1;
/** Easy windows before a step back up. It doubles each time, so that the picture does not pump. */
const FIRST_PATIENCE = 8;

/** Steps the resolution down while frames run slow, and back up when they have long been easy. */
export class Resolution {
  private step = 0;
  private seconds = 0;
  private frames = 0;
  private easyWindows = 0;
  private patience = FIRST_PATIENCE;

  get share(): number {
    return STEPS[this.step];
  }

  /** Call for each frame of play. */
  record(frame: { seconds: number }): void {
    this.seconds += Math.min(frame.seconds, LONGEST_FRAME_SECONDS);
    this.frames++;
    if (this.seconds < WINDOW_SECONDS) return;
    const mean = this.seconds / this.frames;
    this.seconds = this.frames = 0;
    this.easyWindows = mean < EASY_SECONDS ? this.easyWindows + 1 : 0;
    if (mean > SLOW_SECONDS) this.step = Math.min(this.step + 1, STEPS.length - 1);
    if (this.easyWindows < this.patience || this.step === 0) return;
    this.step--;
    this.easyWindows = 0;
    this.patience *= 2;
  }
}
