import { readFile } from 'node:fs/promises';
import { unpackSave } from '../src/saves/save-file.js';
import { openCampaign, runUntil } from '../tests/support/recordings.js';
import { expect, GamePage, test } from './support/game.js';

const FIXTURE = 'tests/fixtures/save-v1.json.gz';

/** The stored record as text, or undefined. */
function stored(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('duskward').onsuccess = ({ target }) => {
          const read = target.result.transaction('saves').objectStore('saves').getAll();
          read.onsuccess = () => resolve(JSON.stringify(read.result.at(-1)));
        };
      }),
  );
}

const storedTick = async (page) =>
  JSON.parse((await stored(page)) ?? '{}').stages?.[0].snapshot.state.tick;

function hide(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

async function begin(game, button = 'New game') {
  await game.open('seed=7');
  await (button === 'New game' ? game.newGame() : game.choose(button));
  await game.expectState('play');
}

async function exported(game, button) {
  const download = game.page.waitForEvent('download');
  await game.choose(button);
  return unpackSave(new Blob([await readFile(await (await download).path())]));
}

test('a run is saved at a shrine and when the page is hidden, and goes on as it was', async ({
  game,
  page,
}) => {
  const { commands } = runUntil((view) => view.events.some(({ type }) => type === 'shrine'));
  await begin(game);
  await game.play(commands);
  await expect.poll(() => storedTick(page)).toBe(commands.length);
  await game.hold('KeyS', 70);
  const before = [await game.hash(), await game.explored(34, 50)];
  await hide(page);
  await expect.poll(() => storedTick(page)).toBe(commands.length + 70);
  await begin(game, 'Continue');
  expect([await game.hash(), await game.explored(34, 50)]).toEqual(before);
  expect(before[1]).toBe(255);
});

test('leaving the page saves the run, and its checkpoint, in storage that lasts', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.isKept = true)));
  await begin(game);
  expect(await page.evaluate(() => window.isKept)).toBe(true);
  const atCheckpoint = await game.hash();
  await game.hold('KeyW', 30);
  const hash = await game.hash();
  await begin(game, 'Continue');
  expect(await game.hash()).toBe(hash);
  await game.choose('Pause');
  await game.choose('Restart from checkpoint');
  await game.expectState('play');
  expect(await game.hash()).toBe(atCheckpoint);
});

test('play opened by an address never saves, and New game asks first', async ({ game, page }) => {
  await begin(game);
  const record = await stored(page);
  await game.open('stage=2');
  await game.step(30);
  await hide(page);
  await game.choose('Quit to title');
  await game.newGame();
  await game.expectState('confirm');
  await game.choose('Cancel');
  await game.expectState('difficulty');
  expect(await stored(page)).toBe(record);
});

test('a bad file changes nothing; a good one imports, and exports the same run', async ({
  game,
  page,
}) => {
  await begin(game);
  await game.choose('Pause');
  await game.choose('Settings');
  const record = await stored(page);
  const buffer = await readFile(FIXTURE);
  const picker = page.locator('#save-picker');
  await picker.setInputFiles({
    name: 'cut.gz',
    mimeType: 'application/gzip',
    buffer: buffer.subarray(0, 999),
  });
  await expect(page.getByRole('alert')).toContainText('truncated or corrupt');
  await picker.setInputFiles(FIXTURE);
  await game.expectState('confirm');
  expect(await stored(page)).toBe(record);
  await game.choose('Replace my run');
  await game.expectState('play');
  const { session } = openCampaign(await unpackSave(new Blob([buffer])));
  expect(await game.hash()).toBe(session.hash());
  await game.choose('Pause');
  await game.choose('Settings');
  expect(openCampaign(await exported(game, 'Export save')).session.hash()).toBe(session.hash());
});

const STORAGE_FAULTS = {
  'Storage is full': () => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'denies storage': () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
};

for (const [words, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`with a notice of "${words}", play goes on and export works`, async ({ game, page }) => {
    await page.addInitScript(fault);
    await begin(game);
    await expect(page.getByText('Not saved.')).toBeVisible();
    await game.hold('KeyW', 20);
    await game.choose('Pause');
    await expect(page.locator('#save-warning')).toContainText(words);
    expect(openCampaign(await exported(game, 'Export')).session.hash()).toBe(await game.hash());
  });
}

