// The process that has a benchmark's clients, on real WebSockets.
import { setTimeout as wait } from 'node:timers/promises';
import { delayingProxy, healthOf } from '../../tests/support/loopback.js';
import { answer } from './processes.js';

const [bundle, address] = process.argv.slice(2);
const { RemotePlayer, TourPlayer, viewsAsJson } = await import(bundle);
/** Milliseconds between joins, which keeps under the host's limit for one address. */
const JOIN_GAP_MS = 40;
let roomCount = 0;
let rooms = [];

async function until(holds) {
  const deadline = performance.now() + 60_000;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Timed out: ${holds}`);
    await wait(10);
  }
}

async function openRoom(makers, squadSize) {
  const code = `BENCH${roomCount++}`;
  const players = [];
  for (const make of makers) {
    players.push(make(code));
    await Promise.all([wait(JOIN_GAP_MS), until(() => players.at(-1).lobby)]);
  }
  players[0].link.send({ type: 'setup', squadSize, difficulty: 'normal' });
  // A change of settings clears Ready.
  await until(() => players[0].lobby.squadSize === squadSize);
  for (const { link } of players) link.send({ type: 'ready', isReady: true });
  await until(() => players.every(({ frames }) => frames > 0));
  rooms.push(players);
  return players;
}

const tourists = (count) =>
  Array.from({ length: count }, () => (code) => new TourPlayer(address, code));

const answers = {
  async play(duration) {
    const proxy = await delayingProxy(address, 150, 30);
    const addresses = [proxy.address, ...Array.from({ length: 5 }, () => address)];
    const [far] = await openRoom(
      addresses.map((each) => (code) => new RemotePlayer(each, code)),
      17,
    );
    let jsonBytes = 0;
    far.onFrame = () => (jsonBytes += viewsAsJson(far.session).length);
    const seconds = [];
    while (seconds.length < duration) {
      const [bytes, start] = [proxy.counts.bytesDown, performance.now()];
      await wait(1000);
      seconds.push(
        Math.round(((proxy.counts.bytesDown - bytes) * 1000) / (performance.now() - start)),
      );
    }
    await answers.empty();
    proxy.close();
    return { seconds, jsonBytes, corrections: far.corrections, roundTripMs: far.link.roundTripMs };
  },

  async fill(count, squadSize) {
    while (rooms.length < count) await openRoom(tourists(6), squadSize);
  },

  ticks: () => rooms.reduce((sum, [{ frames }]) => sum + 3 * frames, 0),

  async empty() {
    for (const player of rooms.flat()) player.leave();
    rooms = [];
    await until(async () => (await healthOf({ address })).rooms === 0);
  },

  async churn(count) {
    for (let room = 0; room < count; room++) {
      await openRoom(tourists(2), 5);
      await answers.empty();
    }
  },
};

answer(answers);
