import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOISE } from '../../src/content/stealth.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { Commands } from '../../src/lab/editor/commands.js';
import { Editor } from '../../src/lab/editor/editor.js';
import { moved } from '../../src/lab/editor/edits.js';
import { defaultOptions } from '../../src/lab/editor/view-options.js';
import { LAB_ENEMY_KINDS } from '../../src/lab/level/draft.js';
import { playable } from '../../src/lab/level/playable.js';
import { readyScene } from '../../src/lab/scenes/ready.js';
import { resized } from '../../src/lab/tools/level-size.js';
import { isSunk } from '../../src/lab/tools/terraces.js';
import { endsOf } from '../../src/lab/tools/wall-run.js';
import { WallTool } from '../../src/lab/tools/wall-tool.js';
import { newWork } from '../../src/lab/work/work.js';
import { ENEMY_KINDS as MAP_ENEMY_KINDS } from '../../src/maps/level-parts.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { LocalSession } from '../../src/session/local-session.js';
import { spawnOf } from '../../src/sim/core/world.js';
import { hears } from '../../src/sim/perception/hearing.js';
import { targetFor, watcherOf } from '../../src/sim/perception/enemy-senses.js';

const editorOf = (level, tuning = defaultTuning()) =>
  new Editor(newWork({ level, layers: [] }, tuning), tuning, defaultOptions());
const aim = (x, z) => ({ x, z, reach: 0.6 });
const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((at) => at / 100);

test('no line leaves a closed run of walls, whatever its angles', () => {
  const radii = fc.array(between(6, 13), { minLength: 4, maxLength: 9 });
  const closes = fc.property(radii, fc.constantFrom(0, 0.5, 1), (radii, grid) => {
    const editor = editorOf(readyScene('Blank'), { ...defaultTuning(), padding: 0 });
    const tool = Object.assign(new WallTool(editor), { grid });
    const corners = radii.map((radius, at) => {
      const angle = (2 * Math.PI * at) / radii.length;
      return aim(20 + radius * Math.cos(angle), 15 + radius * Math.sin(angle));
    });
    for (const corner of corners) tool.use(corner);
    const drawn = tool.corners;
    tool.use(aim(drawn[0].x + 0.3, drawn[0].z - 0.3));
    expect([tool.corners, editor.level.blockers.length]).toEqual([[], radii.length]);
    expect(editor.level.blockers.map((wall) => endsOf(wall)[0])).toEqual(drawn);
    // A wall's full thickness goes round each corner.
    for (const { x, z } of drawn)
      for (let turn = 0; turn < 6.28; turn += 0.2) {
        const top = { x: x + 0.29 * Math.cos(turn), y: 9, z: z + 0.29 * Math.sin(turn) };
        expect(editor.world.sight.isClear(top, { ...top, y: 1 })).toBe(false);
      }
  });
  fc.assert(closes, { seed: 3, numRuns: 25 });
});

test('undo and redo move along a run, and a drag from elsewhere begins another', () => {
  const editor = editorOf(readyScene('Blank'));
  const tool = new WallTool(editor);
  const drawn = () => editor.level.blockers.map((wall) => endsOf(wall).flatMap(Object.values));
  for (const corner of [aim(2.2, 1.9), aim(8, 2), aim(8, 9)]) tool.use(corner);
  editor.go(-1);
  editor.go(1);
  expect(tool.corners).toHaveLength(3);
  editor.go(-1);
  tool.use(aim(12, 2));
  tool.use(aim(99, 5), aim(30, 5));
  tool.use(aim(40, 5));
  expect(drawn()).toEqual([
    [2, 2, 8, 2],
    [8, 2, 12, 2],
    [30, 5, 40, 5],
  ]);
  expect(tool.finish()).toBe(false);
});

