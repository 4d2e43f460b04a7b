// The lantern and noise in a skirmish, and online.
import { describe, expect, test } from 'vitest';
import { REVEAL, WARD } from '../../../src/content/allies.js';
import { at, block, brazier } from '../../../src/content/stages/masonry.js';
import { LANTERN, NOISE } from '../../../src/content/stealth.js';
import { Button, neutralCommand } from '../../../src/protocol/command.js';
import { NO_ACTOR } from '../../../src/protocol/player-view.js';
import { step } from '../../../src/sim/core/simulation.js';
import { viewFor } from '../../../src/sim/core/view-for.js';
import { distanceBetween, revive } from '../../../src/sim/movement/body.js';
import { Arena } from '../../support/arena.js';
import { joined } from '../../support/joined-match.js';
import { darkArena, duelLevel, noisesIn } from './setups.js';

/** The hero of seat 0 plays. Returns what the rival in seat 1 is told on each tick. */
function rivalViews({ world }, ticks, command = {}) {
  return Array.from({ length: ticks }, () => {
    step(world, [{ ...neutralCommand(), ...command }, neutralCommand()]);
    return viewFor(world, 1);
  });
}
const isSeen = (arena) => rivalViews(arena, 1)[0].enemies.length > 0;

/** The hero comes from far off, so that the rival has not seen them yet. */
function darkDuel(range, layout) {
  const arena = darkArena({
    level: duelLevel(at(30, 30 - range), { ...layout, start: at(30, 75) }),
  });
  Object.assign(arena.hero, at(30, 30));
  return arena;
}

describe('in a skirmish, a dark hero', () => {
  test('is seen by a rival only from near, though the rival’s lantern is open', () => {
    const ranges = [LANTERN.shutSeenFrom - 0.1, LANTERN.shutSeenFrom + 0.1];
    expect(ranges.map((range) => isSeen(darkDuel(range)))).toEqual([true, false]);
  });

  test('once seen, is kept in sight from farther', () => {
    const arena = darkDuel(5);
    arena.tick();
    arena.until(() => arena.hero.seenBy === 0, { moveZ: 1 });
    expect(arena.hero.z - 25).toBeCloseTo(LANTERN.shutHuntedFrom, 0);
  });

  test('sees a rival’s lantern from the full range, and is seen on opening their own', () => {
    const arena = darkDuel(13);
    expect([isSeen(arena), viewFor(arena.world, 0).enemies.length]).toEqual([false, 1]);
    arena.press(Button.lantern);
    expect(isSeen(arena)).toBe(true);
  });

  test('is shown by a brazier, and by a ward', () => {
    const warded = darkDuel(25);
    revive(warded.world.state.heroes[1].wards[0].body, at(30, 31 - WARD.sight), WARD.health);
    const lit = darkDuel(13, { solids: [brazier(33, 30)] });
    expect([warded, lit, darkDuel(25)].map(isSeen)).toEqual([true, true, false]);
  });

  test('is left alone by a bowman in range, who shoots at an open lantern', () => {
    const arena = darkDuel(9, { soldiers: [{ kind: 'bowman', ...at(30, 22), leader: 1 }] });
    Object.assign(arena.world.state.heroes[1], { isSquadSent: true, rally: at(30, 22) });
    arena.run(240);
    expect(arena.hero.health).toBe(100);
    arena.press(Button.lantern, 240);
    expect(arena.hero.health).toBeLessThan(100);
  });

  test('by a fire is shown a bowman in the dark before it draws', () => {
    const arena = darkDuel(12, {
      solids: [brazier(30, 33)],
      soldiers: [{ kind: 'bowman', ...at(30, 22), leader: 1 }],
    });
    Object.assign(arena.world.state.heroes[1], { isSquadSent: true, rally: at(30, 22) });
    const { body } = arena.world.state.soldiers[0];
    arena.until(() => arena.seenIds.includes(body.id));
    expect(arena.until(() => body.action === 'windUp')).toBeGreaterThan(REVEAL.leadTicks - 2);
  });
});

