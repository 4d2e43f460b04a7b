// The room that this tab was last in. A code that now leads to another room shows that it is gone.
import * as v from 'valibot';
import type { LobbyState } from '../../net/wire/messages.js';
import { readStoredJson, store } from './storage.js';

const KEY = 'duskward.visit';

const visitSchema = v.object({
  code: v.string(),
  room: v.string(),
  match: v.string(),
  /** By `Date.now()`, when its lobby last came. */
  seenAt: v.number(),
});
export type Visit = v.InferOutput<typeof visitSchema>;

export const loadVisit = () => readStoredJson('sessionStorage', KEY, visitSchema);

export const storeVisit = (visit: Visit | undefined) =>
  store('sessionStorage', KEY, visit ? JSON.stringify(visit) : '');

/** What became of the room of that visit, or '' if the lobby is of that very room. */
export function fateOf(visit: Visit, lobby: LobbyState, now: number): string {
  if (visit.room === lobby.room) return '';
  const lost = visit.match ? 'your match' : 'your room';
  const cause =
    lobby.hostUpMs < now - visit.seenAt
      ? `The host stopped and started again, and ${lost} was lost.`
      : `The host no longer has ${lost}.`;
  return `${cause} This is a new room with the same code, so the same invite brings your friends back.`;
}
