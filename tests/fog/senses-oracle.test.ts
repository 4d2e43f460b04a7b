import { Senses, SightWorld } from 'duskward/fog';
import { expect, test } from 'vitest';
import { randomBlocker, seededRange } from '../../src/lab/scenes/seeded.js';
import { SlowSenses } from '../support/library/senses-oracle.js';
import { seedsUpTo, sized } from '../support/sweeps.js';

const SIDE = 50;

/** Watchers with every mix of options, and enough targets to fill more than one word of bits. */
function randomScene(seed) {
  const between = seededRange(seed);
  const sometimes = (value) => (between(0, 1) < 0.6 ? value : undefined);
  const place = () => ({ x: between(-SIDE, 0), y: between(0.2, 2.8), z: between(0, SIDE) });
  const team = () => sometimes(Math.floor(between(0, 3)));
  const blockers = Array.from({ length: 40 }, () =>
    randomBlocker(between, between(-SIDE, 0), between(0, SIDE)),
  );
  const world = new SightWorld();
  const ids = blockers.map((blocker) => world.add(blocker));
  const watchers = Array.from({ length: 8 }, (_, name) => ({
    name,
    ...place(),
    contacts: [],
    team: team(),
    range: between(4, 18),
    darkRange: sometimes(between(0, 10)),
    loseRange: sometimes(between(10, 25)),
    fieldOfView: sometimes(between(0.5, 6)),
    noticeSeconds: sometimes(between(0, 0.6)),
    farNoticeSeconds: sometimes(between(0.5, 2)),
    calmSeconds: sometimes(between(0, 1)),
    memorySeconds: sometimes(between(0, 1)),
    hearing: sometimes(between(0, 2)),
  }));
  const everyone = Array.from({ length: 40 }, (_, id) => ({ id, ...place(), team: team() }));

  function nextTick() {
    const gate = Math.floor(between(0, blockers.length));
    blockers[gate].active = !blockers[gate].active;
    world.setActive(ids[gate], blockers[gate].active);
    for (const body of [...watchers, ...everyone]) {
      body.x += between(-0.5, 0.5);
      body.z += between(-0.5, 0.5);
      if (between(0, 1) > 0.15) continue;
      const direction = { x: between(-3, 3), z: between(-3, 3) };
      body.facing = between(0, 1) < 0.5 ? between(-20, 20) : direction;
      body.light = sometimes(between(0, 1.2));
    }
    const targets = everyone.filter(() => between(0, 1) < 0.97);
    const noises = [0, 1].map((id) => ({ id, ...place(), reach: between(0, 25), team: team() }));
    return [targets, between(0.01, 0.2), noises];
  }

  const options = { world, levelLines: seed % 2 === 0, muffling: between(0, 1) };
  return { blockers, watchers, options, nextTick };
}

const sentences = (events) =>
  events.map(
    ({ watcher, type, contact, noise }) => `${watcher.name} ${type} ${(contact ?? noise).id}`,
  );
const rounded = (contacts) =>
  [...contacts].map((contact) => ({ ...contact, awareness: contact.awareness.toFixed(8) }));

test.each(sized([1, 2], seedsUpTo(20)))(
  'it equals its slow twin in every tick, seed %d',
  (seed) => {
    const { blockers, watchers, options, nextTick } = randomScene(seed);
    const senses = new Senses(options);
    const twin = new SlowSenses({ ...options, blockers, padding: options.world.padding });
    const types = new Set();
    for (let tick = 0; tick < 50; tick++) {
      const [targets, seconds, noises] = nextTick();
      const events = senses.update(watchers, targets, seconds, noises);
      expect(sentences(events)).toEqual(twin.update(watchers, targets, seconds, noises));
      for (const { type } of events) types.add(type);
      for (const watcher of watchers) {
        const target = targets[tick % targets.length];
        expect(rounded(watcher.contacts)).toEqual(rounded(twin.known.get(watcher.name).values()));
        expect(senses.sees(watcher, target)).toBe(twin.sees(watcher, target));
        expect(senses.hears(watcher, noises[0])).toBe(twin.hears(watcher, noises[0]));
      }
    }
    expect(types).toEqual(new Set(['glimpsed', 'noticed', 'lost', 'forgot', 'heard']));
  },
);

test.each(sized([3], seedsUpTo(10)))('saving and loading changes nothing, seed %d', (seed) => {
  const play = (savesEvery) => {
    const { watchers, options, nextTick } = randomScene(seed);
    let senses = new Senses(options);
    return Array.from({ length: 120 }, (_, tick) => {
      if (tick % savesEvery === 0) {
        senses = new Senses(options);
        for (const watcher of watchers) {
          const saved = JSON.stringify(watcher.contacts);
          watcher.contacts = JSON.parse(saved);
        }
      }
      const events = sentences(senses.update(watchers, ...nextTick()));
      return { events, contacts: JSON.stringify(watchers.map(({ contacts }) => contacts)) };
    });
  };
  const unbroken = play(Infinity);
  expect(unbroken.flatMap(({ events }) => events).length).toBeGreaterThan(100);
  expect(play(7)).toEqual(unbroken);
});
