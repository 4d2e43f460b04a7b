import { Senses, SightWorld } from 'duskward/fog';
import { describe, expect, test } from 'vitest';

const at = (x, z = 0, more = {}) => ({ id: 1, x, y: 1, z, ...more });
const guardOf = (more = {}) => ({ x: 0, y: 1, z: 0, range: 10, contacts: [], ...more });
/** Across the way east, 3 units from a guard. */
const WALL = { shape: 'wall', x1: 3, z1: -2, x2: 3, z2: 2, thickness: 0.2, minY: 0, maxY: 2 };

function open(blockers = [], options = {}) {
  const world = new SightWorld();
  const ids = blockers.map((blocker) => world.add(blocker));
  return { world, ids, senses: new Senses({ world, ...options }) };
}

/** Runs ticks of 1/30 s. Returns each event as its tick, from 1, and its type. */
function watch(guard, targets, ticks) {
  const { senses } = open();
  return Array.from({ length: ticks }, (_, tick) =>
    senses.update([guard], targets, 1 / 30).map(({ type }) => `${tick + 1} ${type}`),
  ).flat();
}

describe('sight', () => {
  const cone = { fieldOfView: Math.PI / 2 };
  test.each([
    ['exactly at the range', {}, at(6, 8), true],
    ['at a range that rounds down', { x: 0.1, range: 0.3 }, at(0.4), true],
    ['past the range', {}, at(10.001), false],
    ['far off, with no limit', { range: Infinity }, at(1e6), true],
    ['near, with a negative range', { range: -5 }, at(1), false],
    ['behind, with no cone', {}, at(-5), true],
    ['on the edge of the cone', cone, at(4, 4), true],
    ['just outside the cone', cone, at(4, 4.001), false],
    ['in a cone turned toward +Z', { ...cone, facing: Math.PI / 2 }, at(0, 5), true],
    ['in a cone turned by a direction', { ...cone, facing: { x: 0, z: -3 } }, at(0, -5), true],
    ['straight behind a very wide cone', { fieldOfView: 6 }, at(-5), false],
    ['on the same spot as a cone', cone, at(0), true],
    ['unlit, beyond the dark range', { darkRange: 4 }, at(5, 0, { light: 0 }), false],
    ['half lit, halfway between the ranges', { darkRange: 4 }, at(7, 0, { light: 0.5 }), true],
    ['half lit, a little farther', { darkRange: 4 }, at(7.1, 0, { light: 0.5 }), false],
    ['unlit, to an eye made for the dark', { darkRange: 20 }, at(15, 0, { light: 0 }), true],
  ])('a target %s', (_, traits, target, isSeen) => {
    const { senses } = open();
    const guard = guardOf(traits);
    expect(senses.sees(guard, target)).toBe(isSeen);
    expect(guard.contacts).toEqual([]);
    senses.update([guard], [at(-900, 70, { id: 2 }), target], 0);
    expect(guard.contacts.some(({ id }) => id === 1)).toBe(isSeen);
  });

  test('a blocker hides a target only while it stands there', () => {
    const { senses, world, ids } = open([WALL]);
    const changes = [
      () => undefined,
      () => world.setActive(ids[0], false),
      () => world.setActive(ids[0], true),
      () => world.move(ids[0], 3, 9),
      () => world.move(ids[0], 3, 0),
      () => world.remove(ids[0]),
      () => world.add({ ...WALL, stopsSight: false }),
    ];
    const answers = changes.map((change) => {
      change();
      return senses.sees(guardOf(), at(6));
    });
    expect(answers).toEqual([false, true, false, true, false, true, true]);
  });

  test('level lines ignore the height of the target', () => {
    const sees = (target, levelLines) =>
      open([WALL], { levelLines }).senses.sees(guardOf(), target);
    const [overWall, highUp] = [at(6, 0, { y: 5 }), at(-9, 0, { y: 9 })];
    expect([sees(overWall, false), sees(overWall, true)]).toEqual([true, false]);
    expect([sees(highUp, false), sees(highUp, true)]).toEqual([false, true]);
  });

  test('it ignores itself and its own team', () => {
    const guard = guardOf({ id: 9, team: 0 });
    const loner = guardOf({ id: 8 });
    const others = [at(1, 0, { team: 0 }), at(2, 0, { id: 2, team: 1 }), guard, loner];
    open().senses.update([guard, loner], others, 0);
    expect(guard.contacts.map(({ id }) => id)).toEqual([2, 8]);
    expect(loner.contacts.map(({ id }) => id)).toEqual([1, 2, 9]);
  });

  test('points that share an id are one body, noticed no faster', () => {
    const guard = guardOf({ noticeSeconds: 1 });
    const body = [at(6, 0, { y: 0.2 }), at(6, 0, { y: 4 }), at(6, 0, { y: 5 })];
    open([WALL]).senses.update([guard], body, 0.25);
    expect(guard.contacts).toMatchObject([{ y: 4, awareness: 0.25 }]);
  });

  test('it keeps a crowd in the order of the list', () => {
    const guard = guardOf();
    const crowd = Array.from({ length: 100 }, (_, id) => at(5 - id / 10, (id % 7) - 3, { id }));
    watch(guard, crowd, 2);
    expect(guard.contacts.map(({ id, isSeen }) => isSeen && id)).toEqual(crowd.map(({ id }) => id));
  });
});

