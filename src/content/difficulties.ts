import type { Difficulty } from './match.js';

interface DifficultyRow {
  /** What enemies' blows, their rests and the time that they take to notice are multiplied by. */
  harm: number;
  rest: number;
  notice: number;
  /** Added to how many of a sort may be winding up at once. One always may. */
  moreAtOnce: number;
  /** Whether each phase of the Warden's fight can be ended only by hiding from its lamp. */
  shieldsWarden: boolean;
  /** The fewest flasks with which a retry begins. */
  retryFlasks: number;
}

/** For the campaign. Health and sight are the same in each, so that it can be changed at any time. */
export const DIFFICULTY_RULES: Record<Difficulty, DifficultyRow> = {
  easy: {
    harm: 0.55,
    rest: 1.5,
    notice: 1.5,
    moreAtOnce: -1,
    shieldsWarden: false,
    retryFlasks: 4,
  },
  normal: { harm: 1, rest: 1, notice: 1, moreAtOnce: 0, shieldsWarden: true, retryFlasks: 1 },
  hard: { harm: 1.4, rest: 0.6, notice: 0.7, moreAtOnce: 1, shieldsWarden: true, retryFlasks: 1 },
};
