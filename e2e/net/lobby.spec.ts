import AxeBuilder from '@axe-core/playwright';
import { encode } from 'uqr';
import { PNG } from 'pngjs';
import { delayingProxy } from '../../tests/support/loopback.js';
import { roomOf } from '../../tests/support/rooms.js';
import { expect, PHONE, test } from '../support/online.js';
import { SOAK } from '../support/tags.js';

const READY = { type: 'ready', isReady: true };

async function enterCode({ page, menu }, code) {
  await menu.getByLabel('Room code').fill(code);
  await page.keyboard.press('Enter');
}

test('the lobby explains itself, takes a code, tells who comes and goes, and obeys its owner', async ({
  host,
  friend,
  tab,
}) => {
  const ann = await friend(host, 'KEEP7', 'Ann');
  const me = await (await tab()).visit(host, 'KEEP1');
  const { page, menu } = me;
  await expect(me.notice).toContainText('No room had the code KEEP1');
  await expect(menu).toContainText(/watchtowers.*1,000 points/);
  await expect(menu.getByText('Friends cannot open this link')).toBeVisible();

  await friend(host, 'KEEP1', 'Kit');
  await expect(me.notice).toBeEmpty();

  await enterCode(me, ' keep7');
  await expect(page.locator('#side-0')).toContainText('Ann');
  await expect(me.notice).toBeEmpty();
  await page.getByLabel('Name').fill('ANN');
  await expect(menu).toContainText('That name is taken, so you are ANN 2.');
  for (const [field, key] of [
    ['Name', 'Enter'],
    ['Name', 'Escape'],
    ['Room code', 'Escape'],
  ]) {
    await menu.getByLabel(field).press(key);
    await expect(page.getByRole('button', { name: 'Ready', exact: true })).toBeFocused();
  }
  await expect(page.getByRole('button', { name: /^Room:/ })).toBeDisabled();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(0);
  await me.choose('Ready');
  await expect.poll(() => ann.lobby.seats[3].isReady).toBe(true);
  ann.link.send({ type: 'setup', squadSize: 12, difficulty: 'normal' });
  await me.expectNews('The settings changed');
  await expect(page.locator('#ready')).toHaveText('Ready');

  const pest = await friend(host, 'KEEP7', '<img src=x>');
  await me.expectNews('<img src=x> joined.');
  ann.leave();
  await me.expectNews('Ann left.');
  const removal = await page.getByRole('button', { name: /^Remove/ }).boundingBox();
  expect(Math.min(removal.width, removal.height)).toBeGreaterThanOrEqual(44);
  await me.choose('Remove <img src=x>');
  await me.choose('Remove');
  await expect.poll(() => pest.ending).toBe('removed');
  await me.choose('Room: open');
  await expect.poll(async () => (await roomOf('KEEP7')).roster.isLocked).toBe(true);

  (await roomOf('KEEP7')).idle.activeAt -= 550_000;
  await expect(page.locator('#idle-warning')).toContainText(/closes in \d+ s/);
  await me.choose('Stay');
  await expect(page.locator('#idle-warning')).toBeHidden();
  await me.press('Escape');
  await expect(me.notice).toHaveText('You left room KEEP7.');
  expect(me.room).toBeNull();
});

test(
  'a match waits for one who reloads, and a press during a reconnection counts',
  SOAK,
  async ({ host, tab, keep }) => {
    const proxy = keep(await delayingProxy(host.address, 0, 0));
    const first = await (await tab()).visit(host, 'WAIT');
    const second = await (await tab(PHONE)).visit(proxy, 'WAIT');
    await first.choose('Ready');
    await expect(first.menu).toContainText('Briar is not ready yet.');
    await second.page.reload();
    await first.expectNews('Briar dropped out. Their seat is held.');
    await first.expectNews('Briar is back.');
    await second.expectState('lobby');
    await first.expectState('lobby');

    await second.page.route('**/matchmake/**', (route) => route.abort());
    proxy.cut();
    await expect(second.page.locator('#menu-link-status')).toContainText('Reconnecting');
    await expect(first.page.getByRole('button', { name: 'Begin anyway' })).toBeVisible();
    await second.page.getByRole('button', { name: 'Ready' }).tap();
    await expect(second.page.locator('#ready')).toHaveText('Not ready');
    await second.page.unroute('**/matchmake/**');
    for (const player of [first, second]) await player.expectState('play');
  },
);

