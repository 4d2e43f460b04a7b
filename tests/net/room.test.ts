import { describe, expect, test, vi } from 'vitest';
import { ClientState } from '@colyseus/core';
import { EventEmitter } from 'node:events';
import { Channel } from '../../src/net/wire/messages.js';
import { Connection, MOST_UNREAD_BYTES } from '../../src/net/host/connection.js';
import { MATCH } from '../../src/content/match.js';
import { RemotePlayer } from '../support/players/remote-player.js';
import { Roster } from '../../src/net/host/roster.js';
import { log } from '../../src/net/host/log.js';
import { startHost } from '../../src/net/host/host.js';

log.level = 'silent';

test('people are shared between the teams, and a seventh has no seat', () => {
  const roster = new Roster();
  const seats = ['a', 'b', 'c', 'd', 'e', 'f'].map((key) =>
    roster.seats.indexOf(roster.admit(key, '')),
  );
  expect(seats).toEqual([0, 3, 1, 4, 2, 5]);
  expect(new Set(roster.members.map(({ name }) => name)).size).toBe(6);
  expect(roster.admit('g', '')).toBeUndefined();
});

test('a seat is held for a minute, and keeps nobody waiting', () => {
  const roster = new Roster();
  const [stays, drops] = ['a', 'b'].map((key) =>
    Object.assign(roster.admit(key, ''), { connection: {} }),
  );
  stays.isReady = true;
  expect(roster.isReady).toBe(false);
  roster.hold(drops, 0);
  expect([roster.isReady, roster.expire(59_999), roster.admit('b', '')]).toEqual([
    true,
    false,
    drops,
  ]);
  expect([roster.expire(60_000), roster.members]).toEqual([true, [stays]]);
});

describe('a client that does not read', () => {
  function deafClient(state) {
    const ref = Object.assign(new EventEmitter(), {
      bufferedAmount: 0,
      close: vi.fn(),
      terminate: vi.fn(),
    });
    const client = { ref, state, sendBytes: (_, bytes) => (ref.bufferedAmount += bytes.length) };
    const connection = new Connection(client, () => {});
    for (let frame = 0; frame < 5000; frame++) connection.send(Channel.frame, new Uint8Array(400));
    return ref;
  }

  test('is cut off once its backlog reaches the limit', () => {
    const socket = deafClient(ClientState.JOINED);
    expect(socket.close).toHaveBeenCalledOnce();
    expect(socket.bufferedAmount).toBeLessThanOrEqual(MOST_UNREAD_BYTES + 400);
  });

  test('has nothing queued for it before it answers the handshake', () => {
    expect(deafClient(ClientState.JOINING).bufferedAmount).toBe(0);
  });
});

test('a room is played to its result, and then to a rematch', async () => {
  const { matchMaker } = await import('@colyseus/core');
  const host = await startHost({ host: '127.0.0.1', port: 0 });
  const players = [0, 1].map(() => new RemotePlayer(host.address, 'AGAIN'));
  const begin = async () => {
    await expect
      .poll(() => players.map(({ lobby }) => lobby?.match), { timeout: 20_000 })
      .toEqual(['', '']);
    for (const { link } of players) link.send({ type: 'ready', isReady: true });
    await expect
      .poll(() => players.map(({ session }) => session?.isLive && session.view.outcome), {
        timeout: 20_000,
      })
      .toEqual(['playing', 'playing']);
    return players[0].lobby.match;
  };
  const first = await begin();
  const [{ roomId }] = await matchMaker.query();
  matchMaker.getLocalRoomById(roomId).match.game.world.state.teams[0].score = MATCH.winningScore;
  await expect
    .poll(
      () => players.map(({ session }) => session.view.outcome).sort((a, b) => a.localeCompare(b)),
      { timeout: 20_000 },
    )
    .toEqual(['lost', 'won']);
  expect(await begin()).not.toBe(first);
  await host.close();
  await expect
    .poll(() => players.map(({ ending }) => ending), { timeout: 20_000 })
    .toEqual(['shutDown', 'shutDown']);
});
