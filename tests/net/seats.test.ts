// Who has which seat, with the game's own client on a real host.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { randomUUID } from 'node:crypto';
import { Channel } from '../../src/net/wire/messages.js';
import { delayingProxy } from '../support/loopback.js';
import { RemotePlayer } from '../support/players/remote-player.js';
import { expireSeats, roomOf, startHostHere, winMatch } from '../support/rooms.js';

let host;
let code;
let rooms = 0;
const players = [];
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });
const seatsOf = ({ lobby }) => lobby.seats.filter(Boolean);
const ownSeat = ({ lobby }) => lobby.seats[lobby.you];

beforeAll(async () => {
  host = await startHostHere();
  code = 'ROOM0';
});
afterEach(() => {
  for (const player of players.splice(0)) player.leave();
  code = `ROOM${++rooms}`;
});
afterAll(() => host.close());

/** Resolves once it is in the room, or has been refused. */
async function join(options = {}, address = host.address) {
  const browser = options.browser ?? randomUUID();
  const player = Object.assign(new RemotePlayer(address, code, { ...options, browser }), {
    browser,
  });
  players.push(player);
  await eventually(() => player.lobby ?? player.ending).toBeTruthy();
  return player;
}

async function joinMany(count) {
  const joined = [];
  while (joined.length < count) joined.push(await join());
  return joined;
}

async function begin(...all) {
  for (const { link } of all) link.send({ type: 'ready', isReady: true });
  await eventually(() => all.every(({ session }) => session?.isLive)).toBe(true);
}

async function drop(player, witness) {
  player.vanish();
  await eventually(() => witness.lobby.seats[player.lobby.you].isConnected).toBe(false);
}

/** Resolves once the host has dealt with all that the player has sent. It renames the player. */
async function settle(player) {
  const name = randomUUID().slice(0, 8);
  player.link.send({ type: 'name', name });
  await eventually(() => ownSeat(player).name).toBe(name);
}

