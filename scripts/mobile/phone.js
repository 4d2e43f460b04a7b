import { makeDrawingOptional } from '../../e2e/support/budgets.js';
import { screenOf } from './devices.js';

/** One emulated device with the game open in it. Touches go in through the browser, as real ones do. */
export class Phone {
  errors = [];

  static async hold(browser, device, orientation) {
    const { viewport } = screenOf(device, orientation);
    const context = await browser.newContext({
      viewport,
      deviceScaleFactor: device.pixelRatio,
      hasTouch: true,
      isMobile: true,
      serviceWorkers: 'block',
    });
    const page = await context.newPage();
    const phone = Object.assign(new Phone(), {
      page,
      device,
      devtools: await context.newCDPSession(page),
    });
    page.on('pageerror', ({ message }) => phone.errors.push(message));
    await page.addInitScript(makeDrawingOptional);
    await phone.turn(orientation);
    return phone;
  }

  async turn(orientation) {
    const { viewport, insets } = screenOf(this.device, orientation);
    Object.assign(this, { viewport, insets });
    await this.page.setViewportSize(viewport);
    await this.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
  }

  async open(address, query) {
    await this.page.goto(Object.assign(new URL(address), { search: `${query}&seed=7&test` }).href);
    await this.page.waitForFunction(() => window.duskward);
  }

  async touch(type, ...touchPoints) {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async fingerOn(button) {
    const box = await this.page.locator(`#pad [data-button=${button}]`).boundingBox();
    return { id: 2, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  tap(name) {
    return this.page.getByRole('button', { name }).tap();
  }

  /** Calls one of the game's test hooks. */
  ask(hook, ...values) {
    return this.page.evaluate(([name, given]) => window.duskward[name](...given), [hook, values]);
  }

  telemetry() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(document.getElementById('game').dataset)),
    );
  }
}
