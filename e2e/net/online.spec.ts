import AxeBuilder from '@axe-core/playwright';
import { expect, GamePage, skipDrawing, test } from '../support/game.js';
import {
  ADDRESS,
  delayingProxy,
  freePort,
  launch,
  launchHost,
} from '../../tests/support/loopback.js';
import { RemotePlayer } from '../../tests/support/players/remote-player.js';
import { startHostHere, winMatch } from '../../tests/support/rooms.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const canvas = ({ page }) => page.locator('#game');
const notice = ({ page }) => page.locator('#notice');
const trouble = ({ page }) => page.locator('[data-menu=trouble]:visible');

let host;
test.afterEach(() => host?.stop());

test('a desktop and a phone play one match, through a slow line, a drop, a reload and a shutdown', async ({
  game,
  page,
  browser,
}) => {
  host = await launchHost();
  const proxy = await delayingProxy(host.address, 150, 30);
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  await skipDrawing(context);
  const phone = new GamePage(await context.newPage());

  // The fixture has the fog turned off, and none of this may reveal anything.
  await page.goto(`${host.address}?room=keep7&review&test`);
  await expect(canvas(game)).toHaveAttribute('data-players', '1');
  await expect(page.getByLabel('Invite', { exact: true })).toHaveValue(
    `${host.address}?room=KEEP7`,
  );
  await phone.page.goto(`${proxy.address}?room=KEEP7&test`);
  await phone.page.getByLabel('Name').fill('<i>Pip</i>');
  await expect(page.locator('#side-1')).toContainText('<i>Pip</i>not ready');
  await expect(canvas(game)).toHaveAttribute('data-players', '2');
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual(
    [],
  );
  // The match's clock does not wait for this test, so the page notes what its first frame shows.
  await canvas(game).evaluate((element) => {
    new MutationObserver(() => {
      if (element.dataset.state === 'play') window.firstShown ??= { ...element.dataset };
    }).observe(element, { attributes: true });
  });
  await phone.page.getByRole('button', { name: 'Ready' }).tap();
  await game.choose('Ready');
  for (const player of [game, phone])
    await expect(canvas(player)).toHaveAttribute('data-state', 'play', { timeout: 60_000 });

  expect(await page.evaluate(() => window.firstShown)).toMatchObject({
    fogOfWarEnabled: 'true',
    visibleEnemyIds: '',
  });

  await page.keyboard.press('KeyG');
  await expect(page.locator('#hud')).toContainText('the host sets the fog');
  const shown = await game.telemetry();
  expect(shown).toMatchObject({ fogOfWarEnabled: 'true', playerVisionRadius: '14' });
  // By now allied bots may rightly see rivals. The phone's hero, 4, has stayed far off at home.
  expect(shown.visibleEnemyIds.split(',')).not.toContain('4');
  const [west, east] = [await game.player(), await phone.player()];
  await page.keyboard.down('KeyA');
  const device = await context.newCDPSession(phone.page);
  await device.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: 80, y: 420 }],
  });
  await device.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    touchPoints: [{ x: 140, y: 420 }],
  });
  await expect.poll(async () => (await game.player()).x).toBeLessThan(west.x - 3);
  await expect.poll(async () => (await phone.player()).x).toBeGreaterThan(east.x + 3);
  // The proxy adds at least 120 ms. Its timers and the ping's clock round to whole milliseconds.
  await expect.poll(async () => Number((await phone.telemetry()).roundTripMs)).toBeGreaterThan(115);
  await expect
    .poll(async () => Number((await phone.telemetry()).bytesPerSecond))
    .toBeGreaterThan(300);

  // It is shown too briefly to be polled for.
  await phone.page.locator('#link-status').evaluate((status) => {
    new MutationObserver(() => (window.firstStatus ??= status.textContent)).observe(status, {
      childList: true,
    });
  });
  proxy.cut();
  await expect.poll(() => phone.page.evaluate(() => window.firstStatus)).toContain('Reconnecting');
  await expect(phone.page.locator('#link-status')).toBeHidden();
  await phone.page.reload();
  await expect(canvas(phone)).toHaveAttribute('data-state', 'play', { timeout: 60_000 });
  await phone.page.keyboard.press('Escape');
  await expect(phone.page.locator('[data-menu=pause] [data-field=own-roster]')).toHaveText(
    /^<i>Pip<\/i>, \w+ \(bot\)/,
  );
  await expect(canvas(game)).toHaveAttribute('data-players', '2');

  await page.keyboard.press('Escape');
  await game.choose('Leave the room');
  await expect(canvas(phone)).toHaveAttribute('data-players', '1');
  await page.close();
  await host.stop();
  await expect(trouble(phone)).toContainText('The host has shut down');
  proxy.close();
  await context.close();
});

test('a full room and another version are told in words, and a result leads to a rematch', async ({
  game,
  page,
}) => {
  // In this process, so that the match can be brought to its end.
  const inProcess = await startHostHere({ folder: 'dist/game' });
  const { address } = inProcess;
  const six = Array.from({ length: 6 }, () => new RemotePlayer(address, 'FULL'));
  await expect.poll(() => six.every(({ lobby }) => lobby)).toBe(true);
  await page.goto(`${address}?room=FULL&test`);
  await expect(trouble(game)).toContainText('That room is full');
  for (const player of six) player.leave();
  const asOldPage = (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), version: 0 } });
  await page.route('**/matchmake/**', asOldPage, { times: 1 });
  await game.choose('Make a new room');
  await expect(trouble(game)).toContainText('different versions');
  await game.choose('Quit to title');

  await game.choose('Play online');
  await game.choose('Change side');
  await expect(page.locator('#side-1 .you')).toBeVisible();
  await game.choose('Ready');
  await game.expectState('play');
  await winMatch(new URL(page.url()).searchParams.get('room'), 1);
  await expect(page.getByRole('heading', { name: 'The field is yours' })).toBeVisible();
  await game.choose('Rematch');
  await game.expectState('play');
  await expect(game.field('own-score')).toHaveText(/^\d\d?$/);
  await page.close();
  await inProcess.close();
});

test('on a static host, the menu says why there is no online play, which is fetched only on demand', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await skipDrawing(page);
  const game = new GamePage(page);
  await game.open('room=no');
  await expect(notice(game)).toContainText('4 to 12 letters or digits');
  expect(fetched.join()).not.toContain('online');
  await game.choose('Play online');
  await expect(trouble(game)).toContainText('needs a Duskward host');
  await expect(page.getByText('npx duskward --host 0.0.0.0')).toBeVisible();
  expect([fetched.join().includes('online-play'), page.url().includes('room')]).toEqual([
    true,
    false,
  ]);
});

test('npm start hosts rooms too, and says in a sentence that there is no browser to open', async () => {
  const flags = [
    '--host',
    '127.0.0.1',
    '--port',
    String(await freePort()),
    '--bypass-lock',
    '--open',
  ];
  host = await launch(process.execPath, ['node_modules/vite/bin/vite.js', ...flags], ADDRESS, {
    env: { PATH: process.env.PATH, NO_COLOR: '1', BROWSER: 'no-such-browser' },
  });
  const player = new RemotePlayer(host.address, 'FROMDEV');
  await expect.poll(() => player.lobby?.you).toBe(0);
  player.link.send({ type: 'ready', isReady: true });
  await expect.poll(() => player.session?.view.tick).toBeGreaterThan(20);
  player.leave();
  expect(host.output.stdout).toContain('No browser could be opened');
  expect(host.output.stderr).not.toContain('ENOENT');
});
