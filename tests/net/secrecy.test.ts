// What a team is sent must not depend on anything that it does not perceive.
import { expect, test } from 'vitest';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { Flailer } from '../support/players/flailer.js';
import { FrameDecoder } from '../../src/net/wire/frame-codec.js';
import { onlineField } from '../../src/content/stages/watchfield.js';
import { HostedMatch } from '../../src/net/host/hosted-match.js';
import { NO_ACTOR } from '../../src/protocol/player-view.js';
import { SeatFeed } from '../../src/net/host/seat-feed.js';
import { bodiesOf } from '../../src/sim/core/world.js';
import { block } from '../../src/content/stages/masonry.js';
import { createWorld, snapshotOf, startingSnapshot } from '../../src/sim/core/snapshots.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { namedHeroesIn } from '../../src/ui/online/name-tags.js';
import { distanceBetween, revive } from '../../src/sim/movement/body.js';
import { FOOTSTEPS } from '../../src/content/stealth.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { setNamed } from '../../src/sim/core/solids.js';
import { step } from '../../src/sim/core/simulation.js';
import { seedsUpTo, sized } from '../support/sweeps.js';

const OWN_SEATS = [0, 1, 2];

function hosted(level, seed) {
  const world = createWorld(level, defaultTuning(), startingSnapshot(level, seed));
  const sent = [];
  const feeds = OWN_SEATS.map(
    (seat) => new SeatFeed(world, seat, (bytes) => sent.push(Buffer.from(bytes).toString('hex'))),
  );
  const tick = (commands) => {
    step(world, commands);
    for (const feed of feeds) feed.follow();
  };
  return { world, sent, tick };
}

/** A flailer who is kept near home, and sends its squad no farther than that. */
function homebody(seed, home) {
  const flailer = new Flailer(seed);
  return (body) => {
    const command = flailer.decide();
    const strays = Math.hypot(body.x - home.x, body.z - home.z) > 4;
    return {
      ...command,
      ...(command.pressed & Button.send && { aimX: command.aimX / 4, aimZ: command.aimZ / 4 }),
      ...(strays && { moveX: home.x - body.x, moveZ: home.z - body.z }),
    };
  };
}

/** The west plays by `ownSeed`. All that is in the east, and the match's own seed, goes by `hiddenSeed`. */
function payloads(ownSeed, hiddenSeed, meddle = () => {}) {
  const field = onlineField(5);
  const gate = { ...block('gate', 74, 40, 78, 41), group: 'postern' };
  const soldiers = field.soldiers.slice(0, 30 - (hiddenSeed % 7));
  const level = {
    ...field,
    soldiers,
    scenery: { ...field.scenery, solids: [...field.scenery.solids, gate] },
  };
  const { world, sent, tick } = hosted(level, hiddenSeed);
  const { heroes } = world.state;
  const players = heroes.map((_, seat) =>
    homebody(
      (seat < 3 ? ownSeed : hiddenSeed) * 10 + seat,
      level.scenery.field.homes[seat < 3 ? 0 : 1],
    ),
  );
  const hidden = new Set();
  for (let count = 0; count < 360; count++) {
    if (count === hiddenSeed % 200) setNamed(world, 'postern', false);
    if (count === 100) heroes[4].body.health = 1 + (hiddenSeed % 90);
    meddle(world, count);
    tick(players.map((decide, seat) => decide(heroes[seat].body)));
    for (const { type, x } of world.events) if (x > 60) hidden.add(type);
  }
  return { sent, hidden };
}

test.each(seedsUpTo(sized(1, 12)))(
  'two matches that differ only out of sight send the same bytes, seed %d',
  (seed) => {
    const [first, second] = [100 + seed, 250 + 3 * seed].map((hiddenSeed) =>
      payloads(seed, hiddenSeed),
    );
    expect(first.sent).toHaveLength(360);
    expect(first.hidden.size).toBeGreaterThan(3);
    expect(second.sent).toEqual(first.sent);
  },
);

test('the comparison does notice a rival who steps into sight', () => {
  const intrude = ({ state }, count) =>
    count === 200 && Object.assign(state.heroes[5].body, { x: 6, z: 24 });
  expect(payloads(1, 101, intrude).sent).not.toEqual(payloads(1, 101).sent);
});

