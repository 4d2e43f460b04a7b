import type { DisconnectReason } from '../../net/client/room-link.js';

const NO_HOST =
  'Online play needs a Duskward host, and none answers at this address. The campaign and the skirmish against bots work without one.';

/** What the title screen says when a room is left without the player's asking. */
export const ENDINGS: Record<DisconnectReason, string> = {
  noHost: NO_HOST,
  lost: 'The host could not be reached for a minute, so your seat is gone. Open the invite link to try again.',
  version:
    'This page and the host are different versions of Duskward. Load the page again to update it.',
  full: 'That room is full: it has six people. Try again when one has left.',
  busy: 'The host is too busy to take you now. Try again in a little while.',
  tooManyRooms: 'Too many rooms are open from your network. Join one of them, or leave one first.',
  unavailable: 'The host is running, but cannot reach its rooms just now. Try again in a moment.',
  idle: 'The room was closed, since nobody had done anything in it for a long time.',
  replaced: 'Your seat was opened in another tab, and is played from there.',
  shutDown: 'The host has shut down, so the room is closed.',
  badMessage:
    'The host did not understand this page, and ended the connection. Load the page again.',
  tooFast: 'The host ended the connection, since too much was sent too quickly.',
  fault: 'Something went wrong between this page and the host, so the room was left.',
};

export const RECONNECTING = 'The connection dropped. Reconnecting… Your seat is held for a minute.';
export const WAITING = 'Waiting for the others…';
export const MISSED_END = 'The match ended while you were away.';
