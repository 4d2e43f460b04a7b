import { describe, expect, test } from 'vitest';
import { lossBy, readPart, storedPart, storePart } from '../../src/descent/file-part.js';
import { DescentStore } from '../../src/saves/descent/descent-store.js';
import { bestOf, merged, noRecords, streakOf, withDay } from '../../src/saves/descent/records.js';
import { DESCENT_KEYS as KEYS } from '../../src/saves/descent/storage-keys.js';
import { packParts, unpackParts, unpackSave } from '../../src/saves/save-file.js';
import { newCampaign } from '../support/recordings.js';
import { newDescent, playFloor, shortFloor, wait } from './runs.js';

/** One browser's localStorage, and a way to open tabs on it. */
function newBrowser() {
  const items = new Map();
  const storage = {
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (storage.isFull) throw new DOMException('', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  let tabs = 0;
  return { items, storage, openTab: () => new DescentStore(() => storage, `tab ${tabs++}`) };
}

function savedAfter(ticks, start = { seed: 'one' }) {
  const run = newDescent(start, shortFloor);
  wait(run, ticks);
  return run.save();
}

const fallen = (run) => ({ ...run, outcome: 'dead', stage: undefined });
const resultsIn = (store) => store.records().records.results;

describe('the stored run', () => {
  test('is written only by the tab that last claimed it, even once it has ended', () => {
    const { openTab } = newBrowser();
    const [first, second] = [openTab(), openTab()];
    first.replace(savedAfter(1));
    second.claim();
    expect(second.write(savedAfter(2))).toBe(true);
    expect(first.write(fallen(savedAfter(9)))).toBe(false);
    expect([first.read('run').floors[0].ticks, resultsIn(first)]).toEqual([2, []]);
    second.discard();
    expect([first.write(savedAfter(3)), first.has('run')]).toEqual([false, false]);
  });

  test('counts once: a replay, or an earlier copy of it, changes no result', () => {
    const store = newBrowser().openTab();
    store.replace(fallen(savedAfter(5)));
    store.replace(savedAfter(1));
    store.write(fallen(savedAfter(50)));
    expect(resultsIn(store)).toMatchObject([{ seed: 'one', ending: 'dead', ticks: 5 }]);
  });

  test('counts as given up when another takes its place', () => {
    const store = newBrowser().openTab();
    store.replace(savedAfter(5));
    store.replace(savedAfter(1, { seed: 'two' }));
    expect(resultsIn(store)).toMatchObject([{ seed: 'one', ending: 'given up' }]);
  });

  test('counts its day once a floor is passed, and not for beginning', () => {
    const store = newBrowser().openTab();
    const run = newDescent({ seed: '2026-12-29', day: '2026-12-29' }, shortFloor);
    store.replace(run.save());
    expect(store.records().records.days).toEqual([]);
    playFloor(run);
    store.write(run.save());
    expect(store.records().records.days).toEqual(['2026-12-29']);
  });

  test.each([
    [(text) => text.slice(0, 500), 'JSON is broken'],
    [() => 'null', 'corrupt'],
    [(text) => text.replace('"version":1', '"version":2'), 'newer version'],
    [(text) => text.replace('"generator":1', '"generator":2'), 'newer version'],
    [(text) => text.replace('"firstFloor":1', '"firstFloor":2'), 'stage is'],
    [(text) => text.replace('"relics":[]', '"relics":["heart"]'), 'relics is'],
    [(text) => text.replace('"health":100', '"health":0'), 'stage is'],
  ])('says so when damaged, and leaves the records whole: %#', (damage, words) => {
    const { items, openTab } = newBrowser();
    const store = openTab();
    store.record(fallen(savedAfter(1, { seed: 'past' })));
    items.set(KEYS.run, damage(JSON.stringify(savedAfter(1))));
    expect(() => store.read('run')).toThrow(words);
    expect(storedPart(store)).toMatchObject({
      part: { run: undefined, records: { results: [{ seed: 'past' }] } },
      notes: [expect.stringContaining(words)],
    });
    store.replace(savedAfter(2));
    expect(resultsIn(store)).toHaveLength(1);
  });

  test('is held in memory while storage is full, and a death still ends it', () => {
    const { storage, openTab } = newBrowser();
    const store = openTab();
    store.replace(savedAfter(1));
    storage.isFull = true;
    store.write(savedAfter(2));
    expect([store.trouble, store.read('run').floors[0].ticks]).toEqual(['full', 2]);
    store.write(fallen(savedAfter(3)));
    expect([openTab().has('run'), resultsIn(store).length]).toEqual([false, 1]);
    storage.isFull = false;
    store.write(savedAfter(1, { seed: 'two' }));
    expect([store.trouble, resultsIn(openTab()).length]).toEqual([undefined, 1]);
  });

  test('is held in memory where storage is denied', () => {
    const store = new DescentStore(() => {
      throw new DOMException('', 'SecurityError');
    }, 'tab');
    store.replace(savedAfter(4));
    expect([store.trouble, store.read('run').seed]).toEqual(['denied', 'one']);
    store.discard();
    expect(store.has('run')).toBe(false);
  });
});

describe('the records', () => {
  const played = (...days) => days.reduce(withDay, noRecords());

  test('keep a streak over a new year until a whole day is missed', () => {
    const records = played('2026-12-28', '2026-12-30', '2026-12-31', '2026-12-31', '2027-01-01');
    const streaks = ['01', '02', '03'].map((day) => streakOf(records, `2027-01-${day}`));
    expect(streaks).toEqual([3, 3, 0]);
  });

  test('let no clock that is set back mend a streak, or break one', () => {
    const records = played('2026-12-26', '2026-12-28', '2026-12-29', '2026-12-27');
    expect([streakOf(records, '2026-12-29'), streakOf(records, '2026-12-28')]).toEqual([2, 2]);
    expect(streakOf(played('2031-01-01', '2026-12-28', '2026-12-29'), '2026-12-29')).toBe(2);
  });

  test('rank wins, then depth, then time, with aided runs last, and never drop the best', () => {
    const result = (seed, ending, depth, ticks, isAided = false) => {
      return { seed, ending, depth, ticks, isAided };
    };
    const results = [
      result('aided', 'won', 8, 1, true),
      result('slow', 'dead', 3, 90),
      result('deep', 'dead', 8, 50),
      result('won', 'won', 8, 99),
      result('quick', 'dead', 3, 80),
    ];
    const seedsOf = (list) => bestOf(list).map(({ seed }) => seed);
    expect(seedsOf(results)).toEqual(['won', 'deep', 'quick', 'slow', 'aided']);
    const many = Array.from({ length: 1100 }, (_, seed) => result(`${seed}`, 'dead', 1, 5));
    const kept = merged({ ...noRecords(), results }, { results: many }).results;
    expect([kept.length < 1010, seedsOf(kept)[0]]).toEqual([true, 'won']);
  });

  test('are set aside, not overwritten, when they cannot be read', () => {
    const { items, openTab } = newBrowser();
    items.set(KEYS.records, '{"version":1,"resu');
    const store = openTab();
    expect(store.records().problem).toContain('corrupt');
    store.record(fallen(savedAfter(1)));
    expect([items.get(KEYS.unreadRecords), resultsIn(store).length]).toEqual([
      '{"version":1,"resu',
      1,
    ]);
  });
});

describe('an exported file', () => {
  test('carries the campaign, the descent or both, and adds its records to those here', async () => {
    const [from, to] = [newBrowser().openTab(), newBrowser().openTab()];
    from.record(fallen(savedAfter(1, { seed: 'there' })));
    from.replace(savedAfter(7));
    to.record(fallen(savedAfter(1, { seed: 'here' })));
    to.replace(savedAfter(2));
    const campaign = newCampaign().save();
    const { part } = storedPart(from);

    const both = await packParts(campaign, part);
    expect(await unpackSave(both)).toEqual(campaign);
    expect(await unpackParts(await packParts(campaign, undefined))).toEqual({ save: campaign });
    const alone = await unpackParts(await packParts(undefined, part));
    expect(alone).toEqual({ descent: (await unpackParts(both)).descent });

    const read = readPart(alone.descent).part;
    expect(lossBy(read, to)).toContain('replaces your descent');
    storePart(read, to);
    expect([to.read('run'), lossBy(read, to)]).toEqual([from.read('run'), '']);
    expect(resultsIn(to).map(({ seed }) => seed)).toEqual(['here', 'there']);
  });

  test('with a damaged descent still gives its records', () => {
    expect(readPart({ run: { version: 1 }, records: noRecords() })).toEqual({
      part: { records: noRecords() },
      notes: [expect.stringContaining('is left out')],
    });
  });
});