describe('a player keeps their place', () => {
  test('a new tab gets the closed one’s hero, though the room is full', async () => {
    const six = await joinMany(6);
    expect(six.map(({ lobby }) => lobby.you)).toEqual([0, 3, 1, 4, 2, 5]);
    await drop(six[3], six[0]);
    expect((await join()).ending).toBe('full');
    const back = await join({ browser: six[3].browser });
    expect([back.lobby.you, ownSeat(back).id]).toEqual([4, ownSeat(six[3]).id]);
  });

  test('after the minute, or after leaving, they still come back to their own side', async () => {
    const [first, second] = await joinMany(2);
    second.link.send({ type: 'team', team: 0 });
    await eventually(() => second.lobby.you).toBe(1);
    await begin(first, second);
    await drop(second, first);
    await expireSeats(code);
    await eventually(() => seatsOf(first).length).toBe(1);
    const back = await join({ browser: second.browser });
    back.leave();
    await eventually(() => seatsOf(first).length).toBe(1);
    const again = await join({ browser: second.browser });
    expect([back.lobby.you, again.lobby.you]).toEqual([1, 1]);
  });

  test('a second tab is asked, and is then a second player or takes the seat', async () => {
    const first = await join();
    const { browser } = first;
    expect((await join({ browser })).ending).toBe('otherTab');
    const second = await join({ browser, secondTab: 'newSeat' });
    const third = await join({ browser, secondTab: 'takeOver' });
    await eventually(() => first.ending).toBe('replaced');
    expect([second.lobby.you, third.lobby.you, second.ending]).toEqual([3, 0, undefined]);
  });

  test('a tab from a room that is gone is not asked, and one that lost its seat in this room is', async () => {
    const { browser, lobby } = await join({ lastRoom: 'gone' });
    expect((await join({ browser, lastRoom: 'gone' })).lobby.you).toBe(3);
    expect((await join({ browser, lastRoom: lobby.room })).ending).toBe('otherTab');
  });

  test('a second tab that joins a match is on the first one’s team', async () => {
    const first = await join();
    await begin(first);
    const second = await join({ browser: first.browser, secondTab: 'newSeat' });
    expect([second.lobby.you, (await join()).lobby.you]).toEqual([1, 3]);
  });

  test('a fault in what the host sent does not give up the seat', async () => {
    const [first, second] = await joinMany(2);
    await eventually(() => seatsOf(first).length).toBe(2);
    (await roomOf(code)).roster.seats[3].connection.send(Channel.lobby, 'nonsense');
    await eventually(() => first.lobby.seats[3]?.isConnected).toBe(false);
    expect(second.ending).toBe('fault');
  });

  test('a join that is answered after it was given up does not take the seat from the next', async () => {
    const proxy = await delayingProxy(host.address, 200, 0);
    const key = randomUUID();
    const givenUp = new RemotePlayer(proxy.address, code, { key });
    givenUp.leave();
    const player = await join({ key });
    // It takes two round trips too, and so ends after the one that was given up would have.
    await join({}, proxy.address);
    await settle(player);
    expect([player.ending, seatsOf(player).length]).toEqual([undefined, 2]);
    proxy.close();
  });

  test('a stand-in is announced for one who pauses or drops, until they are back', async () => {
    const [first, second] = await joinMany(2);
    await begin(first, second);
    const hasStandIn = () => first.lobby.seats[3].hasStandIn;
    for (const isPaused of [true, false]) {
      second.link.send({ type: 'pause', isPaused });
      await eventually(hasStandIn).toBe(isPaused);
    }
    second.vanish();
    await eventually(hasStandIn).toBe(true);
    await join({ key: second.key });
    await eventually(hasStandIn).toBe(false);
    expect(first.lobby.seats[3].id).toBe(ownSeat(second).id);
  });

  test('the result waits for one who was cut off, until they go on from it', async () => {
    const [first, second, third] = await joinMany(3);
    await begin(first, second, third);
    await drop(third, first);
    await expireSeats(code);
    await drop(second, first);
    await winMatch(code, 1);
    await eventually(() => first.lobby.result?.team).toBe(0);
    const { scores } = first.lobby.result;
    expect(scores[1]).toBeGreaterThanOrEqual(1000);
    const back = await join({ key: second.key });
    expect(back.lobby.result).toMatchObject({ team: 1, scores });
    expect((await join({ browser: third.browser })).lobby.result).toMatchObject({
      team: 0,
      scores,
    });
    expect((await join()).lobby.result).toBeNull();
    back.link.send({ type: 'leaveResult' });
    await eventually(() => back.lobby.result).toBeNull();
  });
});

