// What is tried on one device, held one way.
import { BUDGETS, measurePlay, weighLoads } from '../../e2e/support/budgets.js';
import { checkCrowding } from './check-crowding.js';
import { heroBox } from './crowding.js';
import { hudFaults } from './layout.js';
import { Phone } from './phone.js';

async function checkLayout(phone, log, when) {
  const hero = await phone.page.evaluate(heroBox);
  const faults = await phone.page.evaluate(hudFaults, { insets: phone.insets, hero });
  log.isFaultless(`${when}: all is in the safe area, and nothing is covered`, faults);
}

async function begin(phone, log, address) {
  const loaded = weighLoads(phone.page);
  await phone.open(address, '');
  await log.shoot('Title');
  await phone.tap('New game');
  await phone.tap('Normal');
  await phone.page.waitForSelector('#game[data-state=play]');
  log.within('Bytes gzipped before play', await loaded(), BUDGETS.loadedBytes);
  log.within(
    'Pixel ratio',
    await phone.page.evaluate(() => document.getElementById('game').width / innerWidth),
    2,
  );
  await checkLayout(phone, log, 'At the start');
}

async function fightByTouch(phone, log, orientation) {
  const thumb = { id: 1, x: phone.insets.left + 80, y: phone.viewport.height - 110 };
  const pushed = { ...thumb, y: thumb.y - 60 };
  await phone.touch('touchStart', thumb);
  await phone.touch('touchMove', pushed);
  await phone.ask('step', 110);
  const { z } = await phone.ask('player');
  log.check('The stick runs the hero', z < 66, `${(74 - z).toFixed(1)} units`);
  await phone.touch('touchStart', pushed, await phone.fingerOn('shoot'));
  await phone.ask('step', 45);
  const inSight = (await phone.telemetry()).visibleEnemyIds.split(',');
  log.check('A second thumb shoots the first husk, on the run', !inSight.includes('2'));
  await phone.touch('touchMove', pushed);
  await phone.ask('step', 130);
  await phone.touch('touchEnd');
  await phone.touch('touchStart', await phone.fingerOn('attack'));
  await phone.ask('step', 40);
  await log.shoot('A fight, by touch');
  await phone.touch('touchEnd');

  const hash = await phone.ask('hash');
  await phone.turn(orientation === 'portrait' ? 'landscape' : 'portrait');
  await phone.ask('step', 0);
  const hero = await phone.ask('player');
  const { x } = await phone.ask('toScreen', hero.x, hero.y, hero.z);
  const isCentred = Math.abs(x - phone.viewport.width / 2) < 60;
  const goesOn = (await phone.telemetry()).state === 'play' && (await phone.ask('hash')) === hash;
  log.check('Turned in mid-fight, it goes on as it was', isCentred && goesOn);
  await phone.turn(orientation);
}

async function tryToZoom(phone, log, where) {
  const [x, y] = [phone.viewport.width / 2, phone.viewport.height / 2];
  const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: x + side * apart, y: y - apart }));
  await phone.touch('touchStart', ...fingers(15));
  for (const apart of [40, 80, 120]) await phone.touch('touchMove', ...fingers(apart));
  await phone.touch('touchEnd');
  const moved = await phone.page.evaluate(
    () => visualViewport.scale !== 1 || scrollX !== 0 || scrollY !== 0,
  );
  log.check(`${where}, a pinch and a drag neither zoom nor scroll the page`, !moved);
}

async function swapHands(phone, log) {
  for (const name of ['Pause', 'Settings', 'Left-handed']) await phone.tap(name);
  await log.shoot('Settings');
  await tryToZoom(phone, log, 'In a menu');
  for (const name of ['Back', 'Resume']) await phone.tap(name);
  log.check(
    'Left-handed, the sword is on the left',
    (await phone.fingerOn('attack')).x < phone.viewport.width / 2,
  );
  await checkLayout(phone, log, 'Left-handed');
  await phone.page.evaluate(() => localStorage.clear());
}

async function measureStage(phone, log, address, { name, commands, hash }, number) {
  await phone.open(address, `stage=${number}`);
  const worst = await measurePlay(phone.page, commands);
  log.check(
    `${name}: the bot's run plays out as it does in this checkout`,
    (await phone.ask('hash')) === hash,
  );
  log.within(`${name}: draw calls`, worst.drawCalls, BUDGETS.drawCalls);
  log.within(`${name}: triangles`, worst.triangles, BUDGETS.triangles);
  log.within(`${name}: shaders compiled in play`, worst.compiled, 0);
  await phone.open(address, `stage=${number}`);
  await measurePlay(phone.page, commands.slice(0, worst.busiestTick));
  await phone.ask('step', 0);
  await log.shoot(`${name}, at its busiest`);
  await checkLayout(phone, log, name);
}

export async function visit({ browser, address, stages, words, device, orientation, folder }) {
  const phone = await Phone.hold(browser, device, orientation);
  const result = { title: `${device.name}, ${orientation}`, checks: [], shots: [], telemetry: {} };
  const log = {
    check: (name, holds, found = '') => result.checks.push({ name, holds, found }),
    isFaultless: (name, faults) => log.check(name, faults.length === 0, faults.join('; ')),
    within: (name, value, most) => log.check(name, value <= most, `${value}, of at most ${most}`),
    async shoot(name) {
      const file = `${device.name}-${orientation}-${result.shots.length}.jpg`;
      await phone.page.screenshot({
        path: `${folder}/${file}`,
        scale: 'css',
        // With no GPU, a tablet's frame can take longer than the default.
        timeout: 120_000,
        animations: 'disabled',
      });
      result.shots.push({ name, file });
    },
  };
  try {
    await begin(phone, log, address);
    await fightByTouch(phone, log, orientation);
    result.telemetry = await phone.telemetry();
    await tryToZoom(phone, log, 'In play');
    await swapHands(phone, log);
    await checkCrowding(phone, log, address, words);
    for (const [index, stage] of stages.entries())
      await measureStage(phone, log, address, stage, index + 1);
  } catch ({ message }) {
    log.check('The game can be played through', false, message.split('\n')[0]);
  }
  log.check('No error on the page', phone.errors.length === 0, phone.errors.join('; '));
  await phone.page.context().close();
  return result;
}
