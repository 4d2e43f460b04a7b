// For tests that start hosts and players, with no browser.
import { expect, test as base } from '@playwright/test';
import which from 'which';
import { launchRedis } from '../../tests/support/loopback.js';

export const test = base.extend({
  /** Ends all that a test has started. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  keep: async ({}, use) => {
    const kept = [];
    await use((thing) => kept[kept.push(thing) - 1]);
    for (const thing of kept.reverse())
      await (thing.leave ?? thing.stop ?? thing.close).call(thing);
  },
  /** The address of a Redis server. Without the program, the test is skipped. */
  redis: async ({ keep }, use) => {
    const isSkipped = !which.sync('redis-server', { nothrow: true }) && !process.env.REQUIRE_REDIS;
    if (isSkipped) console.log('A Redis test was skipped: redis-server is not on PATH.');
    test.skip(isSkipped, 'redis-server is not on PATH');
    await use(keep(await launchRedis()).address);
  },
});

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
