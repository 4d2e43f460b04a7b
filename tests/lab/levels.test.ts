import { describe, expect, test } from 'vitest';
import { fogOpacity } from '../../src/fog-three/opacity.js';
import { readFileSync } from 'node:fs';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { LevelWorld } from '../../src/lab/editor/level-world.js';
import { LocalSession } from '../../src/session/local-session.js';
import { readyScene, SCENE_NAMES } from '../../src/lab/scenes/ready.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { explain, putInWords } from '../../src/lab/editor/explain.js';
import { opacityAt } from '../../src/lab/drawing/opacity-curve.js';
import { draftOf } from '../../src/lab/map/open-map.js';
import { open } from '../maps/reading.js';
import { playable } from '../../src/lab/level/playable.js';
import { rayLength } from '../support/library/sight-oracle.js';
import { writeLevel } from '../../src/lab/level/level-file.js';
import { readLevel } from '../../src/maps/level-file.js';
import { presetOf } from '../../src/lab/editor/view-options.js';
import { withLantern } from '../../src/lab/work/work.js';
import { readPreset } from '../../src/lab/panels/preset-file.js';

const text = readFileSync('tests/fixtures/level-v1.json', 'utf8');
const reopened = async (level) => draftOf(await open(writeLevel(level))).level;
const worldOf = (name) => new LevelWorld(readyScene(name), defaultTuning());

describe('the level format', () => {
  test('a level of version 1 opens whole', async () => {
    const { format: _format, version: _version, ...stored } = JSON.parse(text);
    const level = await open(text);
    expect(level).toMatchObject(stored);
    expect(level.blockers[0]).toMatchObject({ minY: 0, maxY: 3, active: true });
  });

  test('so does one that the first release saved with a name on a unit', async () => {
    const level = { ...readyScene('Gates'), enemies: [{ kind: 'husk', x: 1, z: 2, name: 'Bob' }] };
    expect(await reopened(level)).toEqual(level);
  });

  test.each(SCENE_NAMES)('%s is saved and opened as it was', async (name) => {
    expect(await reopened(readyScene(name))).toEqual(readyScene(name));
  });

  test.each([
    [{ version: 3, portals: [] }, /version 3.*newer/],
    [{ widht: 3 }, /widht is not a field/],
    [{ eye: undefined }, /eye is missing/],
    [{ width: 5000 }, /width should be <=1024/],
    [{ width: 5 }, /terrace that reaches past/],
    [{ enemies: [{ kind: 'dragon', x: 1, z: 1 }] }, /enemies\[0\]\.kind should be/],
    [
      { blockers: [{ shape: 'circle', x: 1, z: 1, radius: 1, minY: 4 }] },
      /blockers\[0\] has its minY above/,
    ],
    [{ blockers: Array.from({ length: 50_001 }) }, /limit of 50,000/],
  ])('a fault is named: %#', (change, message) => {
    expect(() => readLevel({ ...JSON.parse(text), ...change })).toThrow(message);
  });
});

