// A player far from the host is judged against what they saw.
import { describe, expect, test } from 'vitest';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { HERO } from '../../src/content/hero.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { directionTo, distanceBetween, revive } from '../../src/sim/movement/body.js';
import { CROSSBOW } from '../../src/sim/abilities/crossbow.js';
import { joined } from '../support/joined-match.js';
import { sized } from '../support/sweeps.js';

/** The middle of some open ground. */
const YARD = { x: 10, z: 28 };
/** Ticks each way. */
const LINES = { near: { ticks: 0, jitter: 0 }, far: { ticks: 4.5, jitter: 0.9 } };
/** Until the buffers have found their length. */
const SETTLING_TICKS = 300;
const within = (x, z) => ({ x: YARD.x + x, z: YARD.z + z });

/** The player at seat 0, and a rival at `place` who does as `rival.command` says. Nobody else moves. */
function duel(line, place) {
  const game = joined(line);
  const { heroes } = game.match.world.state;
  const rival = Object.assign(heroes[3], { command: {} });
  game.match.bots.forEach((bot, seat) => {
    bot.decide = () => ({ ...neutralCommand(), ...(seat === 3 && rival.command) });
  });
  for (const seat of [1, 2]) Object.assign(heroes[seat].body, { x: 4 + seat, z: 4 });
  Object.assign(game.body, YARD, { facingX: 1, facingZ: 0 });
  Object.assign(rival.body, place);
  game.run(30);
  const seen = () => game.session.view.enemies.find(({ id }) => id === rival.body.id);
  return { ...game, rival, seen, isHurt: () => rival.body.health < HERO.health };
}

/** Blows landed on a rival who runs to and fro, by a bot that knows only its screen. */
function blowsLanded(line, button, range) {
  const { session, tick, run, match, rival, seen, isHurt } = duel(line, within(3, 0));
  run(SETTLING_TICKS);
  const between = seededRange(4);
  let [goal, last, landed] = [YARD, seen(), 0];
  for (let count = 0; count < sized(1500, 7200); count++) {
    if (distanceBetween(rival.body, goal) < 0.5) goal = within(between(-4, 4), between(-4, 4));
    rival.command = { moveX: 9 * (goal.x - rival.body.x), moveZ: 9 * (goal.z - rival.body.z) };
    const [{ hero }, foe = last] = [session.view, seen()];
    const distance = distanceBetween(hero, foe);
    const ticksAhead = button === Button.shoot ? (60 * distance) / CROSSBOW.speed : 0;
    const aimX = foe.x + (foe.x - last.x) * ticksAhead - hero.x;
    const aimZ = foe.z + (foe.z - last.z) * ticksAhead - hero.z;
    const isDue = count % 60 >= 45 && hero.action === 'none';
    tick({
      aimX,
      aimZ,
      ...(distance > range ? { moveX: aimX, moveZ: aimZ } : { pressed: isDue ? button : 0 }),
    });
    last = foe;
    if (isHurt()) landed++;
    rival.body.health = HERO.health;
    match.world.state.heroes[0].supplies.bolts = 5;
  }
  return landed;
}

test.each([
  ['blows', Button.attack, 2.3],
  ['bolts', Button.shoot, 7],
])('at 150 ms a bot lands nine tenths of the %s that it lands at 0', (_, button, range) => {
  const [near, far, unaided] = [
    LINES.near,
    LINES.far,
    { ...LINES.far, claim: () => undefined },
  ].map((line) => blowsLanded(line, button, range));
  expect(near).toBeGreaterThan(15);
  expect(far).toBeGreaterThanOrEqual(0.9 * near);
  expect(unaided).toBeLessThan(0.9 * near);
});

