import { describe, expect, test } from 'vitest';
import { generateFloor } from '../../src/content/descent/generate.js';
import { RELIC_STYLES, RELICS } from '../../src/content/relics.js';
import { linkTo, readLink } from '../../src/descent/links.js';
import { shareText } from '../../src/descent/words.js';
import { readDescent } from '../../src/saves/descent/run-format.js';
import { offerOf, styleOf } from '../../src/session/descent/offers.js';
import { deedsOf, REWARDS, THOROUGH } from '../../src/session/descent/rewards.js';
import { Doomed, firstFloorEnding, newDescent, playFloor, shortFloor, wait } from './runs.js';

const stored = (run) => readDescent(JSON.parse(JSON.stringify(run.save())));

describe('a run', () => {
  test('goes down eight floors with a relic from each of seven, and ends at the beacon', () => {
    const run = newDescent({ seed: 'whole' }, shortFloor);
    for (playFloor(run); run.outcome === 'choosing'; playFloor(run)) run.goDown(run.offer[0]);
    expect([run.outcome, run.floor, new Set(run.relics).size]).toEqual(['won', 8, 7]);
    for (const relic of run.relics) expect(run.session.view.supplies[relic]).toBe(1);
    const saved = stored(run);
    expect([saved.floors.length, saved.stage]).toEqual([8, undefined]);
    expect(shareText(saved, 'LINK', false)).toMatch(
      /^Duskward, the Descent: whole\nLit the beacon in \d+:\d\d\n(🟦){7}🔥\n0 alarms · 0 felled\nLINK$/u,
    );
  });

  test('carries wounds and supplies down, and is paid for the deeds that were done', () => {
    const run = newDescent({ seed: 'pay' }, shortFloor);
    run.session.give({ health: -90, flasks: -2, bolts: 7 });
    wait(run, run.session.tally().parTicks);
    playFloor(run);
    expect(deedsOf(run.session.tally())).toEqual(['unseen']);
    const before = { ...run.session.view.supplies };
    const [relic] = run.offer;
    run.goDown(relic);
    const { health, ...goods } = REWARDS.unseen;
    for (const [name, count] of Object.entries({ ...goods, [relic]: 1 })) before[name] += count;
    expect(run.session.view.supplies).toEqual(before);
    expect(run.session.view.hero.health).toBe(10 + health);
  });

  test('takes only a relic that is on offer', () => {
    const run = newDescent({ seed: 'greed' }, shortFloor);
    expect(() => run.goDown(RELICS[0])).toThrow('not on offer');
    playFloor(run);
    expect(() => run.goDown(RELICS.find((relic) => !run.offer.includes(relic)))).toThrow('offer');
    expect([run.floor, run.outcome, run.relics]).toEqual([1, 'choosing', []]);
  });

  test('finds the same guards, with the same luck, however the floor before went', () => {
    const generate = (seed, floor) => (floor === 1 ? shortFloor : generateFloor)(seed, floor);
    const run = newDescent({ seed: 'same' }, generate);
    wait(run, 77);
    playFloor(run);
    run.goDown(run.offer[2]);
    const guardsOf = (each) => {
      wait(each, 200);
      const { state, randoms } = each.session.save().snapshot;
      return [state.enemies.map(({ kind, body }) => [kind, body.x, body.z]), randoms];
    };
    expect(guardsOf(run)).toEqual(guardsOf(newDescent({ seed: 'same', firstFloor: 2 })));
  });

  test('is resumed in mid-fight exactly as it was, and is over from the fatal blow', () => {
    const { run: ended, commands } = firstFloorEnding('dead', Doomed);
    const run = newDescent({ seed: ended.seed });
    for (const command of commands.slice(0, -90)) run.session.tick(command);
    const resumed = newDescent(stored(run));
    for (const command of commands.slice(-90)) resumed.session.tick(command);
    expect(resumed.session.hash()).toBe(ended.session.hash());
    expect(resumed.session.view.outcome).toBe('playing');
    expect(stored(resumed)).toMatchObject({ outcome: 'dead' });
    expect(stored(resumed).stage).toBeUndefined();
    expect(stored(resumed).floors[0].path).toEqual(stored(ended).floors[0].path);
  });

  test('is resumed at the same offer, and is paid once', () => {
    const run = newDescent({ seed: 'offer' }, shortFloor);
    playFloor(run);
    const resumed = newDescent(stored(run), shortFloor);
    expect(resumed.offer).toEqual(run.offer);
    for (const each of [run, resumed]) each.goDown(each.offer[1]);
    expect(stored(newDescent(stored(resumed), shortFloor))).toEqual(stored(run));
  });
});

