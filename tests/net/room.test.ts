import { describe, expect, test, vi } from 'vitest';
import { ClientState } from '@colyseus/core';
import { EventEmitter } from 'node:events';
import { Channel } from '../../src/net/wire/messages.js';
import { Connection, MOST_UNREAD_BYTES } from '../../src/net/host/connection.js';
import { RemotePlayer } from '../support/players/remote-player.js';
import { startHostHere, winMatch } from '../support/rooms.js';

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
  const host = await startHostHere();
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
  await winMatch('AGAIN', 0);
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
