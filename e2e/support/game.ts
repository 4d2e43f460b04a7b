// The built game in a page, with its clock stopped.
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { makeDrawingOptional } from './budgets.js';

export class GamePage {
  constructor(page) {
    this.page = page;
  }

  async open(query = 'stage=1&seed=7') {
    await this.page.goto(`/?${query}&test`);
    await this.page.waitForFunction(() => window.duskward);
    // A late font can wrap a row of buttons, and so move what a test is about to press.
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
    });
  }

  /** Call before `open`. The page's timers then run only by `page.clock.runFor`. */
  async stopTimers() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }

  step(ticks = 1) {
    return this.page.evaluate((count) => window.duskward.step(count), ticks);
  }

  /** As JSON, which is much quicker than Playwright's own encoding for thousands of objects. */
  play(commands) {
    return this.page.evaluate(
      (json) => window.duskward.play(JSON.parse(json)),
      JSON.stringify(commands),
    );
  }

  async hold(key, ticks) {
    await this.page.keyboard.down(key);
    await this.step(ticks);
    await this.page.keyboard.up(key);
  }

  async press(key, ticks = 1) {
    await this.page.keyboard.press(key);
    await this.step(ticks);
  }

  /** Works a menu's button as this device's user would. */
  async choose(name) {
    const button = this.page.getByRole('button', { name, exact: true });
    await (test.info().project.use.hasTouch ? button.tap() : button.click());
  }

  async newGame() {
    await this.choose('New game');
    await this.choose(/^Normal/);
  }

  /** From any menu that has Settings, with no run stored. `save` is the plain object. */
  async importSave(save) {
    await this.choose('Settings');
    const buffer = Buffer.from(JSON.stringify(save));
    await this.page
      .locator('#save-picker')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
  }

  /** Leaves the card after a stage, once it takes presses. */
  async passSummary() {
    await this.expectState('summary');
    await expect(this.page.locator('#shield')).toBeHidden();
    await this.choose('Go on');
  }

  player() {
    return this.page.evaluate(() => window.duskward.player());
  }

  hash() {
    return this.page.evaluate(() => window.duskward.hash());
  }

  explored(x, z) {
    return this.page.evaluate((place) => window.duskward.explored(...place), [x, z]);
  }

  stats() {
    return this.page.evaluate(() => window.duskward.stats());
  }

  toScreen(x, y, z) {
    return this.page.evaluate((point) => window.duskward.toScreen(...point), [x, y, z]);
  }

  telemetry() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(document.getElementById('game').dataset)),
    );
  }

  field(name) {
    return this.page.locator(`#hud [data-field="${name}"]`);
  }

  expectState(state) {
    return expect(this.page.locator('#game')).toHaveAttribute('data-state', state);
  }

  /** The canvas alone, with no HUD or menu over it. */
  async picture() {
    const url = await this.page.evaluate(() => {
      window.skipsDrawing = false;
      window.duskward.step(0);
      window.skipsDrawing = true;
      return document.getElementById('game').toDataURL();
    });
    return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  }
}

function turnFogOff() {
  if (location.protocol === 'about:') return;
  localStorage['duskward.settings'] ??= JSON.stringify({ fogOfWar: false });
}

/** For a page or a context. Only `picture()` is rasterised. */
export async function skipDrawing(target) {
  await target.addInitScript(makeDrawingOptional);
  await target.addInitScript(() => (window.skipsDrawing = true));
}

/** The fog is off, and nothing is rasterised, unless a test asks. Any error on the page fails the test. */
export const test = base.extend({
  fogOfWar: [false, { option: true }],
  game: async ({ page, fogOfWar }, use) => {
    if (!fogOfWar) await page.context().addInitScript(turnFogOff);
    await skipDrawing(page.context());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new GamePage(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