describe('noticing and forgetting', () => {
  test.each([
    ['at once by default', {}, 5, 1],
    ['after noticeSeconds', { noticeSeconds: 1 }, 5, 30],
    ['later at half the range', { noticeSeconds: 1, farNoticeSeconds: 3 }, 5, 60],
    ['after farNoticeSeconds at the range', { noticeSeconds: 1, farNoticeSeconds: 3 }, 10, 90],
  ])('it notices %s', (_, traits, x, tick) => {
    expect(watch(guardOf(traits), [at(x)], 100)).toEqual(['1 glimpsed', `${tick} noticed`]);
  });

  test('a glimpse fades over calmSeconds, and is forgotten without being lost', () => {
    const guard = guardOf({ noticeSeconds: 1, calmSeconds: 2 });
    watch(guard, [at(5)], 15);
    const [contact] = guard.contacts;
    expect(watch(guard, [at(50)], 100)).toEqual(['30 forgot']);
    expect([contact.awareness, guard.contacts]).toEqual([0, []]);
  });

  test('a lost target is remembered where it was last seen, and known again at once', () => {
    const guard = guardOf({ noticeSeconds: 1, memorySeconds: 2 });
    watch(guard, [at(5, 1)], 30);
    expect(watch(guard, [at(50)], 59)).toEqual(['1 lost']);
    expect(guard.contacts).toMatchObject([{ x: 5, z: 1, isSeen: false, awareness: 1 }]);
    expect(watch(guard, [at(7)], 5)).toEqual(['1 noticed']);
    expect(watch(guard, [], 100)).toEqual(['1 lost', '60 forgot']);
  });

  test('a memory may last for ever, or not at all', () => {
    const [elephant, goldfish] = [Infinity, 0].map((memorySeconds) => guardOf({ memorySeconds }));
    for (const guard of [elephant, goldfish]) watch(guard, [at(5)], 1);
    expect(watch(elephant, [], 1000)).toEqual(['1 lost']);
    expect(watch(goldfish, [], 1)).toEqual(['1 lost', '1 forgot']);
  });

  test('loseRange holds only a target that was noticed', () => {
    const guard = guardOf({ loseRange: 14 });
    expect(watch(guard, [at(12)], 1)).toEqual([]);
    watch(guard, [at(9)], 1);
    expect(watch(guard, [at(14)], 5)).toEqual([]);
    expect(watch(guard, [at(14.1)], 1)).toEqual(['1 lost']);
  });
});

