import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { barrel, NORTH } from '../../src/content/stages/masonry.js';
import { UNDERCROFT } from '../../src/content/stages/undercroft.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { packSave, unpackSave } from '../../src/saves/save-file.js';
import { readSave } from '../../src/saves/save-format.js';
import { husk } from '../support/arena.js';
import { Bot, playOut } from '../support/players/bot.js';
import {
  newCampaign,
  openCampaign,
  lastStand,
  persevere,
  realSave,
} from '../support/recordings.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { STAGES } from '../../src/content/stages/campaign.js';
import { sized } from '../support/sweeps.js';

const FIRST_FORMAT = readFileSync(new URL('../fixtures/save-v1.json.gz', import.meta.url));
const asStored = (campaign) => readSave(JSON.parse(JSON.stringify(campaign.save())));
const pressing = (pressed) => ({ decide: () => ({ ...neutralCommand(), pressed }) });

test.each(STAGES.map(({ scenery }) => scenery.id))(
  'playing on from any save in the %s is as never having stopped',
  (stage) => {
    const straight = openCampaign({ seed: 5, stage });
    let resumed = openCampaign({ seed: 5, stage });
    const bot = new Bot(straight.session.scenery);
    for (let leg = 0; leg < sized(4, 30); leg++) {
      const commands = playOut(straight.session, bot, 2.1);
      if (leg % 15 === 2) commands.push(...playOut(straight.session, pressing(Button.smoke), 0.3));
      for (const command of commands) resumed.session.tick(command);
      resumed = openCampaign(asStored(resumed));

      expect(resumed.session.hash()).toBe(straight.session.hash());
    }
    for (const { session } of [straight, resumed]) session.retry();
    expect(resumed.session.hash()).toBe(straight.session.hash());
  },
);

test('a fallen hero is saved at the checkpoint', () => {
  const campaign = newCampaign();
  playOut(campaign.session, {
    decide: ({ tick }) => ({ ...neutralCommand(), moveZ: tick < 270 ? -1 : 0 }),
  });
  const { view, memory } = openCampaign(asStored(campaign)).session;
  expect([view.hero.health, view.hero.z, memory.explored.at(20, 42)]).toEqual([100, 74, 255]);
});

test('a real save of format 1 opens whole', async () => {
  const campaign = openCampaign(await realSave(1));
  const { view, memory } = campaign.session;
  expect([campaign.stageNumber, view.objective, view.supplies.lens]).toEqual([2, 4, 1]);
  expect([memory.explored.at(26, 6), memory.explored.at(50, 48)]).toEqual([255, 0]);
  expect(campaign.save().stages.map(({ id }) => id)).toEqual(['undercroft', 'gatehouse']);
});

test('a real save of format 2 opens whole', async () => {
  const campaign = openCampaign(await realSave(2));
  const { view, difficulty } = campaign.session;
  expect([campaign.stageNumber, view.objective, view.tick, difficulty]).toEqual([
    3,
    4,
    4620,
    'normal',
  ]);
  expect(view.supplies).toMatchObject({ wards: 2, lens: 1, flasks: 4, cloak: 0 });
  expect([view.squad.size, campaign.tally().ticks]).toEqual([1, 16_665]);
});

test('a real save of format 3 opens in the midst of the Warden’s fight', async () => {
  const { session } = openCampaign(await realSave(3));
  expect([session.view.tick, session.difficulty, session.view.supplies.heart]).toEqual([
    9420,
    'hard',
    1,
  ]);
  expect(session.world.state.enemies.find(({ kind }) => kind === 'warden')).toMatchObject({
    phase: 2,
    body: { health: 778 },
  });
});

test('a won run opens as won, with the same tally, and a retry goes back to its checkpoint', async () => {
  const campaign = openCampaign(await lastStand());
  persevere(campaign);
  const opened = openCampaign(asStored(openCampaign(asStored(campaign))));
  expect([opened.session.view.outcome, opened.tally()]).toEqual(['won', campaign.tally()]);
  for (const { session } of [campaign, opened]) session.retry();
  expect(opened.session.view.outcome).toBe('playing');
  expect(opened.session.hash()).toBe(campaign.session.hash());
});

