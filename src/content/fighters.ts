// Enemies and soldiers together: all who wind up, strike and rest by themselves.
import type { ActorKind, ActorView } from '../protocol/player-view.js';
import { SOLDIER_KINDS, SOLDIERS } from './allies.js';
import type { Attack } from './combat.js';
import { ENEMIES, ENEMY_KINDS, isEnemyKind } from './enemies.js';

export const FIGHTERS = { ...ENEMIES, ...SOLDIERS };

export type FighterKind = keyof typeof FIGHTERS;

export const ACTOR_KINDS = ['hero', 'ward', ...SOLDIER_KINDS, ...ENEMY_KINDS] as const;

/** The attack that an actor is making, or will make next. Heroes and wards have none. */
export function attackOf({ kind, move }: Pick<ActorView, 'kind' | 'move'>): Attack | undefined {
  if (kind === 'hero' || kind === 'ward') return undefined;
  return FIGHTERS[kind].attacks[move];
}

export const isBoss = (kind: ActorKind) => isEnemyKind(kind) && ENEMIES[kind].isBoss === true;