describe('the lobby', () => {
  test.each([
    ['a player begins without them', (first) => first.link.send({ type: 'begin' })],
    ['their minute is up', () => expireSeats(code)],
    ['they are back and ready', async (_, { key }) => begin(await join({ key }))],
  ])('a match waits for a held seat until %s', async (_, endWait) => {
    const [first, second] = await joinMany(2);
    first.link.send({ type: 'ready', isReady: true });
    first.link.send({ type: 'begin' });
    await settle(first);
    await drop(second, first);
    await settle(first);
    expect([first.lobby.match, ownSeat(first).isReady]).toEqual(['', true]);
    await endWait(first, second);
    await eventually(() => first.lobby.match).not.toBe('');
  });

  test('a change of settings clears Ready, and the same settings do not', async () => {
    const [first, second] = await joinMany(2);
    first.link.send({ type: 'ready', isReady: true });
    await settle(first);
    second.link.send({ type: 'setup', squadSize: 5, difficulty: 'normal' });
    await settle(second);
    expect(second.lobby.seats[0].isReady).toBe(true);
    second.link.send({ type: 'setup', squadSize: 5, difficulty: 'hard' });
    await settle(second);
    expect(second.lobby.seats[0].isReady).toBe(false);
  });

  test.each([
    ['is not lost', 'normal', true],
    ['is no consent to settings that changed meanwhile', 'hard', false],
  ])('Ready during a reconnection %s', async (_, difficulty, isReady) => {
    const proxy = await delayingProxy(host.address, 60, 0);
    const [near, far] = [await join(), await join({}, proxy.address)];
    proxy.cut();
    near.link.send({ type: 'setup', squadSize: 5, difficulty });
    // Before the client can know that its socket is dead, and after.
    far.link.send({ type: 'ready', isReady: true });
    await eventually(() => far.drops).toBe(1);
    far.link.send({ type: 'name', name: 'Back' });
    await eventually(() => near.lobby.seats[3]).toMatchObject({ name: 'Back' });
    expect(near.lobby.seats[3].isReady).toBe(isReady);
    proxy.close();
  });

  test('only the connection that opened a room is told that it is new', async () => {
    const [first, second] = await joinMany(2);
    await drop(first, second);
    const back = await join({ key: first.key });
    expect([first, second, back].map(({ lobby }) => lobby.isFounder)).toEqual([true, false, false]);
  });

  test('two players cannot have one name, on joining or later', async () => {
    const [first, second] = [await join({ name: 'Pip' }), await join({ name: ' pip' })];
    expect(ownSeat(second).name).toBe('pip 2');
    first.link.send({ type: 'name', name: 'PIP 2' });
    await eventually(() => ownSeat(first).name).toBe('PIP 2 2');
    first.link.send({ type: 'name', name: '\u200b ' });
    await eventually(() => ownSeat(first).name).toBe('Alder');
  });

  test('only the owner locks the room, which still lets its own players back', async () => {
    const [owner, guest] = await joinMany(2);
    guest.link.send({ type: 'lock', isLocked: true });
    await settle(guest);
    expect(guest.lobby.isLocked).toBe(false);
    owner.link.send({ type: 'lock', isLocked: true });
    await drop(guest, owner);
    await eventually(() => owner.lobby.isLocked).toBe(true);
    expect((await join()).ending).toBe('locked');
    const back = await join({ browser: guest.browser });
    owner.leave();
    await eventually(() => ownSeat(back).isOwner).toBe(true);
  });

  test('only the owner removes a player, who stays out from any tab, and whose hero goes to a bot', async () => {
    const [owner, guest] = await joinMany(2);
    await begin(owner, guest);
    guest.link.send({ type: 'remove', id: ownSeat(owner).id });
    await settle(guest);
    expect(seatsOf(guest)).toHaveLength(2);
    owner.link.send({ type: 'remove', id: ownSeat(guest).id });
    await eventually(() => [guest.ending, seatsOf(owner).length]).toEqual(['removed', 1]);
    const { key, browser } = guest;
    for (const options of [{ key }, { browser }, { browser, secondTab: 'newSeat' }])
      expect((await join(options)).ending).toBe('removed');
    const { game } = (await roomOf(code)).match;
    expect([game.feeds[3], game.standIns.isGuarding(3)]).toEqual([undefined, false]);
  });

  test('one who leaves just before being removed stays out, and whoever has their seat stays in', async () => {
    const six = await joinMany(6);
    const [owner, pest] = six;
    const { id } = ownSeat(pest);
    pest.leave();
    await eventually(() => seatsOf(owner).length).toBe(5);
    const next = await join();
    owner.link.send({ type: 'remove', id });
    await settle(owner);
    expect((await join({ browser: pest.browser })).ending).toBe('removed');
    expect(owner.lobby.seats[pest.lobby.you].id).toBe(ownSeat(next).id);
  });

  test('a lobby holds nobody’s secrets, and is not sent again for anything on the field', async () => {
    const [first, second] = await joinMany(2);
    await begin(first, second);
    const { lobby } = first;
    for (const secret of [second.key, second.browser])
      expect(JSON.stringify(lobby)).not.toContain(secret);
    (await roomOf(code)).match.game.world.state.heroes[3].body.health = 0;
    await eventually(() => first.frames).toBeGreaterThan(first.frames + 5);
    expect(first.lobby).toBe(lobby);
  });
});