test('a smaller level tells of all that it loses, and a larger one loses nothing', () => {
  const level = {
    ...readyScene('Terraces'),
    lights: [{ x: 30, z: 5, range: 4, color: '#ffffff' }],
  };
  expect(resized(level, 90, 90)).toEqual({ level: { ...level, width: 90, depth: 90 }, notes: [] });
  const small = resized(level, 20, 18);
  expect(small.notes).toEqual([
    'Deleted, past the new edge: 1 blocker, 2 enemies, 1 ally, 1 brazier, 1 terrace.',
    'Cut short: 2 terraces.',
    'The eye was moved onto the level.',
  ]);
  expect(small.level).toMatchObject({ eye: { x: 19.99, z: 17.99 }, enemies: [{ x: 12 }] });
  expect(small.level.terraces.map(({ maxX }) => maxX)).toEqual([20, 18, 20]);
});

test('the hero walks up a new ramp onto a new terrace', () => {
  const editor = editorOf({ ...readyScene('Blank'), eye: { x: 20.5, z: 26 } });
  const commands = new Commands(editor, { focus: { x: 20, z: 15 } });
  commands.add('terrace');
  commands.add('ramp');
  const session = new LocalSession(playable(editor.level).level, 1, defaultTuning());
  for (let tick = 0; tick < 200; tick++) session.tick({ ...neutralCommand(), moveZ: -1 });
  expect(session.view.hero.y).toBeCloseTo(1.6);
  expect(isSunk(editor.level, 1)).toBe(false);
  expect(isSunk(moved(editor.level, editor.selection, { x: 19, z: 17 }), 1)).toBe(true);
  expect(moved(editor.level, editor.selection, { x: 99, z: -9 }).terraces[1]).toMatchObject({
    minX: 37,
    maxX: 40,
    minZ: 0,
  });
});

test('a level file can hold every kind of enemy that the lab offers', () => {
  expect(MAP_ENEMY_KINDS).toEqual(LAB_ENEMY_KINDS);
});

test('the lab says of sight, the time to notice and hearing what the game does', () => {
  const place = fc.record({ x: between(6, 38), z: between(6, 30) });
  const kind = fc.constantFrom(...LAB_ENEMY_KINDS);
  const enemies = fc.array(fc.tuple(place, kind, between(0, 6.28)), { minLength: 12 });
  const scene = fc.constantFrom('Terraces', 'Low cover and arches');
  const outcomes = new Set();
  const agrees = fc.property(scene, place, enemies, fc.nat(2), (name, eye, enemies, light) => {
    const { level } = playable({
      ...readyScene(name),
      eye,
      enemies: enemies.map(([at, kind, facing]) => ({ ...at, kind, facing })),
      lights: light === 1 ? [{ x: eye.x - 2, z: eye.z, range: 4, color: '#ffffff' }] : [],
    });
    const { world } = new LocalSession(level, 1, defaultTuning());
    const [hero] = world.state.heroes;
    hero.isLanternShut = light < 2;
    // Play moves a body that has no room, and puts a border round the level.
    const inLab = ({ x, z }) => ({ x: x - 1, z: z - 1 });
    const lights = level.scenery.solids.filter(({ kind }) => kind === 'brazier').map(inLab);
    const placed = world.state.enemies.map(({ kind, body }) => ({ ...inLab(body), kind }));
    const editor = editorOf({
      ...readyScene(name),
      eye: inLab(hero.body),
      lights,
      enemies: placed,
    });
    editor.options.lanternOpen = light === 2;
    const target = targetFor(world, hero.body);
    for (const enemy of world.state.enemies) {
      const { body } = enemy;
      const facing = Math.atan2(body.facingZ, body.facingX);
      const drawn = { ...inLab(body), kind: spawnOf(world, enemy).kind, facing };
      const watcher = { ...watcherOf(world, enemy, target.light === 0), contacts: [] };
      world.senses.update([watcher], [target], 0.1);
      const seconds = 0.1 / (watcher.contacts[0]?.awareness ?? 0);
      expect(editor.stealth.secondsToNotice(drawn)).toBeCloseTo(seconds, 5);
      const isHeard = hears(world, body, { ...hero.body, reach: NOISE.fight });
      const noise = { ...editor.level.eye, reach: NOISE.fight };
      expect(editor.stealth.hears(drawn, noise)).toBe(isHeard);
      outcomes.add(`sees ${light} ${seconds < Infinity}`).add(`hears ${isHeard}`);
    }
  });
  fc.assert(agrees, { seed: 5, numRuns: 30 });
  expect(outcomes.size).toBe(8);
});