test('each deed is earned at its limit, and lost just past it', () => {
  const none = { ticks: 601, parTicks: 600, alarms: 1, kills: 0, guards: 100, explored: 0 };
  const kills = Math.ceil(100 * THOROUGH.felled);
  expect(deedsOf({ ...none, kills: kills - 1, explored: THOROUGH.explored - 0.01 })).toEqual([]);
  expect(deedsOf({ ...none, ticks: 600 })).toEqual(['swift']);
  expect(deedsOf({ ...none, alarms: 0 })).toEqual(['unseen']);
  expect(deedsOf({ ...none, kills })).toEqual(['thorough']);
  expect(deedsOf({ ...none, explored: THOROUGH.explored })).toEqual(['thorough']);
});

test('offers are three new relics, begin with three styles, and lean to the one begun', () => {
  const offered = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const held = [];
    for (let floor = 1; floor < 8; floor++) {
      const offer = offerOf(String(seed), floor, held);
      const styles = offer.map((relic) => RELIC_STYLES[relic]);
      expect(new Set([...held, ...offer]).size).toBe(held.length + 3);
      expect(new Set(styles).size).toBeGreaterThanOrEqual({ 1: 3, 2: 2, 3: 2 }[floor] ?? 1);
      const isLeft = (relic) => !held.includes(relic) && RELIC_STYLES[relic] === styleOf(held);
      expect(styles[0] === styleOf(held)).toBe(RELICS.some(isLeft));
      offer.forEach((relic) => offered.add(relic));
      held.push(offer[(seed + floor) % 3]);
    }
  }
  expect(offered.size).toBe(RELICS.length);
});

describe('a link', () => {
  const TODAY = '2026-12-29';

  test.each([
    ['?descent', TODAY, 1],
    ['?descent=&floor=8&test', TODAY, 8],
    ['?descent=7&gen=1&fbclid=x', '7', 1],
    ['?descent=%20Hello++World%0A', 'hello-world', 1],
    ['?descent=Cafe%CC%81&floor=03', 'café', 3],
    ['?descent=砦', '砦', 1],
  ])('%j opens its seed and floor, as does the link shared from it', (search, seed, firstFloor) => {
    expect(readLink(search, TODAY)).toEqual({ seed, firstFloor });
    const link = new URL(
      linkTo('https://example.org/game/?test#top', { seed, firstFloor, generator: 1 }),
    );
    expect(link.href).toMatch(/^https:\/\/example.org\/game\/\?descent=[^&#]+(&floor=\d)?$/);
    expect(readLink(link.search, 'another-day')).toEqual({ seed, firstFloor });
  });

  test.each([
    ...['%20', '<b>', 'a/b', '%FF', 'x'.repeat(41)].map((seed) => [`?descent=${seed}`, 'seed']),
    ...['0', '9', '1.5', 'two', ''].map((floor) => [`?descent=7&floor=${floor}`, 'no floor']),
    ...['2', '0', 'x'].map((version) => [`?descent=7&gen=${version}`, 'generator version']),
  ])('%j is refused, with its cause', (search, words) => {
    expect(readLink(search, TODAY)).toEqual({ problem: expect.stringContaining(words) });
  });
});