for (const saves of [1, 3]) {
  test(`a tab never silently overwrites another that is ${saves} saves ahead`, async ({
    game,
    page,
    context,
  }) => {
    await begin(game);
    const other = new GamePage(await context.newPage());
    await begin(other, 'Continue');
    for (let save = 1; save <= saves; save++) {
      await other.step(50);
      await other.choose('Pause');
      await expect.poll(() => storedTick(page)).toBe(50 * save);
      await other.choose('Resume');
    }

    await game.step(20);
    await game.choose('Pause');
    await expect(page.locator('#save-warning')).toContainText('Another tab');
    expect(await storedTick(page)).toBe(50 * saves);
    if (saves > 1) {
      await game.choose('Dismiss');
      await expect(page.locator('#save-warning')).toBeHidden();
      await game.choose('Quit to title');
      expect((await exported(game, 'Export')).stages[0].snapshot.state.tick).toBe(20);
      await game.choose('Continue');
      await expect(page.getByRole('heading')).toHaveText('Go on with the other tab’s run?');
      await game.choose('Cancel');
    }
    await game.choose('Keep this run instead');
    await expect.poll(() => storedTick(page)).toBe(20);
    await expect(page.locator('#save-warning')).toBeHidden();
  });
}

/** Imports a new run that begins in this stage, as `change` leaves its state. */
async function importRun(game, stage, change) {
  const campaign = openCampaign({ seed: 7, stage });
  const save = campaign.save();
  change(save.stages[0].snapshot.state, campaign.session.scenery);
  await game.choose('Settings');
  const buffer = Buffer.from(JSON.stringify(save));
  await game.page
    .locator('#save-picker')
    .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
}

test('a won run continues at its ending, from which the keep can be entered again', async ({
  game,
}) => {
  await game.open('');
  await importRun(game, 'wardens-hall', (state, { fixtures }) => {
    state.outcome = 'won';
    state.used[fixtures.findIndex(({ kind }) => kind === 'beacon')] = true;
  });
  await game.expectState('victory');
  await game.choose('Quit to title');
  await game.choose('Continue');
  await game.expectState('victory');
  await game.choose('Restart from checkpoint');
  await game.step(200);
  await game.expectState('play');
});

test('a new game inherits no lens, message or lesson', async ({ game, page }) => {
  await game.open('');
  await importRun(game, 'gatehouse', ({ heroes: [hero] }, { fixtures }) => {
    const { x, z } = fixtures.find(({ kind }) => kind === 'shrine');
    Object.assign(hero.body, { x, z: z + 1 });
    hero.supplies.lens = 1;
  });
  await game.expectState('play');
  await game.press('KeyL');
  await game.hold('KeyS', 50);
  await expect(page.locator('#message')).toContainText('The shrine heals you');
  await expect(page.locator('#touch-lens')).toHaveAttribute('aria-pressed', 'true');
  await game.choose('Pause');
  await importRun(game, 'gatehouse', ({ heroes: [hero] }) => (hero.supplies.lens = 1));
  await game.choose('Replace my run');
  await game.expectState('play');
  await expect(page.locator('#message')).toBeEmpty();
  await expect(page.locator('#touch-lens')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('#lesson')).toContainText('Run');
});

test.describe('with no settings stored', () => {
  test.use({ fogOfWar: true });

  test('the fog is on, and a change in either of two tabs is remembered', async ({
    game,
    page,
    context,
  }) => {
    const other = new GamePage(await context.newPage());
    for (const tab of [game, other]) await tab.open('');
    for (const name of ['Settings', 'Fog of war: on']) await game.choose(name);
    await other.choose('Settings');
    await expect(other.page.getByRole('button', { name: 'Fog of war: off' })).toBeVisible();
    await other.choose('Look: lit');
    await game.open();
    expect(await game.telemetry()).toMatchObject({ state: 'play', fogOfWarEnabled: 'false' });
    for (const name of ['Pause', 'Settings']) await game.choose(name);
    await expect(page.getByRole('button', { name: 'Look: ink' })).toBeVisible();
  });
});
