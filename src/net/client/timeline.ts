import type { ActorView, PlayerView } from '../../protocol/player-view.js';
import { copyActor, emptyActorView, emptyProjectileView } from '../../data/views.js';
import { LEAP } from './prediction.js';
import { findById, nextItem, type ReusedList } from '../../data/reused-list.js';
import { Slack } from '../wire/jitter-meter.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';

/** Ticks behind the newest frame: at first, and at most. */
const DELAY = { first: 6, most: 45 };
/** Share by which the shown time runs slow or fast while it finds its delay. */
const DRIFT = 0.15;

function blendActors(
  from: ReusedList<ActorView>,
  to: ReusedList<ActorView>,
  share: number,
  out: ReusedList<ActorView>,
): void {
  out.count = 0;
  for (let index = 0; index < from.count; index++) {
    const actor = nextItem(out, emptyActorView);
    copyActor(from.items[index], actor);
    // Only between two frames that both hold it: one who comes into view never slides there.
    const next = findById(to, actor.id);
    if (!next || Math.abs(next.x - actor.x) + Math.abs(next.z - actor.z) > LEAP) continue;
    actor.x += (next.x - actor.x) * share;
    actor.y += (next.y - actor.y) * share;
    actor.z += (next.z - actor.z) * share;
    if (next.action === actor.action && next.progress > actor.progress)
      actor.progress += (next.progress - actor.progress) * share;
  }
}

/** Shows everyone but the player a little in the past, between two frames. */
export class Timeline {
  private frames: PlayerView[] = [];
  private shownTick = 0;
  private readonly slack = new Slack(1);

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
    const { slack } = this;
    const newest = this.frames.at(-1);
    if (!newest) return;
    const waiting = newest.tick - this.shownTick;
    slack.note(waiting - 1);
    let pace = waiting < 2 ? 1 - DRIFT : 1;
    if (slack.surplus > DRIFT) {
      pace += DRIFT;
      slack.surplus -= DRIFT;
    }
    this.shownTick = Math.min(this.shownTick + pace, newest.tick);
    this.dropPassed(false);
  }

  show(out: PlayerView): void {
    const [from, to = from] = this.frames;
    if (!from) return;
    const since = Math.max(0, this.shownTick - from.tick);
    const share = to === from ? 0 : since / (to.tick - from.tick);
    out.tick = from.tick + Math.floor(since);
    out.outcome = from.outcome;
    out.match = from.match;
    out.standing = from.standing;
    out.smokes = from.smokes;
    blendActors(from.allies, to.allies, share, out.allies);
    blendActors(from.enemies, to.enemies, share, out.enemies);
    out.projectiles.count = 0;
    for (let index = 0; index < from.projectiles.count; index++) {
      const shown = Object.assign(
        nextItem(out.projectiles, emptyProjectileView),
        from.projectiles.items[index],
      );
      shown.x += (shown.velocityX * since) / TICKS_PER_SECOND;
      shown.z += (shown.velocityZ * since) / TICKS_PER_SECOND;
    }
  }

  private dropPassed(isStale: boolean): void {
    const { frames } = this;
    while (frames.length > 1 && frames[1].tick <= this.shownTick) {
      frames.shift();
      this.onReach(frames[0], isStale);
    }
  }
}
