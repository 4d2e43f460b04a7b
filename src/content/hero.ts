// Distances are in world units, speeds in units a second, and times in ticks of 1/60 s.

export const HERO = {
  health: 100,
  radius: 0.45,
  speed: 5.6,
  /** A press waits this long for the hero to be free. */
  bufferTicks: 14,
  staggerTicks: 14,
  /** After a hit, so that a pack cannot hold the hero in a stagger. */
  graceTicks: 36,
  deathTicks: 100,
};

export interface Swing {
  action: 'slash' | 'backslash' | 'smash';
  impactTick: number;
  /** From here the next action may cut in. */
  freeTick: number;
  ticks: number;
  damage: number;
  reach: number;
  knockBack: number;
}

export const COMBO: Swing[] = [
  {
    action: 'slash',
    impactTick: 7,
    freeTick: 16,
    ticks: 24,
    damage: 10,
    reach: 2.1,
    knockBack: 3.5,
  },
  {
    action: 'backslash',
    impactTick: 7,
    freeTick: 16,
    ticks: 24,
    damage: 12,
    reach: 2.1,
    knockBack: 3.5,
  },
  {
    action: 'smash',
    impactTick: 13,
    freeTick: 32,
    ticks: 38,
    damage: 22,
    reach: 2.4,
    knockBack: 11,
  },
];

/** Cosine of half the sword's arc: 150°. */
export const SWORD_ARC_COSINE = 0.26;
/** The combo goes on if the next press comes this soon after a swing ends. */
export const COMBO_GRACE_TICKS = 16;

/** From the hero's centre to a face, and the cosine of the widest angle at which a swing digs. */
export const DIG = { reach: 1.6, arcCosine: 0.3 };
export const WADING_SPEED_SHARE = 0.55;
/** Machines and stairs take `slowTicks`, and cannot be used with a hunter in sight within `peace`. */
export const USE = {
  reach: 2,
  ticks: 30,
  slowTicks: 84,
  peace: 7,
  shrineReach: 2.6,
  shrineBolts: 4,
};
/** The hero can roll this many times in a row, and gets one roll back in each `recoveryTicks`. */
export const ROLLS = { most: 2, recoveryTicks: 100 };
/** The fewest bolts with which a retry begins, and how long a hero who keeps still then goes unseen. */
export const RETRY = { bolts: USE.shrineBolts, wakingTicks: 600 };

/** What a strike is multiplied by when its victim has not noticed the hero, or has just found them. */
export const AMBUSH = { unaware: 4, startled: 2.5, startledTicks: 70, stout: 2 };
