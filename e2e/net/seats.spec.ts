import { delayingProxy } from '../../tests/support/loopback.js';
import { roomOf, winMatch } from '../../tests/support/rooms.js';
import { beginMatch, namesIn } from '../support/hosts.js';
import { expect, test } from '../support/online.js';
import { SOAK } from '../support/tags.js';

/** Corners of the field that no bot goes to. */
const SOUTH_EAST = { x: 79, z: 51 };
const NORTH_EAST = { x: 79, z: 6 };
const NORTH_WEST = { x: 6, z: 6 };
const EAST_HOME = { x: 76, z: 28 };

/** Stops the bots' heroes, but for stand-ins, and returns a function that puts a hero somewhere. */
async function takeField(code) {
  const { game } = (await roomOf(code)).match;
  for (const bot of game.bots) bot.decide = (view) => bot.guard(view);
  return (seat, place) => Object.assign(game.world.state.heroes[seat].body, place);
}

/** A friend whose hero stands still. */
function keepStill({ session }) {
  const tick = session.tick.bind(session);
  session.tick = (command) => tick({ ...command, moveX: 0, moveZ: 0, pressed: 0 });
}

const exploredAt = (player, { x, z }) => player.explored(x, z);

test('a late joiner is briefed, and has the same hero, map and result in a new tab and after a reload', async ({
  host,
  friend,
  tab,
}) => {
  const ann = await friend(host, 'KEEP', '<b>Ann</b>');
  await beginMatch(ann);
  keepStill(ann);
  const put = await takeField('KEEP');
  put(0, NORTH_WEST);
  const first = await (await tab()).visit(host, 'KEEP', 'play');
  await first.expectNews('1,000 points');
  await expect(first.page.locator('#menus .room-news', { hasText: '1,000' })).toHaveCount(0, {
    timeout: 1000,
  });
  await expect(first.page.locator('#hud')).toHaveClass(/learning/);

  const tags = first.page.locator('#name-tags');
  await expect(tags.locator('.own')).toHaveText(['Sloe (bot)', 'Harrow (bot)']);
  await expect(tags.locator('.rivals')).toHaveCount(0);
  for (const seat of [4, 5]) put(seat, EAST_HOME);
  const gapBetweenTags = async () => {
    const [one, other] = await Promise.all(
      (await tags.locator('.own').all()).map((tag) => tag.boundingBox()),
    );
    return Math.abs(one.y - other.y) - one.height;
  };
  await expect.poll(gapBetweenTags).toBeCloseTo(0, -0.5);
  put(3, SOUTH_EAST);
  put(0, { ...SOUTH_EAST, x: SOUTH_EAST.x - 8 });
  await expect(tags.locator('.rivals')).toHaveText(['<b>Ann</b>']);
  await expect.poll(() => exploredAt(first, SOUTH_EAST)).toBe(255);
  put(0, NORTH_WEST);
  put(3, NORTH_EAST);
  await expect(tags.locator('.rivals')).toHaveCount(0);

  await first.page.close({ runBeforeUnload: true });
  await expect.poll(() => ann.lobby.seats[3].hasStandIn).toBe(true);
  const second = await (await tab({ beside: first })).visit(host, 'KEEP', 'play');
  await second.expectNews('A bot stood in for you');
  expect(await second.player()).toMatchObject({
    x: expect.closeTo(NORTH_EAST.x, 0),
    z: expect.closeTo(NORTH_EAST.z, 0),
  });
  expect([await exploredAt(second, SOUTH_EAST), await exploredAt(second, NORTH_WEST)]).toEqual([
    255, 0,
  ]);

  await winMatch('KEEP', 1);
  await second.expectState('result');
  expect(await second.menu.locator('.room-news').textContent()).toBe('');
  await second.page.reload();
  await expect(second.menu).toContainText(/The field is yours.*Alder.*100\d.*<b>Ann<\/b>/s);
  ann.link.send({ type: 'ready', isReady: true });
  await expect(second.menu).toContainText('<b>Ann</b> is waiting for a rematch.');
  await second.press('Escape');
  await second.expectState('lobby');
});

test(
  'two tabs are two players by choice, and each keeps its own side’s map through a reload',
  SOAK,
  async ({ host, tab }) => {
    const west = await (await tab()).visit(host, 'TABS');
    const east = await (await tab({ beside: west })).visit(host, 'TABS', 'trouble');
    await expect(east.menu).toContainText('Another tab of this browser is in the room');
    await east.choose('Be a second player');
    for (const player of [east, west]) await player.choose('Ready');
    for (const player of [east, west]) await player.expectState('play');
    const put = await takeField('TABS');
    const corners = [
      [west, 0, NORTH_WEST, { x: 8, z: 40 }],
      [east, 3, SOUTH_EAST, EAST_HOME],
    ];
    for (const [player, seat, corner, away] of corners) {
      put(seat, corner);
      await expect.poll(() => exploredAt(player, corner)).toBe(255);
      put(seat, away);
    }
    for (const [player] of corners) {
      await player.page.reload();
      await player.expectState('play');
    }
    const known = (player) =>
      Promise.all([NORTH_WEST, SOUTH_EAST].map((at) => exploredAt(player, at)));
    expect([await known(west), await known(east)]).toEqual([
      [255, 0],
      [0, 255],
    ]);

    const third = await (await tab({ beside: west })).visit(host, 'TABS', 'trouble');
    await third.choose('Play in this tab');
    await third.expectState('play');
    await expect(west.menu).toContainText('Your seat was opened in another tab');
    expect(await known(third)).toEqual([255, 0]);
    await east.expectState('play');
  },
);

