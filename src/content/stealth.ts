// Light and sound. Distances are in world units, speeds in units a second, and times in ticks of 1/60 s.
import type { Tuning } from './tuning.js';

export const LANTERN = {
  /** While it is shut: how far the hero sees, and from how far a guard and a hunter see the hero. */
  shutSight: 6,
  shutSeenFrom: 6,
  shutHuntedFrom: 10,
  walkSpeed: 3.1,
  /** Once opened it stays open this long, so that a peek is a risk. */
  leastOpenTicks: 72,
};

/** How far the hero sees ground that nothing else lights. `darkSight` is the stat of that name. */
export function heroSightOf(
  tuning: Readonly<Tuning>,
  isLanternOpen: boolean,
  darkSight = 1,
): number {
  const range = tuning.playerVisionRadius;
  return isLanternOpen ? range : Math.min(range, LANTERN.shutSight * darkSight);
}

/** How far ground is explored, by the state of the lantern. Each ends in a fade a little beyond sight. */
export const LOOK_REACH = { open: 16, shut: 7 };

/** From how far a guard sees the hero. `darkSeenFrom` is the stat of that name. */
export function guardSightOf(
  tuning: Readonly<Tuning>,
  isHeroLit: boolean,
  darkSeenFrom = 1,
): number {
  const range = tuning.enemyVisionRadius;
  return isHeroLit ? range : Math.min(range, LANTERN.shutSeenFrom * darkSeenFrom);
}

/** How far a hero who keeps still sees enemies through the thermal lens, in the dark too. */
export const LENS_SIGHT = 12;

/** With a relic that dazzles: how far the lantern's flash reaches, and how soon it can flash again. */
export const DAZZLE = { reach: 5, recoveryTicks: 480 };

export const BRAZIER = {
  /** A body this near a burning brazier, with a line to it, is lit. */
  lightRadius: 4,
  douseTicks: 24,
  relightTicks: 120,
  /** With a relic that lets it heal, it restores one health this often. */
  healingTicks: 12,
};

/** How far each noise carries in the open. A wall halves it. */
export const NOISE = {
  takedown: 2,
  running: 5,
  roll: 8,
  bolt: 8,
  fight: 12,
  digging: 12,
  gate: 12,
  bell: 40,
};
export const CALL = { reach: 13, everyTicks: 120 };
export const STRIDE_TICKS = 20;

/** The hero hears a moving foe this near, through walls too, and places it to within a cell. */
export const FOOTSTEPS = { range: 7, cell: 2 };

export const GUARD = {
  /** Radians: the whole cone of an enemy that is not hunting. */
  fieldOfView: (2 * Math.PI) / 3,
  /** How long it takes to notice someone beside it, and someone at the end of its full range. */
  noticeTicks: 30,
  farNoticeTicks: 90,
  /** Those times are multiplied by this while the hero is unlit, and by the next while it searches. */
  darkSlowness: 1.7,
  searchingShare: 0.6,
  /** How long a blind enemy takes to know what it has touched. */
  touchTicks: 14,
  /** How long a full cone takes to empty. */
  calmTicks: 150,
  /** A glimpse that has filled this much of its cone makes it come and look. */
  curiousFrom: 0.45,
  /** Of those who hear a noise, this many go to look. The rest only turn their heads. */
  mostInvestigating: 2,
  /** How long it stares toward a noise before it walks there, and looks about once it is there. */
  stareTicks: 45,
  searchTicks: 170,
  /** A search ends after this long even if the place cannot be reached. */
  longestSearchTicks: 720,
};
