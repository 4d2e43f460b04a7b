// Distances are in world units, speeds in units a second, and times in ticks of 1/60 s.
import type { EnemyKind } from '../protocol/level.js';

export interface FighterRow {
  name: string;
  behaviour: 'brawler' | 'marksman';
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
    attackRange: 12,
    reach: 18,
    damage: 14,
    windUpTicks: 52,
    committedTicks: 12,
    strikeTicks: 24,
    restTicks: [40, 80],
  },
};

export const SENSES = {
  /** Cosine of half the cone of an enemy that is not alerted: 120°. */
  coneCosine: 0.5,
  noticeTicks: 30,
  /** Out of sight this long, a hunt becomes a search. */
  loseTicks: 30,
  /** How long it looks about at the place where it last saw the hero. */
  searchTicks: 170,
  /** A search ends after this long even if the place cannot be reached. */
  longestSearchTicks: 720,
};

/** Cosine of half a brawler's arc: 100°. */
export const BRAWLER_ARC_COSINE = 0.64;
export const ARROW_SPEED = 21;
