import type { Difficulty } from '../content/match.js';

/** Every bot has the same hero and the same sight. They differ only in how they play. */
export interface Skill {
  /** Ticks between looks at the fight. */
  reactionTicks: number;
  /** Ticks that it dawdles at a tower that it has taken. */
  lingerTicks: number;
  /** Of the blows that it sees coming. */
  dodgePercent: number;
  /** It drinks, or else goes home, below this health. */
  retreatHealth: number;
  /** It falls back from a force this many times its own. */
  longestOdds: number;
  shoots: boolean;
  plantsWards: boolean;
  /** It sends its squad ahead to a tower that it cannot see. */
  scoutsWithSquad: boolean;
}

export const SKILLS: Record<Difficulty, Skill> = {
  easy: {
    reactionTicks: 34,
    lingerTicks: 300,
    dodgePercent: 0,
    retreatHealth: 20,
    longestOdds: 9,
    shoots: false,
    plantsWards: false,
    scoutsWithSquad: false,
  },
  normal: {
    reactionTicks: 16,
    lingerTicks: 120,
    dodgePercent: 25,
    retreatHealth: 30,
    longestOdds: 2.5,
    shoots: true,
    plantsWards: true,
    scoutsWithSquad: false,
  },
  hard: {
    reactionTicks: 5,
    lingerTicks: 0,
    dodgePercent: 60,
    retreatHealth: 30,
    longestOdds: 2,
    shoots: true,
    plantsWards: true,
    scoutsWithSquad: true,
  },
};
