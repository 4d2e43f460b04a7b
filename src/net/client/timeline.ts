import type { PlayerView } from '../../protocol/player-view.js';
import { PLAYER_VIEW } from '../../protocol/view-fields.js';
import { JitterMeter } from '../wire/jitter-meter.js';

/** Ticks behind the newest frame: at first, and at most. */
const DELAY = { first: 6, most: 45 };
/** Share by which the shown time runs slow or fast while it finds its delay. */
const DRIFT = 0.15;

const DELAYED_FIELDS = PLAYER_VIEW.only((_, timing) => timing === 'delayed');
const LATEST_FIELDS = PLAYER_VIEW.only((_, timing) => timing === 'latest');

/** Shows everyone but the player a little in the past, between two frames. */
export class Timeline {
  /** It has a fraction. */
  shownTick = 0;
  private frames: PlayerView[] = [];
  private readonly jitter = new JitterMeter(1);

  /** `onReach` is called for each frame, in order, as the shown time gets to it. */
  constructor(private readonly onReach: (frame: PlayerView, isStale: boolean) => void) {}

  /** The next frame begins it afresh. */
  restart(): void {
    this.frames = [];
  }

  add(frame: PlayerView): void {
    this.frames.push(frame);
    if (this.frames.length === 1) {
      this.shownTick = frame.tick - DELAY.first;
      this.onReach(frame, true);
    } else if (frame.tick - this.shownTick > DELAY.most) {
      // The page is hidden or stalled. Frames must not pile up.
      this.shownTick = frame.tick - DELAY.first;
      this.dropPassed(true);
    }
  }

  /** Goes one tick on. */
  advance(): void {
    const { jitter } = this;
    const newest = this.frames.at(-1);
    if (!newest) return;
    const waiting = newest.tick - this.shownTick;
    jitter.sample(waiting - 1);
    let pace = waiting < 2 ? 1 - DRIFT : 1;
    if (jitter.surplus > DRIFT) {
      pace += DRIFT;
      jitter.surplus -= DRIFT;
    }
    this.shownTick = Math.min(this.shownTick + pace, newest.tick);
    this.dropPassed(false);
  }

  /** The fields to show now: all but those that have code of their own. */
  shown(): Partial<PlayerView> {
    const [from, to = from] = this.frames;
    if (!from) return {};
    const ticksSince = Math.max(0, this.shownTick - from.tick);
    const share = to === from ? 0 : ticksSince / (to.tick - from.tick);
    const between = { from, to, share, ticksSince };
    return {
      ...LATEST_FIELDS.pick(this.frames[this.frames.length - 1]),
      ...DELAYED_FIELDS.interpolate?.(DELAYED_FIELDS.pick(from), to, between),
      tick: from.tick + Math.floor(ticksSince),
    };
  }

  private dropPassed(isStale: boolean): void {
    const { frames } = this;
    while (frames.length > 1 && frames[1].tick <= this.shownTick) {
      frames.shift();
      this.onReach(frames[0], isStale);
    }
  }
}