describe('in a skirmish, a rival behind a wall', () => {
  const level = duelLevel(at(31, 28), { solids: [block('wall', 20, 28.8, 40, 29.2)] });

  test.each([
    ['running', () => new Arena({ level }), 1, true],
    ['creeping with the lantern open', () => new Arena({ level }), 0.4, false],
    ['walking with the lantern shut', () => darkArena({ level }), 1, false],
  ])('hears a hero %s, as a noise and a mark, or as neither', (_, open, moveX, isHeard) => {
    const views = rivalViews(open(), 25, { moveX });
    const heard = [views.flatMap(noisesIn), views.flatMap(({ marks }) => marks)];
    expect(heard.map(({ length }) => length > 0)).toEqual([isHeard, isHeard]);
    expect(views.flatMap(({ enemies }) => enemies)).toEqual([]);
  });

  test('hears a roll in the dark, and learns only a rough place', () => {
    const [view] = rivalViews(darkArena({ level }), 1, { pressed: Button.dodge });
    expect(view.events).toEqual([
      { type: 'noise', actorId: NO_ACTOR, x: 31, z: 31, reach: NOISE.roll },
    ]);
  });
});

describe('online', () => {
  /** Every event that the client shows while these ticks pass. */
  const eventsOver = ({ session, tick }, ticks, command = {}) =>
    Array.from({ length: ticks }).flatMap(() => {
      tick(command);
      return structuredClone(session.view.events);
    });

  test('the shutter answers on the tick of the press, once, and the walk needs no correction', () => {
    const client = joined();
    const { session, match, body, corrections } = client;
    const [onHost] = match.world.state.heroes;
    const events = eventsOver(client, 1, { pressed: Button.lantern });
    expect([session.view.hero.lanternOpen, onHost.isLanternShut]).toEqual([false, false]);
    events.push(...eventsOver(client, 40, { moveX: 1 }));
    expect(onHost.isLanternShut).toBe(true);
    // A peek.
    events.push(...eventsOver(client, 2, { moveX: 1, pressed: Button.lantern }));
    events.push(...eventsOver(client, LANTERN.leastOpenTicks + 20, { moveX: 0.7 }));
    events.push(...eventsOver(client, 40));
    const own = events.filter(({ type, actorId }) => actorId === body.id && type !== 'noise');
    expect(own.map(({ type }) => type)).toEqual(['shutLantern', 'openLantern', 'shutLantern']);
    expect(distanceBetween(session.view.hero, body)).toBeLessThan(0.001);
    expect(Math.max(...corrections)).toBeLessThan(0.01);
  });

  test('a third roll is refused by the client as by the host, and each roll rings once', () => {
    const client = joined();
    const events = [0, 1, 2].flatMap(() => [
      ...eventsOver(client, 1, { moveX: 1, pressed: Button.dodge }),
      ...eventsOver(client, 27),
    ]);
    events.push(...eventsOver(client, 30));
    const own = events.filter(({ actorId }) => actorId === client.body.id);
    const count = (wanted) => own.filter(({ type }) => type === wanted).length;
    const rings = own.filter(({ reach }) => reach === NOISE.roll);
    expect([count('dodge'), rings.length]).toEqual([2, 2]);
    expect(Math.max(...client.corrections)).toBeLessThan(0.01);
  });

  test('a dark rival nearby is not sent, but their roll is heard and their lantern is seen', () => {
    const client = joined();
    const { match, session, body } = client;
    const { commands } = match.seat(3, () => {});
    const rival = match.world.state.heroes[3];
    let number = 0;
    /** The other two of the team are kept away, since they would see for it. */
    const rivalDoes = (pressed, ticks) =>
      Array.from({ length: ticks }).flatMap((_, tick) => {
        commands.add(++number, [[0, 0, 0, 0, false, tick === 0 ? pressed : 0]]);
        for (const seat of [1, 2]) Object.assign(match.world.state.heroes[seat].body, at(1, 1));
        return eventsOver(client, 1);
      });
    rivalDoes(Button.lantern, 30);
    const ways = Array.from({ length: 16 }, (_, turn) => (turn * Math.PI) / 8);
    const place = ways
      .map((angle) => at(body.x + 7.5 * Math.cos(angle), body.z + 7.5 * Math.sin(angle)))
      .find((each) => match.world.terrain.canWalkStraight(body, each));
    Object.assign(rival.body, place, { facingX: 1, facingZ: 0 });
    expect(rivalDoes(0, 30).filter(({ actorId }) => actorId === NO_ACTOR)).toEqual([]);
    expect(session.view.enemies).toEqual([]);
    expect(rivalDoes(Button.dodge, 40)).toContainEqual(
      expect.objectContaining({ type: 'noise', actorId: NO_ACTOR, reach: NOISE.roll }),
    );
    rivalDoes(Button.lantern, 40);
    expect(session.view.enemies).toMatchObject([{ id: rival.body.id, lanternOpen: true }]);
  });
});
