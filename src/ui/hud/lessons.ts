// Each action is taught when it is first needed, until the player has done it.
import { attackOf } from '../../content/fighters.js';
import { MODES } from '../../content/modes.js';
import { STAGES } from '../../content/stages/campaign.js';
import type { Point, Scenery } from '../../world/level.js';
import {
  type Action,
  type ActorView,
  NO_ACTOR,
  NO_SOLID,
  type PlayerView,
} from '../../protocol/player-view.js';
import { hasEvent } from '../../data/views.js';
import type { Gesture } from '../control-words.js';

export interface Lesson {
  gesture: Gesture;
  /** Follows the key's or the button's name. */
  words: string;
  /** For touch, where it follows the button's icon. Else `words`. */
  touchWords?: string;
  isNeeded(view: PlayerView): boolean;
  /** Without this, it is done on the page and not in the world, and the page calls `noteDone`. */
  isDone?(view: PlayerView, past: Past): boolean;
}

/** What a view does not tell. */
interface Past {
  /** Where the hero was when the stage was shown. */
  start: Point;
  /** The lock, one tick ago. */
  lockedId: number;
}

/** A lesson stays this long after its need has passed. If it was not done, it returns with the need. */
const LINGER_TICKS = 150;
/** World units. */
const LEAST_RUN = 3;
const SWORD_ACTIONS: Action[] = ['slash', 'backslash', 'smash'];

function countFoes(
  { enemies, hero }: PlayerView,
  within: number,
  fits: (foe: ActorView) => boolean,
): number {
  const isNear = (foe: Point) => Math.hypot(foe.x - hero.x, foe.z - hero.z) < within;
  return enemies.filter((foe) => isNear(foe) && foe.health > 0 && fits(foe)).length;
}

const anyone = () => true;
const hunts = (foe: ActorView) => foe.awareness === 'hunting';
const windsUp = (foe: ActorView) => foe.action === 'windUp';
const isArcher = (foe: ActorView) => attackOf(foe)?.behaviour === 'marksman';
const isHuntingArcher = (foe: ActorView) => isArcher(foe) && hunts(foe);
const isCalm = (view: PlayerView) => countFoes(view, 40, hunts) === 0;
const does =
  (action: Action) =>
  ({ hero }: PlayerView) =>
    hero.action === action;

/** Taught in every stage, since a saved run may be taken up in any. */
const LIGHT: Lesson[] = [
  {
    gesture: 'interact',
    words: 'Put out the brazier, to darken its pool',
    isNeeded: (view) => view.brazierInReach !== NO_SOLID && view.objective >= 2 && isCalm(view),
    isDone: does('douse'),
  },
  {
    gesture: 'lantern',
    words: 'Shut the lantern to go unseen. Open it to see',
    isNeeded: isCalm,
    isDone: ({ hero }) => !hero.lanternOpen,
  },
];

/** The more urgent come first. */
const BASICS: Lesson[] = [
  {
    gesture: 'flask',
    words: 'Drink a flask, out of reach',
    isNeeded: ({ hero, supplies }) => hero.health <= 55 && supplies.flasks > 0,
    isDone: does('drink'),
  },
  {
    gesture: 'dodge',
    words: 'Roll through a blow as it falls',
    isNeeded: (view) => countFoes(view, 4, windsUp) > 0,
    isDone: does('dodge'),
  },
  {
    gesture: 'attack',
    words: 'Strike. A blow from behind its cone fells it',
    isNeeded: (view) => countFoes(view, 9, anyone) > 0,
    isDone: (view) =>
      SWORD_ACTIONS.includes(view.hero.action) &&
      (hasEvent(view, 'hit') || hasEvent(view, 'ambush')),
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
    isDone: (view, past) => hasEvent(view, 'lock') && past.lockedId !== NO_ACTOR,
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
    isDone: ({ hero }, { start }) => Math.hypot(hero.x - start.x, hero.z - start.z) > LEAST_RUN,
  },
  ...LIGHT,
  {
    gesture: 'map',
    words: 'See the map',
    touchWords: 'Tap the small map to see it whole',
    isNeeded: (view) => view.objective >= 3 && isCalm(view),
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
    gesture: 'pan',
    words: 'Look through her eyes',
    touchWords: 'Touch the small map to look through her eyes',
    isNeeded: ({ squad }) => squad.isSent,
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
    gesture: 'lens',
    words: 'Keep still and raise the lens, to see foes in the dark',
    isNeeded: (view) => view.supplies.lens > 0 && isCalm(view),
    isDone: ({ isLensRaised }) => isLensRaised,
  },
  ...LIGHT,
];

export const LESSONS = [...BASICS, ...LATER];

/** Chooses the one lesson to show. One tutor serves one run. */
export class Tutor {
  private lessons: Lesson[] = [];
  private current: Lesson | undefined;
  private neededTick = 0;
  private past: Past | undefined;
  private readonly done = new Set<Gesture>();

  begin(scenery: Scenery): void {
    this.current = this.past = undefined;
    if (!MODES[scenery.mode].hasLessons) this.lessons = [];
    else this.lessons = scenery === STAGES[0].scenery ? BASICS : LATER;
  }

  noteDone(gesture: Gesture): void {
    this.done.add(gesture);
  }

  /** Call after every tick. */
  follow(view: PlayerView): Lesson | undefined {
    const { hero, lockedId } = view;
    const past = (this.past ??= { start: { x: hero.x, z: hero.z }, lockedId });
    for (const lesson of this.lessons)
      if (lesson.isDone?.(view, past)) this.done.add(lesson.gesture);
    past.lockedId = lockedId;

    const lingers = Math.abs(view.tick - this.neededTick) <= LINGER_TICKS;
    this.current = this.lessons.find(
      (lesson) =>
        !this.done.has(lesson.gesture) &&
        (lesson.isNeeded(view) || (lesson === this.current && lingers)),
    );
    if (this.current?.isNeeded(view)) this.neededTick = view.tick;
    return this.current;
  }
}
