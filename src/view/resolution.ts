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
/** This share of a window's frames, its slowest, are taken for stalls and not judged. */
const STALL_SHARE = 0.1;
/** Frame times within this ratio of each other count as the same. */
const SAME_RATIO = 1.1;
/** Steady windows before a step back up. It doubles each time, so that the picture does not pump. */
const FIRST_PATIENCE = 8;

function meanWithoutStalls(frameTimes: number[]): number {
  const stalls = Math.floor(frameTimes.length * STALL_SHARE);
  const judged = frameTimes.toSorted((a, b) => b - a).slice(stalls);
  return judged.reduce((sum, seconds) => sum + seconds) / judged.length;
}

/**
 * Steps the resolution down while frames run slow, and keeps only the steps that gained something:
 * a display held at 30 Hz is slow at every resolution. Vsync can hide the gain of one step until the
 * next, so a search goes on down until frames are fast or there is no step left.
 */
export class Resolution {
  private step = 0;
  private frameTimes: number[] = [];
  private windowSeconds = 0;
  /** The steps tried by the search in progress, sharpest first. */
  private trials: { step: number; frameTime: number }[] = [];
  /** A slow frame time that no lower step improves, or 0. */
  private acceptedTime = 0;
  private steadyWindows = 0;
  private patience = FIRST_PATIENCE;

  get share(): number {
    return STEPS[this.step];
  }

  /** Call for each frame of play. */
  record(frame: { seconds: number }): void {
    this.frameTimes.push(frame.seconds);
    this.windowSeconds += Math.min(frame.seconds, LONGEST_FRAME_SECONDS);
    if (this.windowSeconds < WINDOW_SECONDS) return;
    const frameTime = meanWithoutStalls(this.frameTimes);
    this.frameTimes = [];
    this.windowSeconds = 0;

    const isTooSlow = frameTime > Math.max(SLOW_SECONDS, this.acceptedTime * SAME_RATIO);
    if (isTooSlow || this.trials.length > 0) this.searchDown(frameTime);
    else this.climbWhenSteady(frameTime);
  }

  private searchDown(frameTime: number): void {
    this.steadyWindows = 0;
    this.trials.push({ step: this.step, frameTime });
    if (frameTime > SLOW_SECONDS && this.step < STEPS.length - 1) {
      this.step++;
      return;
    }
    const sharpest = this.trials.find((trial) => trial.frameTime <= frameTime * SAME_RATIO)!;
    this.step = sharpest.step;
    this.acceptedTime = Math.max(frameTime, sharpest.frameTime);
    this.trials = [];
  }

  private climbWhenSteady(frameTime: number): void {
    const isSlow = frameTime > SLOW_SECONDS;
    if (!isSlow) this.acceptedTime = 0;
    // Frames that stay slow may be waiting for the display, with time to spare.
    const mayHaveRoom = isSlow || frameTime < EASY_SECONDS;
    this.steadyWindows = mayHaveRoom ? this.steadyWindows + 1 : 0;
    if (this.steadyWindows < this.patience || this.step === 0) return;
    this.step--;
    this.steadyWindows = 0;
    this.patience *= 2;
    // If the step up costs anything, the next window starts a search.
    this.acceptedTime = frameTime;
  }
}