describe('hearing', () => {
  test.each([
    ['at its reach, behind the cone', {}, at(-8), true],
    ['past its reach', {}, at(-8.01), false],
    ['through a wall at half its reach', {}, at(4), true],
    ['through a wall a little farther', {}, at(4.01), false],
    ['far off, to keen ears', { hearing: 2 }, at(-16), true],
    ['on the spot, to deaf ears', { hearing: 0 }, at(0), false],
  ])('a noise %s', (_, traits, place, isHeard) => {
    const { senses } = open([WALL]);
    const [guard, noise] = [guardOf({ fieldOfView: 1, ...traits }), { ...place, reach: 8 }];
    expect(senses.hears(guard, noise)).toBe(isHeard);
    const events = senses.update([guard], [], 0.1, [noise]);
    expect(events).toEqual(isHeard ? [{ type: 'heard', watcher: guard, noise }] : []);
    expect(guard.contacts).toEqual([]);
  });

  test('it ignores the noises of its own team', () => {
    const noises = [0, 1].map((team) => at(1, 0, { reach: 5, team }));
    const events = open().senses.update([guardOf({ team: 0 })], [], 0, noises);
    expect(events).toMatchObject([{ noise: { team: 1 } }]);
  });
});

describe('bad input', () => {
  const second = (traits) => (senses, first) => senses.update([first, guardOf(traits)], [at(1)], 1);
  test.each([
    ['options', () => new Senses()],
    ['world', () => new Senses({ world: {} })],
    ['muffling', () => open([], { muffling: 1.5 })],
    ['levelLines', () => open([], { levelLines: 'yes' })],
    ['watchers', (senses, first) => senses.update(first, [], 1)],
    ['targets', (senses, first) => senses.update([first], undefined, 1)],
    ['noises', (senses, first) => senses.update([first], [at(1)], 1, {})],
    ['deltaSeconds', (senses, first) => senses.update([first], [at(1)])],
    ['deltaSeconds', (senses, first) => senses.update([first], [at(1)], -1)],
    ['watcher', (senses, first) => senses.update([first, null], [at(1)], 1)],
    ['watcher.y', second({ y: undefined })],
    ['watcher.range', second({ range: undefined })],
    ['watcher.darkRange', second({ darkRange: NaN })],
    ['watcher.loseRange', second({ loseRange: '12' })],
    ['watcher.fieldOfView', second({ fieldOfView: -1 })],
    ['watcher.memorySeconds', second({ memorySeconds: null })],
    ['watcher.facing', second({ facing: NaN })],
    ['watcher.facing', second({ facing: { x: 1, y: 0 } })],
    ['watcher.contacts', second({ contacts: undefined })],
    ['contact', second({ contacts: [null] })],
    ['contact.awareness', second({ contacts: [at(1, 0, { awareness: 2 })] })],
    ['contact.unseenSeconds', second({ contacts: [at(1, 0, { awareness: 1 })] })],
    ['target.id', (senses, first) => senses.update([first], [at(1), at(2, 0, { id: 'a' })], 1)],
    ['target.light', (senses, first) => senses.sees(first, at(1, 0, { light: true }))],
    ['noise.reach', (senses, first) => senses.update([first], [at(1)], 1, [at(1)])],
    ['ear.hearing', (senses) => senses.hears(at(0, 0, { hearing: NaN }), at(1, 0, { reach: 1 }))],
  ])('a bad %s is named, and nothing changes (%#)', (name, call) => {
    const first = guardOf();
    expect(() => call(open().senses, first)).toThrow(new RegExp(`^${name} must be .*, got `));
    expect(first.contacts).toEqual([]);
  });

  test('a missing range is reported as missing', () => {
    expect(() => open().senses.sees(guardOf({ range: undefined }), at(1))).toThrow('got undefined');
  });
});
