// Each action is taught when it is first needed, until the player has done it.
import { STAGES } from '../content/stages.js';
import type { Scenery } from '../protocol/level.js';
import {
  type Action,
  type ActorView,
  hasEvent,
  NO_ACTOR,
  type PlayerView,
} from '../protocol/player-view.js';
import type { Gesture } from './control-words.js';

export interface Lesson {
  gesture: Gesture;
  /** Follows the key's or the button's name. */
  words: string;
  /** For touch, where it follows the button's icon. Else `words`. */
  touchWords?: string;
  isNeeded(view: PlayerView): boolean;
  /** Without this, it is learned by being shown for long enough. */
  isDone?(view: PlayerView): boolean;
}

/** A lesson stays this long after its need has passed, and is given up after this long in all. */
const LINGER_TICKS = 150;
const MOST_TICKS = 540;

function countFoes(
  { enemies, hero }: PlayerView,
  within: number,
  fits: (foe: ActorView) => boolean,
): number {
  let count = 0;
  for (let index = 0; index < enemies.count; index++) {
    const foe = enemies.items[index];
    const isNear = (foe.x - hero.x) ** 2 + (foe.z - hero.z) ** 2 < within * within;
    count += Number(isNear && foe.health > 0 && fits(foe));
  }
  return count;
}

const anyone = () => true;
const hunts = (foe: ActorView) => foe.awareness === 'hunting';
const windsUp = (foe: ActorView) => foe.action === 'windUp';
const isArcher = (foe: ActorView) => foe.kind === 'archer';
const isHuntingArcher = (foe: ActorView) => isArcher(foe) && hunts(foe);
const isCalm = (view: PlayerView) => countFoes(view, 40, hunts) === 0;
const does =
  (action: Action) =>
  ({ hero }: PlayerView) =>
    hero.action === action;

/** The more urgent come first. */
const BASICS: Lesson[] = [
  {
    gesture: 'dodge',
    words: 'Roll through a blow as it falls',
    isNeeded: (view) => countFoes(view, 4, windsUp) > 0,
    isDone: does('dodge'),
  },
  {
    gesture: 'flask',
    words: 'Drink a flask, out of reach',
    isNeeded: ({ hero, supplies }) => hero.health <= 55 && supplies.flasks > 0,
    isDone: does('drink'),
  },
  {
    gesture: 'attack',
    words: 'Strike. A shut eye means it has not seen you',
    isNeeded: (view) => countFoes(view, 9, anyone) > 0,
    isDone: (view) => hasEvent(view, 'hit') || hasEvent(view, 'ambush'),
  },
  {
    gesture: 'smoke',
    words: 'Throw smoke to blind archers',
    isNeeded: (view) => view.supplies.smoke > 0 && countFoes(view, 14, isHuntingArcher) > 1,
    isDone: does('throw'),
  },
  {
    gesture: 'shoot',
    words: 'Loose a bolt at the archer',
    isNeeded: (view) => view.supplies.bolts > 0 && countFoes(view, 13, isArcher) > 0,
    isDone: does('shoot'),
  },
  {
    gesture: 'cycle',
    words: 'Turn to the next target',
    isNeeded: (view) => view.lockedId !== NO_ACTOR && countFoes(view, 12, anyone) > 1,
    isDone: (view) => hasEvent(view, 'lock') && view.hero.action !== 'none',
  },
  {
    gesture: 'lock',
    words: 'Lock on, so that every blow finds it',
    isNeeded: (view) => countFoes(view, 10, anyone) > 1,
    isDone: ({ lockedId }) => lockedId !== NO_ACTOR,
  },
  {
    gesture: 'run',
    words: 'Run',
    touchWords: 'Drag a thumb anywhere to run',
    isNeeded: ({ objective }) => objective === 0,
    isDone: (view) => view.objective > 0,
  },
  {
    gesture: 'map',
    words: 'See the map',
    touchWords: 'Tap the small map to see it whole',
    isNeeded: (view) => view.objective === 3 && isCalm(view),
  },
];

/** For what is found after the first stage. */
const LATER: Lesson[] = [
  {
    gesture: 'ward',
    words: 'Plant a ward, to see from where it stands',
    isNeeded: (view) => view.spareWards > 0 && isCalm(view),
    isDone: does('plant'),
  },
  {
    gesture: 'recall',
    words: 'Call your company back',
    isNeeded: ({ squad }) => squad.isSent,
    isDone: (view) => hasEvent(view, 'recall'),
  },
  {
    gesture: 'send',
    words: 'Send your company ahead',
    isNeeded: (view) => view.squad.size > 0 && isCalm(view),
    isDone: ({ squad }) => squad.isSent,
  },
  {
    gesture: 'pan',
    words: 'Look through her eyes',
    touchWords: 'Touch the small map to look through her eyes',
    isNeeded: ({ squad }) => squad.isSent,
  },
  {
    gesture: 'lens',
    words: 'Look through the thermal lens',
    isNeeded: (view) => view.supplies.lens > 0 && view.supplies.wards === 0 && isCalm(view),
  },
];

/** Chooses the one lesson to show. What is learned is remembered until the page is closed. */
export class Tutor {
  private lessons: Lesson[] = [];
  private current: Lesson | undefined;
  private neededTick = 0;
  private readonly ticksShown = new Map<Lesson, number>();

  begin(scenery: Scenery): void {
    this.current = undefined;
    if (scenery.field) this.lessons = [];
    else this.lessons = scenery === STAGES[0].scenery ? BASICS : LATER;
  }

  /** Call after every tick. */
  follow(view: PlayerView): Lesson | undefined {
    const { lessons, ticksShown } = this;
    let chosen: Lesson | undefined;
    for (let index = 0; index < lessons.length; index++) {
      const lesson = lessons[index];
      if (lesson.isDone?.(view)) ticksShown.set(lesson, MOST_TICKS);
      if (chosen || (ticksShown.get(lesson) ?? 0) >= MOST_TICKS) continue;
      if (lesson.isNeeded(view)) this.neededTick = view.tick;
      else if (lesson !== this.current || Math.abs(view.tick - this.neededTick) > LINGER_TICKS)
        continue;
      chosen = lesson;
    }
    if (chosen) ticksShown.set(chosen, (ticksShown.get(chosen) ?? 0) + 1);
    return (this.current = chosen);
  }
}
