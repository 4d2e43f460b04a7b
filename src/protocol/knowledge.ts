import type { ExploredMap, TeamGrid } from 'duskward/fog';
import type { Point } from '../world/level.js';

/** Explored bytes from which a thing is drawn, or named. */
export const SHOWS_FROM = { glow: 128, detail: 64 };

/** Where an enemy was when the player last perceived it. */
export interface Sighting extends Point {
  id: number;
  tick: number;
  /** The place has been out of sight since, so seeing it again is news. */
  wasHidden: boolean;
}

/** What the player remembers of a stage. It is made from PlayerViews, and decides nothing. */
export interface Knowledge {
  readonly explored: ExploredMap;
  /** What the team sees now, without the hero's own share. */
  readonly team: TeamGrid;
  /** Those with an id of NO_ACTOR are free for reuse. */
  readonly sightings: Sighting[];
}