test(
  'every wait has a way out, by a button, by Escape and by Back',
  SOAK,
  async ({ host, friend, tab }) => {
    const me = await tab();
    const { page } = me;
    const slow = await friend(host, 'SLOW', 'Slow');
    const waysOut = (button) => [
      () => me.choose(button),
      () => me.press('Escape'),
      () => page.goBack(),
    ];
    const expectOut = async () => {
      await me.expectState('title');
      await expect
        .poll(() => [me.room, slow.lobby.seats.filter(Boolean).length])
        .toEqual([null, 1]);
    };
    await page.route('**/matchmake/**', () => {});
    for (const leave of waysOut('Cancel')) {
      await me.visit(host, 'SLOW', 'connecting');
      await leave();
      await expectOut();
    }
    await page.unroute('**/matchmake/**');
    for (const leave of waysOut('Leave')) {
      await me.visit(host, 'SLOW');
      await leave();
      await expectOut();
    }
    // Its stage is never built, so the match waits for it.
    slow.takeLobby = (lobby) => (slow.lobby = lobby);
    slow.link.send(READY);
    await expect.poll(() => slow.lobby.match).not.toBe('');
    (await roomOf('SLOW')).match.beginsBy = Infinity;
    for (const leave of waysOut('Leave the room')) {
      await me.visit(host, 'SLOW', 'transition');
      await expect(me.menu).toContainText(/Waiting for the others.*1,000 points.*sword/s);
      await leave();
      await expectOut();
    }
  },
);

test(
  'a locked room and a removal are told in words, and a new tab does not undo them',
  SOAK,
  async ({ host, tab }) => {
    const owner = await (await tab()).visit(host, 'MINE');
    await owner.choose('Room: open');
    await owner.expectNews('The room is locked.');
    const guest = await (await tab(PHONE)).visit(host, 'MINE', 'trouble');
    await expect(guest.menu).toContainText('That room is locked.');
    const { violations } = await new AxeBuilder({ page: guest.page }).analyze();
    expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
    await owner.choose('Room: locked');
    await owner.expectNews('The room is open again.');
    await guest.choose('Try again');
    for (const player of [guest, owner]) await player.choose('Ready');
    await owner.expectState('play');
    await owner.press('Escape');
    await owner.choose('Players and invite');
    await owner.choose('Remove Briar');
    await owner.choose('Remove');
    await expect(guest.menu).toContainText('You were removed');
    for (const state of ['pause', 'play']) {
      await owner.press('Escape');
      await owner.expectState(state);
    }
    const again = await (await tab({ beside: guest })).visit(host, 'MINE', 'trouble');
    await expect(again.menu).toContainText('You were removed');
    await enterCode(again, 'no');
    await again.expectState('trouble');
    await enterCode(again, `${host.address}?room=other`);
    await expect(again.menu.getByRole('heading', { name: 'Room OTHER' })).toBeVisible();
  },
);

test(
  'Ready is in view on the smallest phone, either way up',
  SOAK,
  async ({ host, friend, tab }) => {
    await friend(host, 'TINY', 'Ann');
    const { page } = await (await tab(PHONE)).visit(host, 'TINY');
    // A phone is never the host, so it has no warning of a loopback invite.
    await page.locator('#menus').evaluate((menus) => menus.classList.remove('on-loopback'));
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('#ready')).toBeInViewport({ ratio: 1 });
    }
  },
);

test('the QR code on the screen is the invite', SOAK, async ({ host, tab }) => {
  const me = await (await tab({ reducedMotion: 'reduce' })).visit(host, 'SCAN');
  await me.choose('Enlarge the QR code');
  const { data, width } = PNG.sync.read(await me.menu.getByLabel('as a QR code').screenshot());
  const code = encode(`${host.address}?room=SCAN`, { border: 3 });
  const middleOf = (module) => Math.floor(((module + 0.5) * width) / code.size);
  const isDark = (row, column) => data[4 * (middleOf(row) * width + middleOf(column))] < 128;
  expect(code.data.map((line, row) => line.map((_, column) => isDark(row, column)))).toEqual(
    code.data,
  );
  await me.page.goBack();
  await me.expectState('lobby');
});

test(
  'a gamepad alone changes the settings, and begins without one who has dropped',
  SOAK,
  async ({ host, friend, tab }) => {
    const [A, UP, DOWN, RIGHT] = [0, 12, 13, 15];
    const me = await tab();
    const { page } = me;
    // With `&test`, a pad is polled only by `step`, which a lobby does not have.
    await page.goto(`${host.address}?room=PADS`);
    await me.expectState('lobby');
    const ann = await friend(host, 'PADS', 'Ann');
    await page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    const press = async (...buttons) => {
      for (const button of buttons)
        await page.evaluate(async (index) => {
          for (const pressed of [false, true, false]) {
            navigator.getGamepads()[0].buttons[index].pressed = pressed;
            await new Promise((resolve) =>
              requestAnimationFrame(() => requestAnimationFrame(resolve)),
            );
          }
        }, button);
    };
    (await roomOf('PADS')).idle.activeAt -= 550_000;
    await expect(page.locator('#idle-warning')).toBeVisible();
    await press(UP);
    await expect(page.locator('#idle-warning')).toBeHidden();
    await press(UP, UP, UP, RIGHT);
    await expect.poll(() => ann.lobby.difficulty).toBe('hard');
    ann.vanish();
    await press(DOWN, DOWN, DOWN, DOWN, A);
    await expect(page.getByRole('button', { name: 'Begin anyway' })).toBeVisible();
    await press(UP, UP, UP, A);
    await me.expectState('play');
  },
);
