// For tests of online play through real pages.
import { startHostHere } from '../../tests/support/rooms.js';
import { RemotePlayer } from '../../tests/support/players/remote-player.js';
import { expect, GamePage, skipDrawing } from './game.js';
import { test as base } from './hosts.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

class OnlinePage extends GamePage {
  /** The menu that is shown. */
  get menu() {
    return this.page.locator('[data-menu]:visible');
  }

  get notice() {
    return this.page.locator('#notice');
  }

  get room() {
    return new URL(this.page.url()).searchParams.get('room');
  }

  async visit({ address }, code, state = 'lobby') {
    await this.page.goto(`${address}?room=${code}&test`);
    await this.expectState(state);
    return this;
  }

  /** News is shown too briefly to be polled for, so the page keeps all that its HUD is given. */
  expectNews(words) {
    return expect
      .poll(() => this.page.evaluate(() => window.news))
      .toContainEqual(expect.stringContaining(words));
  }

  /** A screen that nobody asked for ignores presses for a moment. */
  async press(key) {
    await expect(this.page.locator('#shield')).toBeHidden();
    await this.page.keyboard.press(key);
  }
}

function keepNews() {
  window.news = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.matches?.('#hud .room-news'))
        window.news.push(...[...addedNodes].map((line) => line.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

export const test = base.extend({
  /** In this process, so that a test can reach into its rooms. */
  host: async ({ keep }, use) => use(keep(await startHostHere({ folder: 'dist/game' }))),
  /** A player with no page. */
  friend: ({ keep }, use) =>
    use(async ({ address }, code, name) => {
      const player = keep(new RemotePlayer(address, code, { name }));
      await expect.poll(() => player.lobby).toBeTruthy();
      return player;
    }),
  /** Opens a tab, in a browser of its own unless it is `beside` another. An error in it fails the test. */
  tab: async ({ browser, keep }, use) => {
    const errors = [];
    await use(async ({ beside, ...options } = {}) => {
      const context = beside?.page.context() ?? keep(await browser.newContext(options));
      const page = await context.newPage();
      await skipDrawing(page);
      await page.addInitScript(keepNews);
      page.on('pageerror', (error) => errors.push(error.message));
      return new OnlinePage(page);
    });
    expect(errors).toEqual([]);
  },
});

export { expect };
