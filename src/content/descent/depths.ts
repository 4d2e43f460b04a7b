// What each floor of a descent asks of the generator. Deeper ones are larger and better guarded.
import type { EnemyKind } from '../enemies.js';
import type { Brief } from './graph.js';
import type { Post } from './patterns/pattern.js';

export interface Depth extends Brief {
  /**
   * Who is added to the posts of each room that holds a goal, and how many guards the other rooms
   * have between them. A floor has fewer where their posts would leave no way past.
   */
  extras: Post[];
  sentries: number;
  /** Who may fill each sort of post. A kind that is listed twice is twice as likely. */
  kinds: Record<Post | 'patrol', EnemyKind[]>;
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
  heavy: ['brute'],
};
const MIDDLE: Depth['kinds'] = {
  ...UPPER,
  foot: ['husk', 'husk', 'husk', 'listener'],
  lurker: ['stalker', 'listener'],
};
const LOWER: Depth['kinds'] = {
  ...MIDDLE,
  foot: ['husk', 'stalker', 'listener', 'brute'],
  patrol: ['husk', 'stalker', 'bellman', 'bellman', 'listener'],
  lurker: ['stalker'],
};

const [KEY, LEVER, BOTH]: Brief['locks'][] = [['key'], ['lever'], ['key', 'lever']];

/** A floor takes the first few of these as its extras. */
const RANKS: Post[] = ['bow', 'heavy', 'bow', 'foot', 'lurker', 'heavy', 'bow'];
const extras = (count: number) => RANKS.slice(0, count);

export const DEPTHS: Depth[] = [
  { loops: [3, 2], vaults: 1, locks: KEY, extras: extras(1), sentries: 6, kinds: FIRST },
  { loops: [4, 2], vaults: 1, locks: BOTH, extras: extras(2), sentries: 9, kinds: UPPER },
  { loops: [4, 3], vaults: 2, locks: BOTH, extras: extras(4), sentries: 11, kinds: MIDDLE },
  {
    loops: [4, 3],
    vaults: 2,
    locks: BOTH,
    extras: extras(4),
    sentries: 13,
    kinds: MIDDLE,
    hasSmithy: true,
  },
  { loops: [4, 2, 2], vaults: 2, locks: BOTH, extras: extras(4), sentries: 15, kinds: MIDDLE },
  {
    loops: [4, 2, 2],
    vaults: 1,
    locks: BOTH,
    extras: extras(5),
    sentries: 15,
    kinds: LOWER,
    hasSmithy: true,
  },
  { loops: [3], vaults: 2, locks: BOTH, extras: extras(6), sentries: 16, kinds: LOWER },
  {
    loops: [2],
    vaults: 1,
    locks: LEVER,
    extras: extras(7),
    sentries: 16,
    kinds: LOWER,
    hasLair: true,
  },
];
