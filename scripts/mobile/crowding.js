// The HUD at its fullest, and each menu. The mobile check and a browser test share this.
import { controlFaults, fillHud, hudFaults } from './layout.js';

/** Which of the parts that come and go are shown together. */
const MOMENTS = {
  'a goal': ['prompt', 'unsaved'],
  'a fight': ['target', 'prompt', 'lesson', 'unsaved'],
  news: ['prompt', 'message', 'unsaved'],
  'a label': ['prompt', 'label', 'lesson', 'unsaved'],
  'a fall': ['respawn', 'target', 'message'],
};
const PANELS = { tuning: 'KeyG', telemetry: 'KeyT' };
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export function heroBox() {
  window.duskward.step(0);
  const { x, y, z } = window.duskward.player();
  const head = window.duskward.toScreen(x - 0.5, y + 2, z);
  const feet = window.duskward.toScreen(x + 0.5, y, z + 0.3);
  return { left: head.x, top: head.y, right: feet.x, bottom: feet.y };
}

/** By key, which leaves the HUD laid out for the device that it had. */
export async function togglePanel(page, name, isOpen) {
  await page.keyboard.press(PANELS[name]);
  await page.locator(`#${name}`).waitFor({ state: isOpen ? 'visible' : 'hidden' });
}

/**
 * In play with the clock stopped: the faults of each moment, for both hands, with whichever panels
 * are open. `onMoment` is called while each is on the screen.
 */
export async function crowdedFaults(page, words, insets = NO_INSETS, onMoment = async () => {}) {
  const hero = await page.evaluate(heroBox);
  const faults = [];
  for (const hand of ['left', 'right']) {
    await page.evaluate((is) => document.body.classList.toggle('left-handed', is), hand === 'left');
    for (const [moment, shows] of Object.entries(MOMENTS)) {
      await page.evaluate(fillHud, { words, shows });
      const found = await page.evaluate(hudFaults, { insets, hero });
      faults.push(...found.map((fault) => `${moment}, ${hand}-handed: ${fault}`));
      await onMoment(moment, hand);
    }
  }
  if (await page.locator('#tuning').isVisible())
    faults.push(...(await page.evaluate(controlFaults, '#tuning')));
  return faults;
}
