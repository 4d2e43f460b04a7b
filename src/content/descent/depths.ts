// What each floor of a descent asks of the generator. Deeper ones are larger and better guarded.
import type { EnemyKind } from '../enemies.js';
import type { Brief } from './graph.js';

export interface Depth extends Brief {
  /**
   * How many guard each room that holds a goal, and how many the other rooms have between them. A
   * floor has fewer where their posts would leave no way past.
   */
  watch: number;
  sentries: number;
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
const UPPER: Depth['kinds'] = {
  ...FIRST,
  patrol: ['husk', 'husk', 'bellman'],
  lurker: ['stalker', 'husk'],
};
const MIDDLE: Depth['kinds'] = {
  ...UPPER,
  foot: ['husk', 'husk', 'husk', 'listener'],
  lurker: ['stalker', 'listener'],
  heavy: ['brute'],
};
const LOWER: Depth['kinds'] = {
  ...MIDDLE,
  foot: ['husk', 'husk', 'listener', 'brute'],
  patrol: ['husk', 'husk', 'bellman', 'listener'],
  lurker: ['stalker'],
};

const [KEY, LEVER, BOTH]: Brief['locks'][] = [['key'], ['lever'], ['key', 'lever']];

export const DEPTHS: Depth[] = [
  { loops: [3, 2], vaults: 1, locks: KEY, watch: 3, sentries: 6, kinds: FIRST },
  { loops: [4, 2], vaults: 1, locks: BOTH, watch: 4, sentries: 7, kinds: UPPER },
  { loops: [4, 3], vaults: 2, locks: BOTH, watch: 6, sentries: 9, kinds: MIDDLE },
  { loops: [4, 3], vaults: 2, locks: BOTH, watch: 6, sentries: 11, kinds: MIDDLE },
  { loops: [4, 2, 2], vaults: 2, locks: BOTH, watch: 6, sentries: 14, kinds: MIDDLE },
  { loops: [4, 2, 2], vaults: 1, locks: BOTH, watch: 6, sentries: 15, kinds: LOWER },
  { loops: [3], vaults: 2, locks: BOTH, watch: 7, sentries: 15, kinds: LOWER },
  { loops: [2], vaults: 1, locks: LEVER, watch: 7, sentries: 14, kinds: LOWER, hasLair: true },
];
