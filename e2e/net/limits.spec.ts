// What keeps one visitor from taking a whole host.
import { expect } from '@playwright/test';
import { setTimeout as wait } from 'node:timers/promises';
import { askForSeat, beginMatch, test } from '../support/hosts.js';
import { RemotePlayer } from '../../tests/support/players/remote-player.js';
import { healthOf, launchHost } from '../../tests/support/loopback.js';

const twenty = (make) => Array.from({ length: 20 }, (_, index) => make(index));
const count = (list, wanted) => list.filter((each) => each === wanted).length;

test('one address opens a quarter of the rooms, whatever it says of itself, and joins any', async ({
  keep,
}) => {
  const host = keep(await launchHost());
  const players = twenty((index) => keep(new RemotePlayer(host.address, `ROOM${index}`)));
  const outcomes = () => players.map(({ lobby, ending }) => (lobby ? 'seat' : ending));
  await expect
    .poll(() => ['seat', 'tooManyRooms'].map((outcome) => count(outcomes(), outcome)))
    .toEqual([5, 15]);
  expect((await askForSeat(host, 'LIAR', '192.0.2.1')).outcome).toBe('tooManyRooms');
  const [first, second] = [outcomes().indexOf('seat'), outcomes().lastIndexOf('seat')];
  expect((await askForSeat(host, `ROOM${first}`)).outcome).toBe('seat');
  players[second].leave();
  await expect.poll(async () => (await askForSeat(host, 'AFTER')).outcome).toBe('seat');
});

test('joins that never open a socket give way, from however many addresses', async ({ keep }) => {
  const host = keep(await launchHost('--trust-proxy', '127.0.0.0/8', '--max-rooms', '21'));
  const player = keep(new RemotePlayer(host.address, 'ENTERED'));
  await expect.poll(() => player.lobby).toBeTruthy();
  const asked = await Promise.all(twenty((at) => askForSeat(host, `GHOST${at}`, `192.0.2.${at}`)));
  expect(asked.map(({ outcome }) => outcome)).toEqual(twenty(() => 'seat'));
  await wait(2100);
  expect((await askForSeat(host, 'LATER')).outcome).toBe('seat');
  expect(await healthOf(host)).toMatchObject({ rooms: 2, players: 1 });
});

test('an idle room is warned and closed, unless somebody answers or plays', async ({ keep }) => {
  const host = keep(await launchHost('--idle-seconds', '4'));
  const [silent, answering, playing, absent] = ['SILENT', 'ANSWER', 'PLAYING', 'ABSENT'].map(
    (code) => keep(new RemotePlayer(host.address, code)),
  );
  const warnings = new Set();
  const watch = setInterval(() => {
    warnings.add(silent.lobby?.closesInSeconds);
    if (answering.lobby?.closesInSeconds) answering.link.send({ type: 'stay' });
  }, 50);
  keep({ stop: () => clearInterval(watch) });
  await Promise.all([beginMatch(playing), beginMatch(absent)]);
  // A page with nobody at it goes on sending commands.
  const tick = absent.session.tick.bind(absent.session);
  absent.session.tick = (command) => tick({ ...command, moveX: 0, moveZ: 0, pressed: 0 });
  await expect.poll(() => [silent.ending, absent.ending]).toEqual(['idle', 'idle']);
  expect([...warnings]).toEqual(expect.arrayContaining([2, 1]));
  expect(await healthOf(host)).toMatchObject({ rooms: 2, players: 2 });
  expect([answering.ending, playing.ending]).toEqual([undefined, undefined]);
});