test(
  'a bot guards a paused hero, through a reconnection too, and the others are told',
  SOAK,
  async ({ host, tab, keep }) => {
    const proxy = keep(await delayingProxy(host.address, 0, 0));
    const other = await (await tab()).visit(host, 'REST');
    const me = await (await tab()).visit(proxy, 'REST');
    for (const player of [me, other]) await player.choose('Ready');
    for (const player of [me, other]) await player.expectState('play');
    const { game } = (await roomOf('REST')).match;
    const isPaused = () => game.feeds[3]?.commands.isPaused;
    await me.press('Escape');
    await expect(me.menu).toContainText('A bot looks after your hero.');
    await other.expectNews('Briar is away. A bot stands in.');
    const feed = game.feeds[3];
    proxy.cut();
    await expect.poll(() => game.feeds[3] !== feed && isPaused()).toBe(true);
    await me.choose('Resume');
    await other.expectNews('Briar is back.');
    // A long look at the map is a pause too.
    await me.press('KeyM');
    await me.expectState('map');
    await expect.poll(isPaused).toBe(true);
    await me.press('Escape');
    await expect.poll(isPaused).toBe(false);
  },
);

test(
  'one who was cut off as the match ended sees the result, and the rematch starts afresh',
  SOAK,
  async ({ host, tab, keep }) => {
    const proxy = keep(await delayingProxy(host.address, 0, 0));
    const me = await (await tab()).visit(proxy, 'LATE');
    await me.choose('Ready');
    await me.expectState('play');
    const put = await takeField('LATE');
    put(0, SOUTH_EAST);
    await expect.poll(() => exploredAt(me, SOUTH_EAST)).toBe(255);
    await me.page.route('**/matchmake/**', (route) => route.abort());
    proxy.cut();
    await winMatch('LATE', 1);
    await expect.poll(async () => (await roomOf('LATE')).match).toBeUndefined();
    await me.page.unroute('**/matchmake/**');
    await expect(me.menu).toContainText('The field is lost');
    await me.choose('Rematch');
    await me.expectState('play');
    await expect(me.field('rival-score')).toHaveText(/^\d\d?$/);
    expect(await exploredAt(me, SOUTH_EAST)).toBe(0);
  },
);

test(
  'one who comes back to the next match is still told how the last one ended',
  SOAK,
  async ({ host, friend, tab }) => {
    const first = await (await tab()).visit(host, 'NEXT');
    const ann = await friend(host, 'NEXT', 'Ann');
    ann.link.send({ type: 'ready', isReady: true });
    await first.choose('Ready');
    await first.expectState('play');
    await first.page.close();
    await winMatch('NEXT', 0);
    await expect.poll(() => [ann.lobby.match, ann.lobby.seats[0].isConnected]).toEqual(['', false]);
    ann.link.send({ type: 'ready', isReady: true });
    ann.link.send({ type: 'begin' });
    await expect.poll(() => ann.lobby.match).not.toBe('');
    const second = await (await tab({ beside: first })).visit(host, 'NEXT', 'play');
    await second.expectNews('The last match ended: your side had 100');
  },
);

test(
  'with storage denied, a reload still keeps the hero, the name and the map',
  SOAK,
  async ({ host, friend, tab }) => {
    const me = await tab();
    await me.page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
    });
    await me.visit(host, 'BARE');
    await me.page.getByLabel('Name').fill('Pip');
    await me.choose('Ready');
    await me.expectState('play');
    const ann = await friend(host, 'BARE', 'Ann');
    const put = await takeField('BARE');
    put(0, NORTH_WEST);
    await expect.poll(() => exploredAt(me, NORTH_WEST)).toBe(255);
    // What a page puts in `window.name` as it unloads is lost, so this waits for a timed save.
    const kept = () => me.page.evaluate(() => window.name);
    const before = await kept();
    put(0, { x: 8, z: 40 });
    await expect.poll(kept).not.toBe(before);
    await me.page.reload();
    await me.expectState('play');
    expect(await me.page.evaluate(() => window.news.join())).not.toContain('1,000 points');
    expect(namesIn(ann)).toEqual(['Pip', 'Ann']);
    expect(await exploredAt(me, NORTH_WEST)).toBe(255);
    await winMatch('BARE', 0);
    await expect(me.menu).toContainText(/The field is yours.*Pip/s);
  },
);