test('a save with no fog data is rebuilt round what was dug and worked, then looks', async () => {
  const save = await realSave(1);
  const whole = openCampaign(save).session;
  for (const stage of save.stages) delete stage.explored;
  const { session } = openCampaign(readSave(save));
  const { explored } = session.memory;
  expect(session.hash()).toBe(whole.hash());
  // The opened chest is at (12, 3.2).
  expect([1.5, 3].map((away) => explored.at(12 - away, 3.2))).toEqual([
    255,
    expect.closeTo(128, -1),
  ]);
  expect([explored.at(30, 4), whole.memory.explored.at(30, 4)]).toEqual([0, 255]);
  expect(explored.at(session.view.hero.x - 5, session.view.hero.z + 2)).toBe(255);
  const above = new LocalSession(GATEHOUSE, save.seed, defaultTuning(), save.stages[1]).memory
    .explored;
  expect([above.at(5, 80), above.at(60, 78)]).toEqual([255, 0]);
});

test('a stage that changed size and content since the save keeps the rest', async () => {
  const save = await realSave(1);
  const before = openCampaign(save).session;
  const { scenery, enemies } = UNDERCROFT;
  const changed = {
    scenery: { ...scenery, width: 90, solids: [barrel(80, 5), ...scenery.solids] },
    enemies: [husk(80, 20, NORTH), ...enemies.slice(1)],
  };
  const { session } = openCampaign(save, [GATEHOUSE, changed]);
  expect(session.view.standing).toEqual([true, ...before.view.standing]);
  expect(session.view.hero).toEqual(before.view.hero);
  expect(session.memory.explored.at(26, 6)).toBe(255);
  expect(session.inspect().view.enemies[0]).toMatchObject({ id: 2, x: 80, health: 40 });
});

test.each(['dead', 'left', 'won'])(
  'a save whose outcome is "%s" for no reason plays on',
  async (outcome) => {
    const save = await realSave(1);
    save.stages[0].snapshot.state.outcome = outcome;
    expect(openCampaign(save).session.view.outcome).toBe('playing');
  },
);

test('an export imports, zipped or unzipped and saved again by an editor', async () => {
  const save = await realSave(1);
  expect(await unpackSave(await packSave(save))).toEqual(save);
  const edited = `\ufeff${JSON.stringify(save, undefined, 2).replaceAll('\n', '\r\n')}`;
  expect(await unpackSave(new Blob([edited]))).toEqual(save);
});

test.each([
  ['empty', () => ''],
  ['not a Duskward save', () => 'Dear diary'],
  ['not a Duskward save', () => '{ "maxOpacity": 0.5 }'],
  ['truncated or corrupt', () => FIRST_FORMAT.subarray(0, 2000)],
  ['truncated or corrupt', () => FIRST_FORMAT.map((byte, at) => (at === 3000 ? byte ^ 1 : byte))],
  ['truncated or corrupt', (save) => JSON.stringify(save).slice(0, 5000)],
  ['newer version', (save) => JSON.stringify({ ...save, version: 99, stages: 'new' })],
  ['corrupt: stage is', (save) => JSON.stringify({ ...save, stage: 'moon' })],
  ['stages.0.snapshot.state.tick', (save) => JSON.stringify(save).replace('"tick":', '"tock":')],
  ['It is larger than the limit of 4 MB', () => new Uint8Array(5e6)],
  ['Unpacked, it is larger than the limit', () => gzipSync(new Uint8Array(5e7))],
])('a bad file is refused as: %s', async (cause, make) => {
  await expect(unpackSave(new Blob([make(await realSave(1))]))).rejects.toThrow(cause);
});

test.each([
  ['an earlier', () => realSave(1)],
  ['the present', async () => asStored(openCampaign(await realSave(1)))],
])(
  'a save from %s stage with any one value changed is refused, or plays, seed 1',
  async (_, make) => {
    const between = seededRange(1);
    const pick = (items) => items[Math.floor(between(0, items.length))];
    const original = await make();
    const outcomes = new Set();
    for (let round = 0; round < sized(40, 150); round++) {
      const save = structuredClone(original);
      let [holder, key] = [save.stages, 0];
      while (typeof holder[key] === 'object' && Object.keys(holder[key]).length > 0) {
        [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
      }
      holder[key] = pick([-1, 0, 0.5, 7, 9000, 1e300, null, 'use', true, []]);
      let checked;
      try {
        checked = readSave(save);
      } catch ({ message }) {
        outcomes.add(message.split(':')[0]);
        continue;
      }
      playOut(openCampaign(checked).session, pressing(Button.attack), 0.5);
      outcomes.add('played');
    }
    expect(outcomes).toEqual(new Set(['It is corrupt', 'played']));
  },
);
