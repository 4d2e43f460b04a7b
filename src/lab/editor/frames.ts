/** Team vision eases for this long after a change, in seconds. */
const EASING_SECONDS = 0.4;
const LONGEST_FRAME_SECONDS = 0.1;

/** Draws a frame when one is asked for, and goes on only while something moves. */
export class Frames {
  private isAsked = false;
  private lastMs = NaN;
  private secondsToEase = 0;

  /** `isMoving` is told whether the last change is still easing. */
  constructor(
    private readonly draw: (seconds: number) => void,
    private readonly isMoving: (isEasing: boolean) => boolean,
  ) {}

  ask(): void {
    if (!this.isAsked) requestAnimationFrame(this.onFrame);
    this.isAsked = true;
  }

  askAfterChange(): void {
    this.secondsToEase = EASING_SECONDS;
    this.ask();
  }

  private readonly onFrame = (nowMs: number) => {
    const gone = Math.min((nowMs - this.lastMs) / 1000 || 0, LONGEST_FRAME_SECONDS);
    const goesOn = this.isMoving(this.secondsToEase > 0);
    this.isAsked = false;
    this.secondsToEase -= gone;
    this.lastMs = goesOn ? nowMs : NaN;
    this.draw(gone);
    if (goesOn) this.ask();
  };
}