test.each(seedsUpTo(sized(1, 3)))(
  'in mid-battle, changing every rival who is neither seen nor heard changes no byte, seed %d',
  (seed) => {
    const match = new HostedMatch(onlineField(12), 'normal', seed);
    const { world } = match;
    const between = seededRange(seed);
    const frameOf = (snapshot) => {
      let bytes;
      new SeatFeed(
        createWorld(world.level, world.tuning, snapshot),
        0,
        (sent) => (bytes = sent),
      ).follow();
      return bytes;
    };
    const counts = { seen: 0, unseen: 0 };
    for (let sample = 0; sample < sized(4, 8); sample++) {
      for (let tick = 0; tick < 240; tick++) match.tick();
      const snapshot = snapshotOf(world);
      const before = frameOf(snapshot);
      const [hero] = world.state.heroes;
      for (const body of bodiesOf(snapshot.state).filter(({ team }) => team === 1)) {
        counts[body.seenBy ? 'seen' : 'unseen']++;
        const isRunning = body.velocityX !== 0 || body.velocityZ !== 0;
        const isHeard = isRunning && distanceBetween(body, hero.body) <= FOOTSTEPS.range;
        if (!body.seenBy && !isHeard)
          Object.assign(body, {
            x: between(74, 80),
            z: between(24, 33),
            health: 7,
            action: 'stagger',
          });
      }
      expect(frameOf(snapshot)).toEqual(before);
    }
    expect(Math.min(counts.seen, counts.unseen)).toBeGreaterThan(10);
  },
);

test('a rival’s ward, cloud or arrow does not tell how many others there are, or whose it is', () => {
  const sentFor = (owner, slot) => {
    const { world, sent, tick } = hosted(onlineField(0), 1);
    const { heroes, smokes, projectiles } = world.state;
    revive(heroes[owner].wards[slot].body, { x: 7, z: 26 }, 10);
    Object.assign(smokes[owner * 3 + slot], { x: 6, z: 33, ticksLeft: 300 });
    [24, 25].forEach((z, index) => {
      const shot = { ticksLeft: 30, ownerId: owner + 1, x: 6, y: 1.18, z, directionX: 1, speed: 2 };
      Object.assign(projectiles[owner * 2 + (slot ? 1 - index : index)], shot);
    });
    for (let count = 0; count < 6; count++) tick(heroes.map(neutralCommand));
    const { view } = new FrameDecoder().decode(Buffer.from(sent[0], 'hex'));
    expect([view.enemies.length, view.smokes[0].ticksLeft > 0, view.projectiles.length]).toEqual([
      1,
      true,
      2,
    ]);
    return sent;
  };
  expect(sentFor(5, 1)).toEqual(sentFor(3, 0));
});

/** A rival runs on the spot behind the west's north wall, out of everyone's sight, and then rolls. */
function overheard(seat, offset, place = { x: 10.2, z: 19 }) {
  const { world, sent, tick } = hosted(onlineField(0), 1);
  const { heroes } = world.state;
  for (let count = 0; count < 30; count++) {
    Object.assign(heroes[0].body, { x: 11, z: 22 });
    Object.assign(heroes[seat].body, { x: place.x + offset, z: place.z });
    const rival = { ...neutralCommand(), moveX: 1, pressed: count === 20 ? Button.dodge : 0 };
    tick(heroes.map((_, each) => (each === seat ? rival : neutralCommand())));
  }
  const decoder = new FrameDecoder();
  const views = sent
    .filter((_, index) => index % OWN_SEATS.length === 0)
    .map((hex) => decoder.decode(Buffer.from(hex, 'hex')).view);
  const named = new Set(views.flatMap(namedHeroesIn).map(({ id }) => id));
  return { sent, views, isNamed: named.has(heroes[seat].body.id) };
}

test('a rival who is only heard has no name, and the bytes tell neither who nor exactly where', () => {
  const [first, second] = [overheard(3, 0), overheard(5, 0.3)];
  expect(first.views.flatMap(({ marks }) => marks)).not.toEqual([]);
  expect(first.views.flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ type: 'noise', actorId: NO_ACTOR }),
  );
  expect([first.isNamed, second.isNamed]).toEqual([false, false]);
  expect(second.sent).toEqual(first.sent);
});

test('the same rival in the open is named, and then the bytes do tell who', () => {
  const [first, second] = [3, 5].map((seat) => overheard(seat, 0, { x: 9, z: 24 }));
  expect([first.isNamed, second.isNamed]).toEqual([true, true]);
  expect(second.sent).not.toEqual(first.sent);
});
