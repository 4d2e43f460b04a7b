// The slow twin of Senses: every pair, every blocker, and angles by Math.atan2.
import { firstHit } from './sight-oracle.js';

const between = (first, second, share) => first + (second - first) * Math.min(1, share);

export class SlowSenses {
  /** For each watcher, a map from a target's id to what is known of it. */
  known = new Map();

  constructor({ blockers, padding, levelLines, muffling }) {
    Object.assign(this, { blockers, padding, levelLines, muffling });
  }

  lineTo(eye, place) {
    const end = { x: place.x, y: this.levelLines ? eye.y : place.y, z: place.z };
    return {
      distance: Math.hypot(end.x - eye.x, end.y - eye.y, end.z - eye.z),
      isClear: firstHit(this.blockers, eye, end, this.padding) === Infinity,
    };
  }

  sees(watcher, target) {
    const { range, darkRange = range, loseRange = range, facing = 0, fieldOfView = 7 } = watcher;
    const isNoticed = this.known.get(watcher.name)?.get(target.id)?.awareness === 1;
    const extra = isNoticed ? Math.max(0, loseRange - range) : 0;
    const heading = typeof facing === 'number' ? facing : Math.atan2(facing.z, facing.x);
    const turn = Math.atan2(target.z - watcher.z, target.x - watcher.x) - heading;
    const { distance, isClear } = this.lineTo(watcher, target);
    return (
      isClear &&
      distance <= between(darkRange, range, target.light ?? 1) + extra &&
      Math.acos(Math.cos(turn)) <= fieldOfView / 2
    );
  }

  hears(ear, noise) {
    const { distance, isClear } = this.lineTo(ear, noise);
    return distance <= noise.reach * (ear.hearing ?? 1) * (isClear ? 1 : this.muffling);
  }

  /** Returns the events as sentences. */
  update(watchers, targets, seconds, noises) {
    return watchers.flatMap((watcher) => {
      const isOther = ({ team }) => watcher.team === undefined || team !== watcher.team;
      const seen = targets.filter((target) => isOther(target) && this.sees(watcher, target));
      const known = this.known.get(watcher.name) ?? new Map();
      this.known.set(watcher.name, known);
      const unseen = [...known.values()].filter(({ id }) => !seen.some((each) => each.id === id));
      const heard = noises.filter((noise) => isOther(noise) && this.hears(watcher, noise));
      return [
        ...seen.flatMap((target) => this.watch(watcher, target, seconds)),
        ...unseen.flatMap((contact) => this.miss(watcher, contact, seconds)),
        ...heard.map(({ id }) => `heard ${id}`),
      ].map((event) => `${watcher.name} ${event}`);
    });
  }

  watch(watcher, { id, x, y, z }, seconds) {
    const { range, noticeSeconds = 0, farNoticeSeconds = noticeSeconds } = watcher;
    const known = this.known.get(watcher.name);
    const before = known.get(id);
    const { distance } = this.lineTo(watcher, { x, y, z });
    const needed = between(noticeSeconds, farNoticeSeconds, distance / range);
    const awareness = Math.min(1, (before?.awareness ?? 0) + seconds / needed);
    known.set(id, { id, x, y, z, awareness, isSeen: true, unseenSeconds: 0 });
    const isNews = awareness === 1 && !(before?.isSeen && before.awareness === 1);
    return [!before && `glimpsed ${id}`, isNews && `noticed ${id}`].filter(Boolean);
  }

  miss({ name, calmSeconds = 2, memorySeconds = 5 }, contact, seconds) {
    const isNoticed = contact.awareness === 1;
    const isLost = isNoticed && contact.isSeen;
    contact.isSeen = false;
    contact.unseenSeconds += seconds;
    if (!isNoticed) contact.awareness -= seconds / calmSeconds;
    const isOver = isNoticed ? contact.unseenSeconds >= memorySeconds : contact.awareness <= 0;
    if (isOver) this.known.get(name).delete(contact.id);
    return [isLost && `lost ${contact.id}`, isOver && `forgot ${contact.id}`].filter(Boolean);
  }
}
