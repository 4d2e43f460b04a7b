// Several hosts on one Redis, and what they do when it or one of them fails.
import { expect } from '@playwright/test';
import { Redis } from 'ioredis';
import { setTimeout as wait } from 'node:timers/promises';
import { askForSeat, beginMatch, namesIn, test, ticksOn } from '../support/hosts.js';
import { SOAK } from '../support/tags.js';
import { RemotePlayer } from '../../tests/support/players/remote-player.js';
import { healthOf, launchHost } from '../../tests/support/loopback.js';

/** One host for each list of flags. */
const launchHosts = async ({ keep, redis }, ...flagLists) =>
  (await Promise.all(flagLists.map((flags) => launchHost('--redis', redis.address, ...flags)))).map(
    keep,
  );
const fieldOf = async (hosts, field) =>
  (await Promise.all(hosts.map(healthOf))).map((health) => health[field]);
const outcomeOf = async (...request) => (await askForSeat(...request)).outcome;
const expectStatus = (hosts, status) =>
  expect.poll(() => fieldOf(hosts, 'status')).toEqual(hosts.map(() => status));

/** Two hosts, and a match with a player through each. The first host has the room. */
async function sharedMatch(fixtures) {
  const hosts = await launchHosts(fixtures, [], []);
  const players = hosts.map(({ address }, index) =>
    fixtures.keep(new RemotePlayer(address, 'SHARED', { name: `Through ${index}` })),
  );
  await beginMatch(...players);
  const rooms = await fieldOf(hosts, 'rooms');
  expect(rooms.toSorted((a, b) => a - b)).toEqual([0, 1]);
  return { hosts: rooms[0] ? hosts : hosts.toReversed(), players };
}

test('two hosts share one room, through a restart of Redis, and tell of a shutdown without it', async ({
  keep,
  redis,
}) => {
  const { hosts, players } = await sharedMatch({ keep, redis });
  expect(namesIn(players[0]).sort()).toEqual(['Through 0', 'Through 1']);
  const { roomId } = await askForSeat(hosts[0], 'SHARED');
  await redis.stop();
  await redis.start();
  await expect.poll(() => askForSeat(hosts[1], 'SHARED')).toEqual({ outcome: 'seat', roomId });
  expect(await fieldOf(hosts, 'rooms')).toEqual([1, 0]);

  await redis.stop();
  await expectStatus(hosts, 'degraded');
  expect((await fetch(`${hosts[0].address}health`)).status).toBe(503);
  expect(await askForSeat(hosts[0], 'SHARED')).toEqual({ outcome: 'seat', roomId });
  await ticksOn(players[1], 30);
  expect(await Promise.all(hosts.map((host) => host.stop()))).toEqual([0, 0]);
  await expect.poll(() => players.map(({ ending }) => ending)).toEqual(['shutDown', 'shutDown']);
  expect(players.map(({ drops }) => drops)).toEqual([0, 0]);
});

test('rooms go where there is space, until every host is busy', async ({ keep, redis }) => {
  const flags = (most) => ['--max-rooms', most, '--rooms-per-address', '9'];
  const hosts = await launchHosts({ keep, redis }, flags('1'), flags('4'));
  // All at once, and each code through both hosts.
  const pairs = Array.from({ length: 7 }, (_, index) =>
    hosts.map(({ address }) => keep(new RemotePlayer(address, `ROOM${index}`))),
  );
  const outcomes = () => pairs.map((pair) => pair.map((one) => one.ending ?? namesIn(one)?.length));
  await expect
    .poll(() => outcomes().map(String).sort())
    .toEqual([...Array(5).fill('2,2'), ...Array(2).fill('busy,busy')]);
  expect(await fieldOf(hosts, 'rooms')).toEqual([1, 4]);
});

test('the rooms of one address are counted over all hosts', SOAK, async ({ keep, redis }) => {
  const flags = ['--rooms-per-address', '2'];
  const hosts = await launchHosts({ keep, redis }, flags, flags);
  for (const code of ['FIRST', 'SECOND']) {
    const player = keep(new RemotePlayer(hosts[0].address, code));
    await expect.poll(() => player.lobby).toBeTruthy();
  }
  expect(await fieldOf(hosts, 'rooms')).toEqual([1, 1]);
  for (const host of hosts) expect(await outcomeOf(host, 'THIRD')).toBe('tooManyRooms');
});

const setMemory = async ({ address }, bytes) => {
  const client = new Redis(address);
  await client.config('SET', 'maxmemory', bytes);
  client.disconnect();
};
const OUTAGES = {
  'is down for 20 s': [20, (redis) => redis.stop(), (redis) => redis.start()],
  hangs: [8, (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')],
  'is full': [1, (redis) => setMemory(redis, 1), (redis) => setMemory(redis, 0)],
};

for (const [fault, [seconds, begin, end]] of Object.entries(OUTAGES)) {
  test(
    `a match goes on while Redis ${fault}, and joins work after`,
    SOAK,
    async ({ keep, redis }) => {
      const { hosts, players } = await sharedMatch({ keep, redis });
      const { roomId } = await askForSeat(hosts[0], 'SHARED');
      await begin(redis);
      const over = wait(seconds * 1000);
      const during = [outcomeOf(hosts[0], 'NEWROOM'), outcomeOf(hosts[1], 'OTHER')];
      expect(await Promise.all(during)).toEqual(['unavailable', 'unavailable']);
      await expectStatus(hosts, 'degraded');
      expect(await outcomeOf(hosts[1], 'SHARED')).toBe('unavailable');
      await over;
      await ticksOn(players[0], 30);
      await end(redis);
      await expectStatus(hosts, 'ok');
      expect(await askForSeat(hosts[1], 'SHARED')).toEqual({ outcome: 'seat', roomId });
      for (const host of hosts) expect(await outcomeOf(host, 'NEWROOM')).toBe('seat');
      expect(players.map(({ drops, ending }) => drops || ending)).toEqual([undefined, undefined]);
      for (const line of hosts[0].output.stderr.trim().split('\n')) JSON.parse(line);
    },
  );
}

test(
  'a new host learns of old rooms, and the codes of a dead one come free',
  SOAK,
  async ({ keep, redis }) => {
    const { hosts, players } = await sharedMatch({ keep, redis });
    const { roomId } = await askForSeat(hosts[0], 'SHARED');
    await redis.stop();
    await redis.start();
    const [late] = await launchHosts({ keep, redis }, []);
    expect(await askForSeat(late, 'SHARED')).toEqual({ outcome: 'seat', roomId });
    for (const player of players) player.leave();
    await hosts[0].stop('SIGKILL');
    for (const code of ['FIRST', 'SECOND', 'THIRD'])
      expect(await outcomeOf(late, code)).toBe('seat');
    await expect.poll(() => outcomeOf(late, 'SHARED')).toBe('seat');
  },
);
