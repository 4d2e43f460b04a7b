// The built command, with real sockets and no browser.
import { expect } from '@playwright/test';
import { Client } from 'colyseus.js';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { beginMatch, namesIn, test, ticksOn } from '../support/hosts.js';
import { PROTOCOL_VERSION } from '../../src/protocol/net-frame.js';
import { Channel, CloseCode, ROOM_TYPE } from '../../src/net/wire/messages.js';
import { RemotePlayer } from '../../tests/support/players/remote-player.js';
import { delayingProxy, freePort, healthOf, launchHost } from '../../tests/support/loopback.js';
import { distanceBetween } from '../../src/sim/movement/body.js';

const duskward = (...flags) =>
  spawnSync(process.execPath, ['dist/server/cli.js', ...flags], {
    encoding: 'utf8',
    timeout: 20_000,
  });
const joinRaw = (host, code, more = {}) =>
  new Client(`${host.address}online/`).joinOrCreate(ROOM_TYPE, {
    version: PROTOCOL_VERSION,
    code,
    key: randomUUID(),
    name: '',
    ...more,
  });

test('the command says what is wrong in one line, and serves nothing outside the build', async ({
  keep,
}) => {
  const host = keep(await launchHost());
  const { port } = new URL(host.address);
  expect(host.address).toBe(`http://127.0.0.1:${port}/`);
  expect(duskward('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
  expect(duskward('--help').stdout).toContain('--port');
  for (const [line, words] of [
    [`--port ${port}`, 'is in use'],
    [`--port http`, 'whole number'],
    [`--prot 1`, '--prot'],
    [`--host`, '--host'],
    [`--trust-proxy 127.0.0.1,nginx`, '"nginx"'],
    [`--rooms-per-address 0`, 'whole number'],
    [`--redis localhost`, 'redis://'],
    [`--redis redis://:secret@127.0.0.1:${await freePort()}`, 'cannot be reached'],
  ]) {
    const { status, stderr } = duskward(...line.split(' '));
    expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(words)]]);
    expect(stderr).not.toContain('secret');
  }
  const statusOf = async (path, headers) =>
    (await once(get({ host: '127.0.0.1', port, path, headers }), 'response'))[0].resume()
      .statusCode;
  for (const path of [
    '/../server/cli.js',
    '/%2e%2e/%2e%2e/package.json',
    '/..%5cserver/cli.js',
    '//',
    '/%',
    '/%00',
    '/matchmake',
  ]) {
    expect([path, await statusOf(path)]).toEqual([path, 404]);
  }
  expect(await statusOf('/?stage=1', { range: 'bytes=9-2' })).toBe(200);
});

test('a room takes six, refuses in words, closes when empty, and is told of a shutdown', async ({
  keep,
}) => {
  const host = keep(await launchHost('--max-rooms', '2'));
  const join = (code, options) => keep(new RemotePlayer(host.address, code, options));
  const six = Array.from({ length: 6 }, () => join('FULL'));
  await expect.poll(() => namesIn(six[0])?.length).toBe(6);
  const [seventh, other] = [join('FULL'), join('OTHER')];
  await expect.poll(() => [seventh.ending, namesIn(other)?.length]).toEqual(['full', 1]);
  await expect(joinRaw(host, 'THIRD')).rejects.toMatchObject({ code: CloseCode.busy });
  await expect(joinRaw(host, 'FULL', { version: 0 })).rejects.toMatchObject({
    code: CloseCode.version,
  });
  await expect(joinRaw(host, 'no')).rejects.toMatchObject({ code: CloseCode.badMessage });
  await expect(joinRaw(host, 'FULL', { name: 'x'.repeat(600) })).rejects.toMatchObject({
    code: 413,
  });
  const flood = await Promise.allSettled(Array.from({ length: 90 }, () => joinRaw(host, 'no')));
  expect(flood.map(({ reason }) => reason.message)).toContainEqual(
    expect.stringContaining('joins a second'),
  );

  other.leave();
  await expect.poll(() => healthOf(host)).toMatchObject({ status: 'ok', rooms: 1, players: 6 });
  expect(await host.stop()).toBe(0);
  await expect.poll(() => six.map(({ ending }) => ending)).toEqual(six.map(() => 'shutDown'));
  const lines = host.output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(lines).toEqual(expect.arrayContaining(['listening', 'room closed', 'shutting down']));
});

test('through a slow line a player plays, drops, and has the same seat back', async ({ keep }) => {
  const host = keep(await launchHost());
  const proxy = keep(await delayingProxy(host.address, 150, 30));
  const [near, far] = [host, proxy].map(({ address }) => keep(new RemotePlayer(address, 'SLOW')));
  await beginMatch(near, far);
  const seat = far.lobby.you;
  const start = { ...far.session.view.hero };
  await ticksOn(far, 150);
  expect(far.link.roundTripMs).toBeGreaterThan(115);
  expect(distanceBetween(far.session.view.hero, start)).toBeGreaterThan(5);
  expect(far.corrections.toSorted((a, b) => a - b)[far.corrections.length >> 1]).toBeLessThan(0.05);

  proxy.cut();
  await expect.poll(() => far.drops).toBe(1);
  await ticksOn(far, 60);
  const reloaded = keep(new RemotePlayer(host.address, 'SLOW', { key: far.key }));
  await expect
    .poll(() => [far.ending, reloaded.session?.isLive, reloaded.lobby?.you])
    .toEqual(['replaced', true, seat]);
});

test('bad messages end their own connection, and the match goes on', async ({ keep }) => {
  const host = keep(await launchHost());
  const player = keep(new RemotePlayer(host.address, 'FUZZ'));
  await beginMatch(player);
  const request = (text) => Buffer.concat([Buffer.of(17, Channel.request), Buffer.from(text)]);
  const closeCodeAfter = async (...messages) => {
    const room = await joinRaw(host, 'FUZZ', { key: 'the-same-seat-each-time' });
    room.onMessage('*', () => {});
    for (const bytes of messages) room.connection.send(bytes);
    return new Promise((resolve) => room.onLeave(resolve));
  };
  expect(
    await closeCodeAfter(request('{"type":"input","last":1,"commands":[[9,0,0,0,false,0]]}')),
  ).toBe(CloseCode.badMessage);
  expect(await closeCodeAfter(Buffer.alloc(3000))).toBe(1009);
  expect(
    await closeCodeAfter(...Array.from({ length: 300 }, () => request('{"type":"ping","at":1}'))),
  ).toBe(CloseCode.tooFast);
  const junk = fc.tuple(fc.constantFrom(13, 17, 0), fc.uint8Array({ maxLength: 40 }));
  for (const [code, bytes] of fc.sample(junk, { seed: 7, numRuns: 20 })) {
    expect(await closeCodeAfter(Buffer.of(code, ...bytes))).toBe(CloseCode.badMessage);
  }
  await ticksOn(player, 30);
  expect([player.drops, player.ending]).toEqual([0, undefined]);
});
