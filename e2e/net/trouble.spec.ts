// What a page says when its host fails.
import { freePort, launchHost } from '../../tests/support/loopback.js';
import { CloseCode } from '../../src/net/wire/messages.js';
import { roomOf } from '../../tests/support/rooms.js';
import { expect, test } from '../support/online.js';
import { SOAK } from '../support/tags.js';

/** Returns a function that starts the built command, at the same address each time. */
async function hostOnOnePort(keep) {
  const port = String(await freePort());
  return async () => keep(await launchHost('--port', port));
}

test('after a crash or a shutdown, the page says which, keeps the code, and gets back in', async ({
  tab,
  keep,
}) => {
  const start = await hostOnOnePort(keep);
  let host = await start();
  const me = await (await tab()).visit(host, 'KEEP');
  await host.stop('SIGKILL');
  await expect(me.page.locator('#menu-link-status')).toContainText('The host does not answer.');
  // It was meant for the old room. In the new one it would begin a match without the others.
  await me.choose('Ready');
  host = await start();
  await expect(me.notice).toContainText(
    'The host stopped and started again, and your room was lost.',
  );
  await expect(me.page.locator('#ready')).toHaveText('Ready');

  await host.stop();
  await expect(me.menu).toContainText(/The host has shut down.*Room KEEP/s);
  await me.choose('Rejoin');
  await expect(me.menu).toContainText('The host does not answer.');
  expect(me.room).toBe('KEEP');
  host = await start();
  await me.choose('Rejoin');
  await expect(me.menu.getByRole('heading', { name: 'Room KEEP' })).toBeVisible();

  await host.stop();
  await me.expectState('trouble');
  await me.press('Escape');
  await expect(me.notice).toHaveText('You left room KEEP.');
});

test(
  'a crash in a match is not taken for its end, nor a minute of silence, nor by a reload',
  SOAK,
  async ({ tab, keep }) => {
    const start = await hostOnOnePort(keep);
    let host = await start();
    const me = await (await tab()).visit(host, 'KEEP');
    const crashInPlay = async () => {
      await me.choose('Ready');
      await me.expectState('play');
      await host.stop('SIGKILL');
      await expect(me.page.locator('#link-status')).toContainText('Reconnecting');
    };
    const LOST = 'The host stopped and started again, and your match was lost.';
    await crashInPlay();
    host = await start();
    await expect(me.notice).toContainText(LOST);

    await crashInPlay();
    await expect(me.menu).toContainText('has not answered for a minute', { timeout: 120_000 });
    await expect(me.page.getByRole('button', { name: 'Rejoin' })).toBeFocused();
    await start();
    await me.page.reload();
    await expect(me.notice).toContainText(LOST);
  },
);

test(
  'an idle room, a fault and a device that is offline each have their own words',
  SOAK,
  async ({ host, tab }) => {
    const me = await (await tab()).visit(host, 'IDLE');
    await me.choose('Ready');
    await me.expectState('play');
    const { idle } = await roomOf('IDLE');
    const warning = me.page.locator('#hud [data-field=idle-warning]');
    idle.activeAt -= 550_000;
    await expect(warning).toContainText('Move or press anything to stay.');
    await me.press('KeyD');
    await expect(warning).toBeHidden();
    idle.activeAt -= 600_000;
    await expect(me.menu).toContainText('nobody had done anything');
    await me.choose('Rejoin');
    await expect(me.notice).toContainText('The host no longer has your match.');

    await (await roomOf('IDLE')).disconnect(CloseCode.fault);
    await expect(me.menu).toContainText('A fault in the host');
    await me.page.context().setOffline(true);
    await me.choose('Rejoin');
    await expect(me.menu).toContainText('This device is offline');
    await me.page.context().setOffline(false);
    await me.choose('Rejoin');
    await me.expectState('lobby');
  },
);

test(
  'a host that hangs for half a minute still has the match when it wakes',
  SOAK,
  async ({ tab, keep }) => {
    const host = keep(await launchHost());
    const me = await (await tab()).visit(host, 'HUNG');
    await me.choose('Ready');
    await me.expectState('play');
    let joins = 0;
    me.page.on('request', (request) => request.url().includes('/matchmake/') && joins++);
    host.child.kill('SIGSTOP');
    try {
      await expect.poll(() => joins, { timeout: 60_000 }).toBe(3);
    } finally {
      host.child.kill('SIGCONT');
    }
    await expect(me.page.locator('#link-status')).toBeEmpty();
    const clock = me.field('clock');
    await expect(clock).not.toHaveText(await clock.textContent());
    await me.expectState('play');
    expect(host.output.stderr.match(/player joined/g)).toHaveLength(2);
  },
);

test(
  'two tabs are still two players after a crash during the card',
  SOAK,
  async ({ tab, keep }) => {
    const start = await hostOnOnePort(keep);
    const host = await start();
    const first = await (await tab()).visit(host, 'BOTH');
    const second = await (await tab({ beside: first })).visit(host, 'BOTH', 'trouble');
    await second.choose('Be a second player');
    await second.expectState('lobby');
    await second.page.reload();
    for (const player of [first, second]) await player.choose('Ready');
    await second.expectState('transition');
    await host.stop('SIGKILL');
    await start();
    for (const { notice, menu } of [first, second]) {
      await expect(notice).toContainText('your match was lost');
      await expect(menu.locator('li:not(.bot)')).toHaveCount(2);
    }
  },
);

test('each refusal of a join is told with a way on', SOAK, async ({ host, tab }) => {
  const me = await tab();
  for (const [reason, words, button] of [
    ['busy', 'too busy', 'Try again'],
    ['tooManyRooms', 'Too many rooms are open', 'Try again'],
    ['unavailable', 'cannot reach its rooms', 'Rejoin'],
    ['version', 'different versions', 'Load again'],
  ]) {
    const json = { code: CloseCode[reason], error: reason };
    await me.page.route('**/matchmake/**', (route) => route.fulfill({ json }), { times: 1 });
    await me.visit(host, 'NOPE', 'trouble');
    await expect(me.menu).toContainText(words);
    await me.choose(button);
    await expect(me.menu.getByRole('heading', { name: 'Room NOPE' })).toBeVisible();
  }
});
