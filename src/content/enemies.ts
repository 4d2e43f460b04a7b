// The table of enemies' rules. Their looks are listed in view/actors/looks-table.ts.
//
// The picture, the saves and the lab need an enemy's numbers too, so this one file may import sim/.
// A definition holds no state, so it tells nothing about a game in progress.
import type { EnemyRules } from '../sim/enemies/enemy-rules.js';
import { archer } from '../sim/enemies/kinds/archer.js';
import { bellman } from '../sim/enemies/kinds/bellman.js';
import { brute } from '../sim/enemies/kinds/brute.js';
import { husk } from '../sim/enemies/kinds/husk.js';
import { listener } from '../sim/enemies/kinds/listener.js';
import { stalker } from '../sim/enemies/kinds/stalker.js';
import { warden } from '../sim/enemies/kinds/warden.js';

/** Saves and levels store these names. */
export const ENEMIES = {
  husk,
  archer,
  stalker,
  brute,
  warden,
  listener,
  bellman,
};

export type EnemyKind = keyof typeof ENEMIES;

export const isEnemyKind = (name: string): name is EnemyKind => Object.hasOwn(ENEMIES, name);

/** The rules of an actor's kind, if it is an enemy. */
export const enemyRulesOf = (kind: string): EnemyRules | undefined =>
  isEnemyKind(kind) ? ENEMIES[kind] : undefined;

export const ENEMY_KINDS = Object.keys(ENEMIES).filter(isEnemyKind);

/** What the lab and imported maps place when no kind is named. */
export const DEFAULT_ENEMY: EnemyKind = 'husk';
