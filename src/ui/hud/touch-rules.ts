// Which touch buttons are on the screen. Each keeps its own cell, so none ever moves.
import { BUTTON_NAMES, type ButtonName } from '../../content/controls.js';
import { isHunted, livingEnemies } from '../../data/views.js';
import { NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import type { Gesture } from '../control-words.js';

export const TOUCH_NAMES = BUTTON_NAMES.filter((name) => name !== 'interact');
export type TouchName = Exclude<ButtonName, 'interact'>;

/** What the page knows, and a view does not. */
export interface PageState {
  /** The player has pressed More. */
  isExpanded: boolean;
  isPanned: boolean;
  /** What the lesson on the screen teaches. */
  taught?: Gesture;
}

interface TouchRule {
  /** Whether the moment calls for it, so that it appears by itself. */
  applies(view: PlayerView, page: PageState): boolean;
  /** Whether More shows it. */
  isOffered?(view: PlayerView): boolean;
}

/** A button stays this long after it last applied, in case a thumb is on its way. */
export const LINGER_TICKS = 90;
/** The share of the hero's health below which little of a flask is wasted. */
const THIRSTY = 0.7;

const ALWAYS: TouchRule = { applies: () => true };
const hasSquad = ({ squad }: PlayerView) => squad.size > 0;

const RULES: Record<TouchName, TouchRule> = {
  attack: ALWAYS,
  dodge: ALWAYS,
  lantern: ALWAYS,
  shoot: ALWAYS,
  lock: { applies: (view) => livingEnemies(view).length > 0 },
  cycle: { applies: (view) => view.lockedId !== NO_ACTOR && livingEnemies(view).length > 1 },
  flask: {
    applies: ({ hero, supplies }) => supplies.flasks > 0 && hero.health <= THIRSTY * hero.maxHealth,
    isOffered: () => true,
  },
  smoke: { applies: (view) => view.supplies.smoke > 0 && isHunted(view), isOffered: () => true },
  ward: { applies: () => false, isOffered: ({ supplies }) => supplies.wards > 0 },
  send: {
    applies: (view, { isPanned }) => hasSquad(view) && (isPanned || view.squad.isSent),
    isOffered: hasSquad,
  },
  recall: { applies: ({ squad }) => squad.isSent },
  lens: {
    applies: ({ isLensRaised }) => isLensRaised,
    isOffered: ({ supplies }) => supplies.lens > 0,
  },
};

export class TouchChooser {
  private readonly appliedTicks = new Map<TouchName, number>();

  /** Call after every tick. */
  choose(view: PlayerView, page: PageState): TouchName[] {
    const shown = TOUCH_NAMES.filter((name) => {
      const rule = RULES[name];
      if (rule.applies(view, page) || name === page.taught) this.appliedTicks.set(name, view.tick);
      const since = view.tick - (this.appliedTicks.get(name) ?? -Infinity);
      return Math.abs(since) <= LINGER_TICKS || (page.isExpanded && rule.isOffered?.(view));
    });
    // The smallest phone has twelve cells for thirteen buttons, so these two share one.
    return shown.includes('ward') ? shown.filter((name) => name !== 'cycle') : shown;
  }
}
