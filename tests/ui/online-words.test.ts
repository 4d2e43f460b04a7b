import { describe, expect, test } from 'vitest';
import { fateOf } from '../../src/app/online/last-visit.js';
import { troubleOf, TROUBLES } from '../../src/app/online/troubles.js';
import { uniqueName } from '../../src/net/wire/names.js';
import { readRoomCode } from '../../src/ui/online/code-field.js';
import { isLoopback } from '../../src/ui/online/invite.js';
import { liftClear } from '../../src/ui/online/name-tags.js';
import { newsBetween, rematchersIn, statusOf } from '../../src/ui/online/room-news.js';

const player = (name, more) => ({
  id: name,
  name,
  isConnected: true,
  isReady: false,
  hasStandIn: false,
  ...more,
});
const lobbyWith = (other, more, own) => ({
  seats: [player('Me', own), other],
  you: 0,
  match: '',
  ...more,
});
const said = ({ names, words }) => [...names, words].join(' ');
const ann = (more) => player('Ann', more);
const AWAY = { isConnected: false, hasStandIn: true };

describe('the room’s news', () => {
  test.each([
    [null, ann(), '', ['Ann joined.']],
    [ann(), null, '', ['Ann left.']],
    [ann(), null, 'match', ['Ann left. A bot takes their place.']],
    [ann(), ann({ isConnected: false }), '', ['Ann dropped out. Their seat is held.']],
    [ann({ isConnected: false }), ann(), '', ['Ann is back.']],
    [ann(), ann(AWAY), 'match', ['Ann dropped out. A bot stands in.']],
    [ann(), ann({ hasStandIn: true }), 'match', ['Ann is away. A bot stands in.']],
    [ann(AWAY), ann({ hasStandIn: true }), 'match', []],
    [ann({ hasStandIn: true }), ann(), 'match', ['Ann is back.']],
    [ann({ hasStandIn: true }), ann(), '', []],
    [ann(), ann({ name: 'Anna' }), '', []],
  ])('case %#', (before, now, match, news) => {
    const lobbies = [before, now].map((other) => lobbyWith(other, { match }));
    expect(newsBetween(...lobbies).map(said)).toEqual(news);
  });

  test('tells an owner that the room’s maker has it again', () => {
    const [before, now] = [
      lobbyWith(null, {}, { isOwner: true }),
      lobbyWith(ann({ isOwner: true })),
    ];
    expect(newsBetween(before, now).map(said)).toContain('Ann is back, and owns the room again.');
  });

  test('says whom the lobby and a rematch wait for', () => {
    const waiting = (other) => said(statusOf(lobbyWith(other, {}, { isReady: true })));
    expect(waiting(ann())).toBe('Ann is not ready yet.');
    expect(waiting(ann({ isConnected: false }))).toMatch(/^Ann may be back/);
    expect(said(rematchersIn(lobbyWith(ann({ isReady: true }))))).toBe(
      'Ann is waiting for a rematch.',
    );
  });
});

test.each(['BILL', 'Ｂｉｌｌ', 'Bi\u200bll', 'B i l l', 'BiII', 'Bi11', 'Вill'])(
  '%j cannot pass for Bill',
  (name) => expect(uniqueName(name, ['Bill'])).toBe(`${name} 2`),
);

test('a numbered name is still short enough, and nobody takes a bot’s', () => {
  const long = 'x'.repeat(20);
  expect(uniqueName(long, [long])).toBe(`${'x'.repeat(18)} 2`);
  expect([uniqueName('Wick (bot)', []), uniqueName('Bell', ['Bill'])]).toEqual([
    'Wick (bot) 2',
    'Bell',
  ]);
});

test('a name tag is lifted over those that it would cover, and no others', () => {
  const placed = [];
  for (const [x, y] of [
    [0, 100],
    [10, 95],
    [-10, 104],
    [70, 100],
    [0, 120],
  ]) {
    const box = { x, y, width: 60, height: 16 };
    liftClear(box, placed);
    placed.push(box);
  }
  expect(placed.map(({ y }) => y)).toEqual([100, 84, 68, 100, 120]);
});

test('a code may be typed loosely, or pasted as a whole invite', () => {
  const typed = [' ab-c 23', 'https://example.com/game/?room=abc23&test', 'abc', '', '<b>abcd'];
  expect(typed.map(readRoomCode)).toEqual(['ABC23', 'ABC23', undefined, undefined, undefined]);
});

test('an invite is known to be for this computer alone', () => {
  const isLocal = (host) => isLoopback(new URL(`http://${host}:2567/`));
  const local = ['localhost', 'game.localhost', '127.0.0.1', '127.8.0.2', '[::1]', '0.0.0.0'];
  const others = ['192.168.1.7', 'example.com', 'localhost.example.com', '127.example.com'];
  expect([...local, ...others].filter(isLocal)).toEqual(local);
});

test('a room that is gone is put down to a restart only if the host began after it was last seen', () => {
  const visit = { room: 'old', match: 'match', seenAt: 1000 };
  expect(fateOf(visit, { room: 'old', hostUpMs: 1 }, 9000)).toBe('');
  expect(fateOf(visit, { room: 'new', hostUpMs: 5000 }, 9000)).toMatch(
    /started again, and your match/,
  );
  expect(fateOf(visit, { room: 'new', hostUpMs: 50_000 }, 9000)).toMatch(/^The host no longer has/);
});

test('silence is put down to this device, to a host that has stopped, or to there being none', () => {
  expect(troubleOf('lost', true, false)).toBe(TROUBLES.offline);
  expect(troubleOf('noHost', true, true)).toBe(TROUBLES.down);
  expect(troubleOf('noHost', false, true)).toBe(TROUBLES.noHost);
  expect(troubleOf('shutDown', true, false)).toBe(TROUBLES.shutDown);
});