describe('why a place is seen', () => {
  const verdicts = (name) => {
    const world = worldOf(name);
    return world.level.enemies.map((enemy) => putInWords(explain(world, enemy, 14)).verdict);
  };

  test.each([
    [
      'Pillars',
      ['seen', 'not seen: behind a pillar', 'not seen: behind a pillar', 'not seen: out of range'],
    ],
    ['Gates', ['not seen: behind “Shut gate”', 'seen']],
    ['Low cover and arches', ['seen', 'not seen: behind “Tall wall”', 'seen', 'seen']],
    [
      'Terraces',
      ['not seen: behind high ground', 'not seen: out of range, and behind high ground', 'seen'],
    ],
  ])('%s', (name, expected) => expect(verdicts(name)).toEqual(expected));

  test.each(['Maze', '10,000 blockers', 'A crowd of units'])(
    'in %s, the line stops where the oracle says, at the blocker named',
    (name) => {
      const world = worldOf(name);
      const { eye, blockers } = world.level;
      const near = blockers.filter(({ x, z }) => Math.hypot(x - eye.x, z - eye.z) < 40);
      for (let angle = 0.1; angle < 6.3; angle += 0.3) {
        const { from, stop } = explain(
          world,
          { x: eye.x + 13 * Math.cos(angle), z: eye.z + 13 * Math.sin(angle) },
          14,
        );
        const length = stop ? from.distanceTo(stop.at) : 13;
        expect(length).toBeCloseTo(rayLength(near, from, angle, 13, 0.08), 3);
        expect(length).toBeCloseTo(rayLength(stop ? [stop.blocker] : [], from, angle, 13, 0.08), 3);
      }
    },
  );

  test.each([
    [true, {}, 'not seen: behind “Shut gate”', /^Distance.*The line stops[^A]*$/],
    [true, { allySees: true }, 'seen by an ally', /The line stops.* An ally sees it\.$/],
    [false, { allySees: true }, 'seen by an ally', /^Own sight is off\. An ally sees it\.$/],
    [false, { allySees: false }, 'not seen', /^Own sight is off\. No ally sees it\.$/],
    [false, { explored: 0 }, 'unexplored', /Explored 0 of 255/],
    [false, { explored: 255 }, 'explored, but not seen', /Explored 255 of 255/],
    [false, {}, 'shown: no fog layer is on', /^Own sight is off\.$/],
  ])('with own sight %s and %j, a husk is %s', (hasSight, layers, verdict, details) => {
    const world = worldOf('Gates');
    const own = hasSight ? explain(world, world.level.enemies[0], 14) : undefined;
    expect(putInWords(own, layers)).toEqual({ verdict, details: expect.stringMatching(details) });
  });

  test('the plotted curve is the overlay’s', () => {
    const tuning = defaultTuning();
    const eyes = [{ x: 0, y: 0, z: 0, fine: new Uint8Array(192 * 5).fill(102) }];
    for (let x = 0; x < 17; x += 0.1) {
      expect(opacityAt(tuning, x, 5.6)).toBeCloseTo(
        fogOpacity({ eyes }, { ...tuning, radius: 14 }, { x, y: 0, z: 0 }),
        6,
      );
    }
  });
});

test('a preset and stored work from before the lantern light still open', () => {
  const { lantern, ...released } = defaultTuning();
  expect(readPreset(JSON.stringify({ version: 1, ...released }))).toEqual(released);
  expect(withLantern(released)).toEqual({ ...released, lantern });
  const restrained = { ...released, maxOpacity: 0.38, wallWeight: 0.32 };
  expect(presetOf(withLantern(restrained))).toBe('restrained');
  expect(withLantern({ ...released, lantern: 0 }).lantern).toBe(0);
});

describe('play', () => {
  const sessionOf = (level) => new LocalSession(playable(level).level, 1, defaultTuning());

  test.each(['Pillars', 'Gates', 'Low cover and arches', 'Terraces', 'Maze'])(
    'in %s, the hero perceives what the lab said',
    (name) => {
      const world = worldOf(name);
      const seen = world.level.enemies.filter(
        (enemy) => putInWords(explain(world, enemy, 14)).verdict === 'seen',
      );
      const { view } = sessionOf({ ...world.level, allies: [] });
      expect([view.enemies.length, playable(world.level).isWhole]).toEqual([seen.length, true]);
    },
  );

  test('each blocker is played as it was drawn, inside the border', () => {
    const blockers = [
      { shape: 'box', halfX: 0.3, halfZ: 2, angle: 0.7, minY: 0.5, maxY: 2.5, name: 'Screen' },
      { shape: 'box', halfX: 2, halfZ: 0.2, angle: 2, minY: 0, maxY: 4, name: 'Door', gate: true },
      { shape: 'circle', radius: 1.5, minY: 0, maxY: 0.8, name: 'Well' },
    ].map((blocker, index) => ({ ...blocker, x: 24 + 5 * index, z: 18, active: !blocker.gate }));
    const { solids } = playable({ ...readyScene('Gates'), blockers }).level.scenery;
    expect(solids.slice(0, 3)).toMatchObject(
      blockers.map((blocker) => ({ ...blocker, x: blocker.x + 1, z: blocker.z + 1 })),
    );
  });

  test('a gate has a lever that opens it', () => {
    const session = sessionOf({ ...readyScene('Gates'), eye: { x: 14, z: 15.5 }, enemies: [] });
    const gate = session.scenery.solids.findIndex(({ kind, active }) => kind === 'gate' && active);
    session.tick({ ...neutralCommand(), pressed: Button.interact });
    for (let tick = 0; tick < 90; tick++) session.tick(neutralCommand());
    expect(session.view.standing[gate]).toBe(false);
  });
});
