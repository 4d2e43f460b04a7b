// The fullest HUD, each panel and each menu on one device, with a real touch on every control.
import { crowdedFaults } from './crowding.js';
import { controlFaults } from './layout.js';

const PANELS = { 'Fog tuning': 'Close', Telemetry: 'Close telemetry' };
const MENUS = ['Pause', 'Settings', 'Back', 'Map', 'Back to play', 'Inventory'];

/** The action buttons and the prompt that a finger does not hold down. */
async function deadButtons(phone) {
  const dead = [];
  for (const button of await phone.page.locator('#hud [data-button]:visible').all()) {
    const { x, y, width, height } = await button.boundingBox();
    await phone.touch('touchStart', { id: 1, x: x + width / 2, y: y + height / 2 });
    if (!(await button.evaluate((element) => element.matches('.held'))))
      dead.push(await button.getAttribute('data-button'));
    await phone.touch('touchEnd');
  }
  return dead;
}

async function checkHud(phone, log, words, when) {
  const { page, insets } = phone;
  await page.locator('#shield').waitFor({ state: 'hidden' });
  const dead = [];
  const faults = await crowdedFaults(page, words, insets, async (moment, hand) => {
    if (moment !== 'a fight') return;
    dead.push(...(await deadButtons(phone)));
    if (hand === 'right') await log.shoot(when);
  });
  log.isFaultless(`${when}: with either hand, nothing covers anything`, faults);
  log.isFaultless(`${when}: every button takes a touch`, dead);
}

async function checkMode(phone, log, words, mode) {
  await checkHud(phone, log, words, `${mode}, the fullest HUD`);
  for (const [opener, closer] of Object.entries(PANELS)) {
    for (const name of ['Pause', opener]) await phone.tap(name);
    await phone.page.locator('#panels > :visible').waitFor();
    await checkHud(phone, log, words, `${mode}, ${opener}`);
    await phone.tap(closer);
    log.check(
      `${mode}, ${opener}: it closes`,
      await phone.page.locator('#panels > :visible').isHidden(),
    );
  }
  const faults = [];
  for (const name of MENUS) {
    await phone.tap(name);
    await phone.page.locator('#shield').waitFor({ state: 'hidden' });
    faults.push(...(await phone.page.evaluate(controlFaults, '#menus')));
    if (name === 'Map') await log.shoot(`${mode}, the map`);
  }
  log.isFaultless(`${mode}: every control of the menus can be reached`, faults);
}

export async function checkCrowding(phone, log, address, words) {
  await phone.open(address, 'stage=3');
  await checkMode(phone, log, words, 'Campaign');
  await phone.open(address, '');
  for (const name of ['Skirmish', 'To the field']) await phone.tap(name);
  await phone.page.waitForSelector('#game[data-state=play]', { timeout: 120_000 });
  await checkMode(phone, log, words, 'Skirmish');
}
