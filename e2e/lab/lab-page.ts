// What a person does in the lab, on whichever device the test runs.
import { readFileSync } from 'node:fs';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const choose = (page, name, option) =>
  page.getByRole('combobox', { name, exact: true }).selectOption(option);
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const message = (page) => page.locator('#lab-message');

const hasTouch = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

export async function openControls(page) {
  if (await page.locator('#lab-panel').isHidden()) await button(page, 'Controls').click();
}

/** By a finger on a phone, and by the mouse elsewhere. */
export async function drag(page, from, to) {
  if (await hasTouch(page)) {
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', to);
    // A finger that lifts at speed would start a fling, which swallows the next tap.
    await page.waitForTimeout(150);
    return touch('touchEnd');
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  return page.mouse.up();
}

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

export async function pressAt(game, ...place) {
  const { x, y } = await game.toScreen(...place);
  const { mouse, touchscreen } = game.page;
  await ((await hasTouch(game.page)) ? touchscreen.tap(x, y) : mouse.click(x, y));
}

export async function savedLevel(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}
