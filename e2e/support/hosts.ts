// For tests that start hosts and players, with no browser.
import { expect, test as base } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import which from 'which';
import { PROTOCOL_VERSION } from '../../src/protocol/net-frame.js';
import { CloseCode, ROOM_TYPE } from '../../src/net/wire/messages.js';
import { launchRedis } from '../../tests/support/loopback.js';

/** Without the program the test is skipped, unless that variable is set. */
export function need(program, variable) {
  const isSkipped = !which.sync(program, { nothrow: true }) && !process.env[variable];
  if (isSkipped) console.log(`A test was skipped: ${program} is not on PATH.`);
  test.skip(isSkipped, `${program} is not on PATH`);
}

export const test = base.extend({
  /** Ends all that a test has started. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  keep: async ({}, use) => {
    const kept = [];
    await use((thing) => kept[kept.push(thing) - 1]);
    for (const thing of kept.reverse())
      await (thing.leave ?? thing.stop ?? thing.close).call(thing);
  },
  redis: async ({ keep }, use) => {
    need('redis-server', 'REQUIRE_REDIS');
    await use(keep(await launchRedis()));
  },
});

export const JOIN_PATH = `online/matchmake/joinOrCreate/${ROOM_TYPE}`;
export const joinBody = (code) =>
  JSON.stringify({ version: PROTOCOL_VERSION, code, key: randomUUID(), name: '' });
/** 'seat', or the name of the refusal. */
export const outcomeOf = ({ sessionId, code }) =>
  sessionId ? 'seat' : Object.keys(CloseCode).find((name) => CloseCode[name] === code);

/** The first half of a join, with no socket after it. `visitor` is what a proxy would say. */
export async function askForSeat({ address }, code, visitor) {
  const headers = visitor ? { 'X-Forwarded-For': visitor } : {};
  const response = await fetch(address + JOIN_PATH, {
    method: 'POST',
    headers,
    body: joinBody(code),
  });
  const answer = await response.json();
  return { outcome: outcomeOf(answer), roomId: answer.room?.roomId };
}

export const namesIn = ({ lobby }) => lobby?.seats.filter(Boolean).map(({ name }) => name);

export async function beginMatch(...players) {
  await expect
    .poll(() => players.map((player) => namesIn(player)?.length))
    .toEqual(players.map(() => players.length));
  for (const { link } of players) link.send({ type: 'ready', isReady: true });
  await expect.poll(() => players.every(({ session }) => session?.isLive)).toBe(true);
}

export const ticksOn = async ({ session }, ticks) =>
  expect.poll(() => session.view.tick).toBeGreaterThan(session.view.tick + ticks);
