// What the player remembers, and what that lets the scene and the pointer show.
import { describe, expect, test } from 'vitest';
import { USE } from '../../src/content/hero.js';
import { Stage } from '../../src/app/stage.js';
import {
  area,
  at,
  block,
  brazier,
  EAST,
  gateway,
  NORTH,
} from '../../src/content/stages/masonry.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { defaultSettings } from '../../src/protocol/settings.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { Namer } from '../../src/ui/hud/namer.js';
import { BRAZIER_NAMINGS } from '../../src/ui/hud/names.js';
import { CUES } from '../../src/view/effects/cues.js';
import { arenaLevel, husk } from '../support/arena.js';
import { newSession } from '../support/recordings.js';

const FRAME = { seconds: 1 / 60, time: 0, blend: 1 };

function open(layout, more = {}) {
  const level = arenaLevel(layout);
  Object.assign(level.scenery, more);
  return new LocalSession(level, 1, defaultTuning());
}

function run(session, ticks, command = {}) {
  for (let tick = 0; tick < ticks; tick++) session.tick({ ...neutralCommand(), ...command });
}

test('the open-air start begins seen, and the rest does not', () => {
  const { explored } = newSession().memory;
  expect([
    explored.at(1, 85),
    explored.at(31, 85),
    explored.at(40, 85),
    explored.at(70, 25),
  ]).toEqual([255, 255, 0, 0]);
});

test('it looks at once, and then on every fourth tick', () => {
  const session = open({});
  expect(session.memory.explored.at(30, 40)).toBe(255);
  const versions = Array.from({ length: 8 }, () => {
    run(session, 1, { moveX: 1 });
    return session.memory.explored.version;
  });
  expect(versions).toEqual([1, 1, 1, 2, 2, 2, 2, 3]);
});

test.each([
  ...['wall', 'rock', 'rubble', 'cracked', 'gate'].map((kind) => [kind, 0]),
  ...['bars', 'grate', 'deepWater', 'machine', 'lowWall'].map((kind) => [kind, 255]),
])('ground beyond %s is explored to %d', (kind, byte) => {
  expect(open({ solids: [block(kind, 0, 26, 60, 27)] }).memory.explored.at(30, 20.5)).toBe(byte);
});

test('smoke does not stop exploration', () => {
  const session = open({});
  run(session, 30, { pressed: Button.smoke, aimZ: -9 });
  run(session, 40, { moveZ: -1 });
  expect(session.view.smokes[0].ticksLeft).toBeGreaterThan(0);
  expect(session.memory.explored.at(30, 18)).toBe(255);
});

test('a gate opens while the player stands still: memory follows, and outlasts a retry', () => {
  const session = open({
    solids: gateway('door', 0, 26, 60, 27),
    fixtures: [{ kind: 'lever', ...at(31, 30), opens: 'door' }],
  });
  run(session, USE.slowTicks + 6, { pressed: Button.interact });
  session.retry();
  expect([session.view.standing[0], session.memory.explored.at(30, 20.5)]).toEqual([true, 255]);
});

test('a marker stays put while its enemy moves unseen, until the place is seen again', () => {
  const session = open({
    solids: [block('wall', 0, 26, 28, 27)],
    enemies: [husk(30, 22, EAST, [at(58, 2)])],
  });
  const markers = () => session.memory.sightings.filter(({ id }) => id === 2);
  run(session, 100, { moveX: -1 });
  const [{ x, z }] = markers();
  run(session, 900);
  expect(markers()).toMatchObject([{ x, z }]);
  run(session, 130, { moveX: 1 });
  expect(markers()).toEqual([]);
});

/** A sealed room, all of whose ground is explored to exactly `byte`. */
function dimSession(byte) {
  const session = open(
    {
      solids: [block('wall', 0, 33, 60, 34), brazier(30, 45), block('bars', 34, 45, 38, 45.3)],
      enemies: [husk(26, 45, NORTH)],
    },
    {
      rain: area(20, 40, 40, 50),
      flocks: [
        { kind: 'bats', ...at(30, 46) },
        { kind: 'moths', ...at(30, 46) },
      ],
    },
  );
  const { explored } = session.memory;
  explored.load(new Uint8Array(explored.data.length).fill(byte));
  return session;
}

function dimRoom(byte, settings = defaultSettings()) {
  const stage = new Stage(dimSession(byte), defaultTuning(), settings);
  stage.view.particles.burst(at(30, 45), CUES.hit.burst);
  stage.arrange('play', FRAME);
  return stage;
}

describe.each([
  [63, false, false],
  [64, true, false],
  [127, true, false],
  [128, true, true],
])('on ground explored to %d', (byte, hasDetail, hasGlow) => {
  test(`bars, flyers, rain and particles show: ${hasDetail}; glows: ${hasGlow}`, () => {
    const { mechanisms, bats, moths, rain, particles, fires } = dimRoom(byte).view;
    const isSized = ({ instanceMatrix }) => instanceMatrix.array[0] > 0;
    const details = [
      mechanisms.bars[0].visible,
      bats.mesh.visible,
      moths.mesh.visible,
      rain.mesh.visible,
      particles.mesh.count > 0,
    ];
    expect(details).toEqual(Array(5).fill(hasDetail));
    expect(isSized(fires.glows)).toBe(hasGlow);
  });

  test(`the pointer names things: ${hasDetail}, but never a hidden enemy`, () => {
    const { scenery, memory, view } = dimSession(byte);
    const name = (x, z) => new Namer(scenery, memory).name({ x, z, runZ: 0.6 }, view, true);
    expect(name(30, 45)).toEqual(
      hasDetail ? BRAZIER_NAMINGS.burning : ['Unexplored', 'Unexplored'],
    );
    expect(name(26, 44.5)[0]).toBe(hasDetail ? 'Grass' : 'Unexplored');
  });
});

test('with the fog off all is drawn, exploring goes on, and targeting still follows perception', () => {
  const settings = { ...defaultSettings(), fogOfWar: false };
  const stage = dimRoom(0, settings);
  const { session, view } = stage;
  expect([view.fog.enabled, view.bats.mesh.visible, Boolean(view.cast.modelOf(2))]).toEqual([
    false,
    true,
    true,
  ]);
  run(stage, 120, { moveZ: -1, pressed: Button.lock });
  expect([session.view.lockedId, session.memory.explored.at(30, 10)]).toEqual([0, 255]);
  settings.fogOfWar = true;
  stage.arrange('play', FRAME);
  expect([view.fog.enabled, view.bats.mesh.visible, Boolean(view.cast.modelOf(2))]).toEqual([
    true,
    false,
    false,
  ]);
});
