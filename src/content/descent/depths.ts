// What each floor of a descent asks of the generator. Deeper ones are larger and better guarded.
import type { EnemyKind } from '../enemies.js';
import type { Brief } from './graph.js';

export interface Depth extends Brief {
  /** The most guards. A floor has fewer where its posts would leave no way past. */
  guards: number;
  /** Who may fill each sort of post. A kind that is listed twice is twice as likely. */
  kinds: Record<'foot' | 'patrol' | 'bow' | 'lurker' | 'heavy', EnemyKind[]>;
}

const FIRST: Depth['kinds'] = {
  foot: ['husk'],
  patrol: ['husk'],
  bow: ['archer'],
  lurker: ['husk'],
  heavy: ['husk'],
};
const UPPER: Depth['kinds'] = { ...FIRST, lurker: ['stalker', 'husk'] };
const MIDDLE: Depth['kinds'] = { ...UPPER, lurker: ['stalker'], heavy: ['brute', 'husk'] };
const LOWER: Depth['kinds'] = { ...MIDDLE, foot: ['husk', 'husk', 'brute'], heavy: ['brute'] };

export const DEPTHS: Depth[] = [
  { loops: [3, 2], vaults: 1, locks: ['key'], goal: 'stairs', guards: 9, kinds: FIRST },
  { loops: [4, 2], vaults: 1, locks: ['lever'], goal: 'stairs', guards: 12, kinds: UPPER },
  { loops: [4, 2], vaults: 2, locks: ['key'], goal: 'stairs', guards: 14, kinds: MIDDLE },
  { loops: [4, 3], vaults: 1, locks: ['lever', 'key'], goal: 'stairs', guards: 16, kinds: MIDDLE },
  { loops: [3, 2, 2], vaults: 2, locks: ['lever'], goal: 'stairs', guards: 17, kinds: MIDDLE },
  {
    loops: [4, 2, 2],
    vaults: 1,
    locks: ['key', 'lever'],
    goal: 'stairs',
    guards: 19,
    kinds: LOWER,
  },
  { loops: [3], vaults: 2, locks: ['key', 'lever'], goal: 'stairs', guards: 21, kinds: LOWER },
  { loops: [2], vaults: 1, locks: ['lever'], goal: 'lair', guards: 14, kinds: LOWER },
];