describe.each([
  ['blow', Button.attack],
  ['bolt', Button.shoot],
])('a %s from far away', (_, pressed) => {
  /** `meddle` is called this many ticks before the host judges the strike. */
  function lands(ticksBefore, meddle, line = LINES.far) {
    const play = (meddleAt) => {
      const game = duel(line, within(2.6, 0));
      for (let count = 0; count < 60; count++) {
        if (count === meddleAt) meddle(game);
        game.tick({ aimX: 2.6, pressed: count === 30 ? pressed : 0 });
        if (game.isHurt()) return count;
      }
      return undefined;
    };
    return play(play() - ticksBefore) !== undefined;
  }
  const stepAside = ({ rival }) => Object.assign(rival.body, within(3.5, 1));
  const dodge = ({ rival }) => (rival.command = { pressed: Button.dodge, moveZ: 1 });

  test('lands on one who has only just stepped aside', () => {
    expect(lands(8, stepAside)).toBe(true);
    expect(lands(8, stepAside, { ...LINES.far, claim: () => undefined })).toBe(false);
  });

  test('goes back 300 ms and no more, whatever the client claims', () => {
    const liar = { ...LINES.near, claim: () => 0 };
    expect([lands(17, stepAside, liar), lands(18, stepAside, liar)]).toEqual([true, false]);
    expect(lands(0, stepAside, { ...LINES.near, claim: () => 2 ** 24 })).toBe(false);
  });

  test('misses one whose dodge has begun on the host', () => {
    const liar = { ...LINES.near, claim: () => 0 };
    expect([lands(0, dodge), lands(18, dodge, liar)]).toEqual([false, false]);
  });

  test('misses one whom its dealer had not perceived', () => {
    const game = duel(LINES.far, within(1.6, 0));
    const { world } = game.match;
    const record = world.rewind.record.bind(world.rewind);
    // Its allies perceive the rival all along, and the dealer only in the present.
    world.rewind.record = (tick) => {
      game.rival.body.seenBy = 0b110;
      record(tick);
      game.rival.body.seenBy = 0b111;
    };
    game.run(60, { aimX: 1.6 });
    game.run(60, { aimX: 1.6, pressed });
    expect(game.isHurt()).toBe(false);
  });
});

describe('prediction turns the hero as the host does', () => {
  /** The largest difference between the facing that was predicted for a command and the host's. */
  function worstTurn({ session, match, tick, run, body }, commands) {
    run(SETTLING_TICKS);
    const predicted = new Map();
    let worst = 0;
    for (const command of [...commands, ...Array(30).fill({})]) {
      tick(command);
      predicted.set(session.prediction.commandNumber, session.view.hero);
      const hero = predicted.get(match.feeds[0].commands.acknowledged) ?? body;
      worst = Math.max(worst, Math.hypot(hero.facingX - body.facingX, hero.facingZ - body.facingZ));
    }
    return worst;
  }
  const press = (button, more) => [{ pressed: button, ...more }, ...Array(40).fill({})];

  test.each([
    ['with assist', press(Button.attack, { assist: true }), 4],
    ['under the pointer', press(Button.attack, { aimX: 0.7, aimZ: -3 }), 4],
    [
      'locked, and the next',
      [Button.lock, Button.cycle, Button.cycle].flatMap((each) => press(each)),
      3,
    ],
  ])('toward a rival’s ward %s', (_, commands, owner) => {
    const game = duel(LINES.far, { x: 80, z: 28 });
    const { heroes } = game.match.world.state;
    // They come into view, and so get their aliases, in neither their order of seats nor of places.
    for (const [seat, x, z] of [
      [4, 0, -3.5],
      [3, -5, 2],
      [5, 1, 5],
    ]) {
      revive(heroes[seat].wards[0].body, within(x, z), 500);
      game.run(30);
    }
    expect(worstTurn(game, commands)).toBeLessThan(0.02);
    const toward = directionTo(game.body, heroes[owner].wards[0].body);
    expect(toward.x * game.body.facingX + toward.z * game.body.facingZ).toBeCloseTo(1);
  });

  test('toward a rival who runs to and fro', () => {
    const game = duel(LINES.far, within(2, -2));
    game.run(1, { pressed: Button.lock });
    game.match.bots[3].decide = ({ tick }) => ({
      ...neutralCommand(),
      moveZ: tick % 80 < 40 ? 1 : -1,
    });
    expect(worstTurn(game, Array(80).fill({}))).toBeLessThan(0.06);
    expect(game.session.view.lockedId).toBe(game.rival.body.id);
  });
});
