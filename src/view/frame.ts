/** One drawn frame. */
export interface Frame {
  /** Since the last frame. */
  seconds: number;
  /** Seconds of play drawn so far. */
  time: number;
  /** 0 to 1 between the last two ticks. */
  blend: number;
}
