// What players are told of one another. All of it follows from the lobbies that the host sends.
import type { LobbyState, SeatState } from '../../net/wire/messages.js';

/** A sentence that begins with the players' names, if there are any. */
export interface News {
  names: string[];
  words: string;
}

export const saying = (words: string): News => ({ names: [], words });

export const playersIn = ({ seats }: LobbyState) => seats.filter((seat) => seat !== null);
const othersIn = (lobby: LobbyState) =>
  playersIn(lobby).filter((player) => player !== lobby.seats[lobby.you]);
const about = (players: SeatState[], one: string, several = one): News => ({
  names: players.map(({ name }) => name),
  words: players.length === 1 ? one : several,
});

function changeOf(was: SeatState, is: SeatState, isInMatch: boolean): string | undefined {
  if (was.isConnected && !is.isConnected)
    return isInMatch ? 'dropped out. A bot stands in.' : 'dropped out. Their seat is held.';
  if (!is.isConnected) return undefined;
  if (!was.hasStandIn && is.hasStandIn && was.isConnected) return 'is away. A bot stands in.';
  // In a match, they are back only once they have their hero.
  const isBack = was.hasStandIn ? isInMatch : !was.isConnected;
  return isBack && !is.hasStandIn ? 'is back.' : undefined;
}

function newsOfPlayers(before: LobbyState, now: LobbyState): News[] {
  const isInMatch = now.match !== '';
  const news = othersIn(now).flatMap((is) => {
    const was = playersIn(before).find(({ id }) => id === is.id);
    const words = was ? changeOf(was, is, isInMatch) : 'joined.';
    return words ? [about([is], words)] : [];
  });
  const gone = othersIn(before).filter((was) => !playersIn(now).some(({ id }) => id === was.id));
  const farewell = isInMatch ? 'left. A bot takes their place.' : 'left.';
  return [...news, ...gone.map((player) => about([player], farewell))];
}

/** What has changed from one lobby of a room to the next. */
export function newsBetween(before: LobbyState, now: LobbyState): News[] {
  const news = newsOfPlayers(before, now);
  const [was, is] = [before.seats[before.you], now.seats[now.you]];
  if (was?.hasStandIn && !is?.hasStandIn && now.match)
    news.push(saying('A bot stood in for you. You have your hero back.'));
  if (!was?.isOwner && is?.isOwner) news.push(saying('The room is yours now.'));
  if (was?.isOwner && !is?.isOwner) {
    const owners = playersIn(now).filter(({ isOwner }) => isOwner);
    news.push(about(owners, 'is back, and owns the room again.'));
  }
  if (before.isLocked !== now.isLocked)
    news.push(saying(now.isLocked ? 'The room is locked.' : 'The room is open again.'));
  const hasNewSetup = before.squadSize !== now.squadSize || before.difficulty !== now.difficulty;
  if (hasNewSetup && playersIn(before).some(({ isReady }) => isReady))
    news.push(saying('The settings changed, so press Ready again.'));
  return news;
}

/** Whom the next match waits for, if all who are here are ready. */
export function awaitedIn(lobby: LobbyState): SeatState[] {
  const players = playersIn(lobby);
  const areReady = players.every(({ isReady, isConnected }) => isReady || !isConnected);
  return areReady && !lobby.match ? players.filter(({ isConnected }) => !isConnected) : [];
}

/** What the lobby is waiting for. */
export function statusOf(lobby: LobbyState): News {
  if (lobby.match) return saying('The match goes on. A bot looks after your hero.');
  const awaited = awaitedIn(lobby);
  if (awaited.length > 0) return about(awaited, 'may be back within a minute.');
  const unready = othersIn(lobby).filter(({ isReady, isConnected }) => isConnected && !isReady);
  if (lobby.seats[lobby.you]?.isReady && unready.length > 0)
    return about(unready, 'is not ready yet.', 'are not ready yet.');
  return saying('It begins when all are ready. Bots fill in.');
}

/** For one who is still looking at the result. */
export function rematchersIn(lobby: LobbyState): News {
  const ready = othersIn(lobby).filter(({ isReady, isConnected }) => isReady && isConnected);
  if (ready.length === 0) return saying('');
  return about(ready, 'is waiting for a rematch.', 'are waiting for a rematch.');
}
