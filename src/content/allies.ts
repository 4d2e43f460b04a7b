// Distances are in world units, speeds in units a second, and times in ticks of 1/60 s.
import type { Attack, BehaviourName, FighterRules } from './combat.js';

export interface SoldierRules<Behaviour extends BehaviourName> extends FighterRules<Behaviour> {
  /** The radius that it adds to its team's vision. */
  sight: number;
  /** From its fall to its return. */
  returnTicks: number;
}

const SOLDIER = { radius: 0.45, sight: 10, returnTicks: 720 };

const THRUST: Attack<'brawler'> = {
  behaviour: 'brawler',
  range: 2,
  reach: 2.4,
  damage: 7,
  windUpTicks: 26,
  committedTicks: 10,
  strikeTicks: 26,
  restTicks: [14, 34],
};

const ARROW: Attack<'marksman'> = {
  behaviour: 'marksman',
  range: 8.5,
  reach: 11,
  damage: 5,
  windUpTicks: 42,
  committedTicks: 10,
  strikeTicks: 24,
  restTicks: [36, 64],
};

const spearman: SoldierRules<'brawler'> = {
  ...SOLDIER,
  health: 40,
  runSpeed: 5.2,
  attacks: [THRUST],
};

const bowman: SoldierRules<'marksman'> = { ...SOLDIER, health: 22, runSpeed: 5, attacks: [ARROW] };

/** Wren, the companion in the campaign. */
const scout: SoldierRules<'marksman'> = {
  ...SOLDIER,
  health: 70,
  runSpeed: 5.8,
  sight: 12,
  attacks: [{ ...ARROW, range: 10, reach: 14, damage: 8 }],
};

export const SOLDIERS = { spearman, bowman, scout };

export type SoldierKind = keyof typeof SOLDIERS;

export const SOLDIER_KINDS = Object.keys(SOLDIERS).filter(
  (name): name is SoldierKind => name in SOLDIERS,
);

export const WARD = {
  health: 20,
  radius: 0.3,
  sight: 13,
  mostEach: 3,
  plantTicks: 26,
  /** It stands from this tick of the planting. */
  standsTick: 13,
  /** A broken ward is back in the pack after this long, so that none is ever lost for good. */
  mendTicks: 1200,
};

export const TOWER_SIGHT = 20;

/** An attacker on high ground is shown this long before it winds up, and lingers after. */
export const REVEAL = { leadTicks: 24, lingerTicks: 90 };

export const SKIRMISH = {
  startsWith: { bolts: 5, flasks: 1, smoke: 1, wards: 2 },
  respawnTicks: 420,
  /** No blow lands on a hero who has just come back. */
  safeTicks: 120,
  /** A blow from one whom the other side has seen for less than this is an ambush. */
  surpriseTicks: 60,
  /** What an ambush, or else a blow from above, multiplies. */
  ambush: 2,
  fromAbove: 1.5,
};
