import type { DisconnectReason } from '../../net/client/room-link.js';

/** The buttons of the trouble screen, by their actions. */
export type WayOn = 'rejoin' | 'retry' | 'reload' | 'takeOver' | 'newSeat' | 'newRoom';

/** Why the player is not in the room, and what they can do. */
export interface Trouble {
  heading: string;
  cause: string;
  step: string;
  ways: WayOn[];
  /** Whether another room's code would help. */
  takesCode?: boolean;
}

const TWO_TABS: Omit<Trouble, 'cause'> = {
  heading: 'Two tabs',
  step: 'Bring your hero to this tab, or join beside it as a second player.',
  ways: ['takeOver', 'newSeat'],
};

export const TROUBLES: Record<DisconnectReason | 'offline' | 'down', Trouble> = {
  noHost: {
    heading: 'No host',
    cause: 'Online play needs a Duskward host, and none answers at this address.',
    step: 'Ask a friend who runs one for an invite, or whether theirs is still running.',
    ways: ['retry'],
  },
  offline: {
    heading: 'No connection',
    cause: 'This device is offline, so the host cannot be reached.',
    step: 'Connect to the network, then come back.',
    ways: ['rejoin'],
  },
  down: {
    heading: 'No answer',
    cause: 'The host does not answer. It has stopped, or the network to it is down.',
    step: 'Ask whoever runs it to start it, then rejoin.',
    ways: ['rejoin'],
  },
  lost: {
    heading: 'No answer',
    cause: 'The host has not answered for a minute. It has stopped, or the network to it is down.',
    step: 'Check your connection, or ask whoever runs the host. Then rejoin.',
    ways: ['rejoin'],
  },
  shutDown: {
    heading: 'The host is gone',
    cause: 'The host has shut down, so the room is closed.',
    step: 'Once it has been started again, rejoin. The same invite will work.',
    ways: ['rejoin'],
  },
  unavailable: {
    heading: 'The host is in trouble',
    cause: 'The host is running, but cannot reach its rooms just now.',
    step: 'That often passes by itself. Wait a moment, then come back.',
    ways: ['rejoin'],
  },
  fault: {
    heading: 'Something went wrong',
    cause: 'A fault in the host, or in what it sent, ended the connection.',
    step: 'Rejoin. If it happens again, tell whoever runs the host.',
    ways: ['rejoin'],
  },
  busy: {
    heading: 'The host is busy',
    cause: 'The host is too busy to take you now.',
    step: 'Wait a little, or join a room that is open already.',
    ways: ['retry'],
    takesCode: true,
  },
  tooManyRooms: {
    heading: 'Too many rooms',
    cause: 'Too many rooms are open from your network.',
    step: 'Join one of them by its code, or wait until one has closed.',
    ways: ['retry'],
    takesCode: true,
  },
  idle: {
    heading: 'The room has closed',
    cause: 'The room was closed, since nobody had done anything in it for a long time.',
    step: 'Rejoin to open it again. The same invite will work.',
    ways: ['rejoin'],
  },
  full: {
    heading: 'No seat',
    cause: 'That room is full: it has six people.',
    step: 'Come back when one has left, or play in another room.',
    ways: ['retry', 'newRoom'],
    takesCode: true,
  },
  locked: {
    heading: 'No seat',
    cause: 'That room is locked.',
    step: 'Ask whoever made it to unlock it, or play in another room.',
    ways: ['retry', 'newRoom'],
    takesCode: true,
  },
  removed: {
    heading: 'No seat',
    cause: 'You were removed from that room by its owner.',
    step: 'You can play in another room.',
    ways: ['newRoom'],
    takesCode: true,
  },
  otherTab: {
    ...TWO_TABS,
    cause: 'Another tab of this browser is in the room, or was a moment ago.',
  },
  replaced: {
    ...TWO_TABS,
    cause: 'Your seat was opened in another tab, and is played from there.',
  },
  version: {
    heading: 'Another version',
    cause: 'This page and the host are different versions of Duskward.',
    step: 'Load the page again to update it. If that does not help, the host needs updating.',
    ways: ['reload'],
  },
  badMessage: {
    heading: 'Something went wrong',
    cause: 'The host did not understand this page, and ended the connection.',
    step: 'Load the page again. Your seat is held for a minute.',
    ways: ['reload', 'rejoin'],
  },
  tooFast: {
    heading: 'Something went wrong',
    cause: 'The host ended the connection, since too much was sent too quickly.',
    step: 'Rejoin to go on. Your seat is held for a minute.',
    ways: ['rejoin'],
  },
};

/** Silence has three causes, which the page can tell apart better than the link can. */
export function troubleOf(
  reason: DisconnectReason,
  wasInRoom: boolean,
  isOnline: boolean,
): Trouble {
  if (reason !== 'noHost' && reason !== 'lost') return TROUBLES[reason];
  if (!isOnline) return TROUBLES.offline;
  return TROUBLES[reason === 'noHost' && wasInRoom ? 'down' : reason];
}

export const reconnecting = (isOnline: boolean) =>
  `${isOnline ? 'The host does not answer.' : 'This device is offline.'} Reconnecting for up to a minute…`;
