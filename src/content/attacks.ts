import type { FighterKind } from '../world/level.js';
import type { ActorView } from '../protocol/player-view.js';
import { FIGHTERS } from './allies.js';
import type { FighterRow } from './enemies.js';
import { WARDEN_MOVES } from './warden.js';

/** The row that rules the attack in hand. Only the Warden has more than one. */
export function attackOf({ kind, move }: { kind: FighterKind; move: number }): FighterRow {
  return kind === 'warden' ? WARDEN_MOVES[move] : FIGHTERS[kind];
}

export const isFighter = (actor: ActorView): actor is ActorView & { kind: FighterKind } =>
  actor.kind !== 'hero' && actor.kind !== 'ward';
