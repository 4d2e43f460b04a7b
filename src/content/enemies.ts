// Distances are in world units, speeds in units a second, and times in ticks of 1/60 s.
import type { EnemyKind } from '../world/level.js';

export interface FighterRow {
  name: string;
  behaviour: 'brawler' | 'marksman' | 'charger' | 'flare';
  health: number;
  radius: number;

  runSpeed: number;

  /** It winds up from this distance. */
  attackRange: number;
  /** How far its blow or arrow carries. */
  reach: number;
  damage: number;
  windUpTicks: number;
  /** In the last of the wind-up it cannot turn, and a light blow does not stop it. */
  committedTicks: number;
  /** The blow and the recovery from it. */
  strikeTicks: number;
  restTicks: [least: number, most: number];
}

interface EnemyRow extends FighterRow {
  walkSpeed: number;
  /** It gives up this far from its post. */
  leash: number;
  /** Out of sight this long, a hunt becomes a search. */
  loseTicks: number;
  /** No blow staggers it or shoves it far, and an ambush only doubles the harm. */
  isStout?: boolean;
}

export const ENEMIES: Record<EnemyKind, EnemyRow> = {
  husk: {
    name: 'Husk',
    behaviour: 'brawler',
    health: 40,
    radius: 0.45,
    walkSpeed: 1.4,
    runSpeed: 4.1,
    leash: 24,
    loseTicks: 30,
    attackRange: 2.1,
    reach: 2.5,
    damage: 16,
    windUpTicks: 36,
    committedTicks: 20,
    strikeTicks: 36,
    restTicks: [24, 64],
  },
  archer: {
    name: 'Archer',
    behaviour: 'marksman',
    health: 24,
    radius: 0.45,
    walkSpeed: 1.5,
    runSpeed: 3.4,
    leash: 28,
    loseTicks: 30,
    attackRange: 12,
    reach: 18,
    damage: 14,
    windUpTicks: 52,
    committedTicks: 12,
    strikeTicks: 24,
    restTicks: [40, 80],
  },
  stalker: {
    name: 'Stalker',
    behaviour: 'brawler',
    health: 34,
    radius: 0.45,
    walkSpeed: 2,
    runSpeed: 6.4,
    leash: 30,
    loseTicks: 600,
    attackRange: 2.4,
    reach: 2.9,
    damage: 18,
    windUpTicks: 28,
    committedTicks: 16,
    strikeTicks: 30,
    restTicks: [50, 80],
  },
  brute: {
    name: 'Brute',
    behaviour: 'charger',
    health: 130,
    radius: 0.65,
    walkSpeed: 1.2,
    runSpeed: 3,
    leash: 26,
    loseTicks: 90,
    isStout: true,
    attackRange: 8,
    reach: 10,
    damage: 26,
    windUpTicks: 54,
    committedTicks: 22,
    strikeTicks: 84,
    restTicks: [40, 70],
  },
  // This is its sweep. Its other moves are in warden.ts.
  warden: {
    name: 'The Warden',
    behaviour: 'brawler',
    health: 1200,
    radius: 0.75,
    walkSpeed: 2,
    runSpeed: 3.8,
    leash: 60,
    loseTicks: 300,
    isStout: true,
    attackRange: 3.2,
    reach: 3.9,
    damage: 22,
    windUpTicks: 44,
    committedTicks: 20,
    strikeTicks: 44,
    restTicks: [20, 44],
  },
};

export const SENSES = {
  /** Cosine of half the cone of an enemy that is not alerted: 120°. */
  coneCosine: 0.5,
  noticeTicks: 30,
  /** How long it looks about at the place where it last saw the hero. */
  searchTicks: 170,
  /** A search ends after this long even if the place cannot be reached. */
  longestSearchTicks: 720,
};

/** Cosine of half a brawler's arc: 100°. */
export const BRAWLER_ARC_COSINE = 0.64;
export const ARROW_SPEED = 21;

/** A charge's speed, half the width of its lane, and the distance at which it stops closing in. */
export const CHARGE = { speed: 13, halfWidth: 0.9, leastRun: 4 };

/** How long a daze lasts, by its cause, and what it multiplies the harm taken by. */
export const DAZE = { crashTicks: 130, flareTicks: 190, harm: 2 };
