// A small stage is played, saved and changed, and the save is opened in it.
import { describe, expect, test } from 'vitest';
import { USE } from '../../src/content/hero.js';
import { WORKS } from '../../src/content/stages/hall-works.js';
import { area, at, block, brazier, EAST, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { LocalSession } from '../../src/session/local-session.js';
import { beginAction, distanceBetween } from '../../src/sim/movement/body.js';
import { arenaLevel, husk } from '../support/arena.js';
import { seedsUpTo, sized } from '../support/sweeps.js';
import { goalThatSticks, isOnFreeGround, whoNotices } from './playable.js';

const ONE_KEY = { of: 'keys', count: 1 };
const open = (level, saved) => new LocalSession(level, 1, defaultTuning(), saved);
const heroIn = ({ world }) => world.state.heroes[0];

/** A wall across the stage, with a gate at `x`. */
const barrier = (group, z, x = 30) => [
  block('wall', 0, z, x - 2, z + 1),
  { ...block('gate', x - 2, z, x + 2, z + 1), group },
  block('wall', x + 2, z, 60, z + 1),
];

/** From the south: a lever, its gate, a key, a lock, its gate, and the stairs. */
function stage({
  lever = at(20, 70),
  chest = at(40, 45),
  lock = at(20, 35),
  gates = [30, 30],
  holds = { keys: 1 },
  first = [],
  solids = [],
  ...layout
} = {}) {
  const fixtures = [
    ...first,
    { kind: 'lever', ...lever, opens: 'outer' },
    { kind: 'chest', ...chest, holds },
    { kind: 'winch', ...lock, opens: 'inner', cost: ONE_KEY },
    { kind: 'stairs', ...at(30, 5) },
  ];
  const level = arenaLevel({
    start: at(30, 77),
    solids: [...solids, ...barrier('outer', 60, gates[0]), ...barrier('inner', 30, gates[1])],
    fixtures,
    ...layout,
  });
  level.scenery.objectives = fixtures.map(({ kind, x, z }) => ({ text: kind, x, z }));
  return level;
}

function run(session, ticks, command = {}) {
  for (let tick = 0; tick < ticks; tick++) session.tick({ ...neutralCommand(), ...command });
}

/** A session in which the first `goals` are met, and the hero is at `place`. */
function played(goals, place, level = stage()) {
  const session = open(level);
  for (const { x, z } of level.scenery.objectives.slice(0, goals)) {
    Object.assign(heroIn(session).body, at(x, z + 1));
    run(session, 1, { pressed: Button.interact });
    run(session, USE.slowTicks);
  }
  Object.assign(heroIn(session).body, place);
  run(session, 1);
  return session;
}

const reopened = (session, changes) => open(stage(changes), session.save());
const goalOf = ({ scenery, view }) => scenery.objectives[view.objective].text;

describe('the hero', () => {
  const PLACE = at(30.1, 48.1);
  const after = (changes) => reopened(played(1, PLACE), changes);

  test('stays on the very spot if it is safe', () => {
    const { view } = after({ enemies: [husk(30, 40, NORTH)] });
    expect(view.hero).toMatchObject(PLACE);
  });

  test('is moved to the near side of a wall that was built over them', () => {
    const session = after({ solids: [block('wall', 20, 46, 40, 51)] });
    expect(isOnFreeGround(session)).toBe(true);
    expect(distanceBetween(session.view.hero, PLACE)).toBeLessThan(3.5);
  });

  test('is let out of a room that was walled up', () => {
    const walls = [46, 50].map((z) => block('wall', 27, z, 33, z + 0.5));
    walls.push(...[27, 32.5].map((x) => block('wall', x, 46, x + 0.5, 50)));
    expect(goalThatSticks(after({ solids: walls }))).toBeUndefined();
  });

  test('is brought back onto a stage that has shrunk', () => {
    const level = stage();
    const narrow = { ...level, scenery: { ...level.scenery, width: 45 } };
    const { view } = open(narrow, played(1, at(58, 50)).save());
    expect([view.hero.x, view.hero.z]).toEqual([expect.closeTo(44, 0), expect.closeTo(50, 0)]);
  });

  test.each([
    ['a new sentry', husk(30, 36, SOUTH)],
    ['a patrol that is yet to come by', husk(4, 40, NORTH, [at(56, 40)])],
  ])('is moved out of the sight of %s, and not ahead', (_, guard) => {
    const session = after({ enemies: [guard] });
    expect(session.view.hero.z).toBeGreaterThan(PLACE.z - 1);
    expect(whoNotices(session, 90)).toEqual([]);
  });

  test('is moved when a guard has only turned round', () => {
    const before = played(1, PLACE, stage({ enemies: [husk(30, 36, NORTH)] }));
    expect(whoNotices(reopened(before, { enemies: [husk(30, 36, SOUTH)] }), 5)).toEqual([]);
  });

  test('is no longer hunted', () => {
    const enemies = [husk(30, 36, SOUTH)];
    const before = played(1, PLACE, stage({ enemies }));
    run(before, 120);
    expect(before.world.state.enemies[0].mind).toBe('hunt');
    expect(whoNotices(reopened(before, { enemies, solids: [brazier(5, 5)] }), 5)).toEqual([]);
  });

  test('who was saved fallen wakes at the checkpoint', () => {
    const before = played(1, PLACE);
    heroIn(before).body.health = 0;
    beginAction(heroIn(before).body, 'dead', 0);
    const { view } = reopened(before, { solids: [brazier(5, 5)] });
    expect(view).toMatchObject({ outcome: 'playing', hero: { health: 100, z: 77 } });
  });
});

describe('progress', () => {
  test.each([
    ['the gate has moved', { gates: [10, 30] }],
    ['the lever has moved', { lever: at(55, 75) }],
    ['both have', { gates: [10, 30], lever: at(55, 75) }],
  ])('a pulled lever’s gate is open when %s', (_, changes) => {
    const session = reopened(played(1, at(30, 70)), changes);
    expect([session.view.used[0], session.view.standing[1]]).toEqual([true, false]);
    expect([goalOf(session), goalThatSticks(session)]).toEqual(['chest', undefined]);
  });

  test('a new lever behind the hero is already pulled', () => {
    const session = reopened(played(2, at(30, 45)), {
      first: [{ kind: 'pump', ...at(50, 77), opens: 'new' }],
      solids: barrier('new', 40),
    });
    expect([goalOf(session), goalThatSticks(session)]).toEqual(['winch', undefined]);
  });

  test('a hero who is beyond a gate that is still shut is brought back before it', () => {
    const session = reopened(played(0, at(30, 50)), { gates: [10, 30] });
    expect(session.view.hero.z).toBeGreaterThan(61);
  });

  test('a key that has moved is not there to take twice', () => {
    const { view } = reopened(played(2, at(30, 45)), { chest: at(5, 55) });
    expect([view.used[1], view.supplies.keys]).toEqual([true, 1]);
  });

  test('a key that was put in an emptied chest is there, and is the goal', () => {
    const before = played(2, at(30, 45), stage({ holds: { bolts: 1 } }));
    const session = reopened(before, {});
    expect([goalOf(session), goalThatSticks(session)]).toEqual(['chest', undefined]);
  });

  test('a treasure that was put in an emptied chest is there', () => {
    const { view } = reopened(played(2, at(30, 45)), { holds: { keys: 1, lens: 1 } });
    expect(view.used[1]).toBe(false);
  });

  test('a stage that was won stays won', () => {
    expect(reopened(played(4, {}), { lever: at(55, 75) }).view.outcome).toBe('won');
  });

  test('what was dug stays dug, and the fallen stay down though their post has moved', () => {
    const rubble = block('rubble', 10, 70, 12, 72);
    const before = open(stage({ solids: [rubble], enemies: [husk(5, 5, NORTH)] }));
    before.world.state.standing[0] = false;
    beginAction(before.world.state.enemies[0].body, 'dead', 9);
    const { state } = reopened(before, {
      solids: [brazier(5, 50), rubble],
      enemies: [husk(50, 5, NORTH), husk(8, 5, NORTH)],
    }).world;
    expect(state.standing.slice(0, 2)).toEqual([true, false]);
    expect(state.enemies.map(({ body }) => body.health)).toEqual([40, 0]);
  });

  test('a freed companion is free, and beside the hero', () => {
    const caged = (x) => ({
      first: [{ kind: 'cage', ...at(x, 72), opens: 'cell' }],
      soldiers: [{ kind: 'scout', ...at(x, 75), leader: 0, isCaptive: true }],
    });
    const session = reopened(played(2, at(30, 50), stage(caged(50))), caged(5));
    run(session, 30);
    const { hero, allies, squad } = session.view;
    expect(squad.size).toBe(1);
    expect(distanceBetween(hero, allies[0])).toBeGreaterThan(0.5);
    expect(distanceBetween(hero, allies[0])).toBeLessThan(3);
  });

  test('the Warden keeps its wounds in a new hall, and its death opens a gate that has moved', () => {
    const hall = (x) => ({
      solids: barrier(WORKS.beacon, 10, x),
      enemies: [{ kind: 'warden', ...at(x, 20), facing: EAST, hall: area(0, 0, 60, 30) }],
    });
    const before = played(3, at(30, 45), stage(hall(10)));
    const [warden] = before.world.state.enemies;
    warden.body.health = 300;
    expect(reopened(before, hall(50)).world.state.enemies[0].body).toMatchObject({
      x: 50,
      health: 300,
    });
    beginAction(warden.body, 'dead', 0);
    run(before, 1);
    const session = reopened(before, hall(50));
    run(session, 1);
    expect(session.world.state.standing[1]).toBe(false);
  });
});

test('any save opens safe and can be finished, however its stage is laid out again, seeds from 1', () => {
  for (const seed of seedsUpTo(sized(12, 300))) {
    const between = seededRange(seed);
    const inRoom = (minZ, maxZ) => at(between(4, 56), between(minZ, maxZ));
    const changes = () => ({
      lever: inRoom(64, 72),
      chest: inRoom(48, 56),
      lock: inRoom(34, 42),
      gates: [0, 1].map(() => [10, 30, 50][Math.floor(between(0, 3))]),
    });
    const goals = Math.floor(between(0, 4));
    const place = inRoom([62, 32, 32, 12][goals], 78);
    const before = played(goals, place, stage(changes()));
    const guard = ({ x, z }) => husk(x, z, [SOUTH, EAST][seed % 2], [inRoom(z - 2, z + 2)]);
    const session = reopened(before, {
      ...changes(),
      solids: [block('crates', place.x - 0.4, place.z - 0.4, place.x + 0.4, place.z + 0.4)],
      enemies: [inRoom(15, 25), inRoom(36, 54)].map(guard),
    });
    expect([
      seed,
      isOnFreeGround(session),
      whoNotices(session, 60),
      goalThatSticks(session),
    ]).toEqual([seed, true, [], undefined]);
  }
});
