export const NO_TEAM = -1;
export const MOST_HEROES_A_SIDE = 3;

/** World units and ticks. */
export const MATCH = {
  ticks: 300 * 60,
  /** A tower earns a point a second. This many win at once. */
  winningScore: 1000,
  towerRadius: 4,
  /** What one hero takes to win a tower that nobody holds. */
  captureTicks: 360,
  homeRadius: 5,
};

/** What everybody knows of a skirmish before it begins. */
export interface Field {
  /** For each team. */
  homes: { x: number; z: number }[];
  towers: { x: number; z: number }[];
  /** For each seat. */
  roster: { name: string; team: number }[];
}

export interface Tower {
  /** A team, or NO_TEAM. */
  owner: number;
  /** Up to `captureTicks` for team 0, and down to minus that for team 1. */
  hold: number;
}

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const SQUAD_SIZES = [5, 12, 33];

export interface SkirmishSetup {
  /** On the player's side, and on the other. */
  heroes: [number, number];
  squadSize: number;
  /** Of the other side's bots. Those on the player's side are 'normal'. */
  difficulty: Difficulty;
}

export const defaultSetup = (): SkirmishSetup => ({
  heroes: [2, 2],
  squadSize: SQUAD_SIZES[0],
  difficulty: 'normal',
});
