// The boss. Distances are in world units, and times in ticks of 1/60 s.
import { ENEMIES, type FighterRow } from './enemies.js';

/** The names of the solids that the Warden works. */
export const WORKS = {
  door: 'hall door',
  pillars: ['outer pillars', 'inner pillars'],
  sidePens: 'side pens',
  backPens: 'back pens',
  beacon: 'beacon gate',
};

const [SWEEP, CHARGE, FLARE] = [0, 1, 2];

/** `Fighter.move` is a place in this list. */
export const WARDEN_MOVES: FighterRow[] = [
  ENEMIES.warden,
  {
    ...ENEMIES.warden,
    behaviour: 'charger',
    attackRange: 10,
    reach: 11,
    damage: 26,
    windUpTicks: 48,
    committedTicks: 20,
    strikeTicks: 76,
  },
  {
    ...ENEMIES.warden,
    behaviour: 'flare',
    attackRange: 13,
    reach: 18,
    damage: 34,
    windUpTicks: 135,
    committedTicks: 135,
    strikeTicks: 40,
  },
];

interface Phase {
  /** It begins at this share of the Warden's health. */
  from: number;
  /** Taken in turn, over and over. */
  moves: number[];
  /** The pillars change places this often, and after every flare. */
  shiftTicks: number;
  /** Gates that open when it begins. */
  opens?: string;
}

export const WARDEN_PHASES: Phase[] = [
  { from: 1, moves: [SWEEP, SWEEP, FLARE], shiftTicks: 900 },
  { from: 2 / 3, moves: [CHARGE, SWEEP, CHARGE, FLARE], shiftTicks: 600, opens: WORKS.sidePens },
  {
    from: 1 / 3,
    moves: [FLARE, CHARGE, SWEEP, FLARE, SWEEP],
    shiftTicks: 360,
    opens: WORKS.backPens,
  },
];

export const ROAR_TICKS = 80;
