// What Play puts on the ground, judged by the simulation itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIGHTERS } from '../../src/content/fighters.js';
import { HERO, USE } from '../../src/content/hero.js';
import { playable } from '../../src/lab/level/playable.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { standsAtFirst } from '../../src/world/level.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { Terrain } from '../../src/sim/movement/terrain.js';
import { tileLayer } from '../maps/maps.js';
import { levelOf } from '../maps/reading.js';

const TALL = { minY: 0, maxY: 3, active: true };
const EMPTY = { name: 'Test', width: 20, depth: 20, enemies: [], allies: [], terraces: [] };
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);

/** Those that the game's collision would push aside. */
function stuck(scenery, bodies) {
  const terrain = new Terrain(scenery);
  scenery.solids.forEach((solid, index) => terrain.setStanding(index, standsAtFirst(solid)));
  return bodies.filter(({ x, z, kind }) => {
    const disc = { x, z, radius: FIGHTERS[kind]?.radius ?? HERO.radius };
    terrain.pushOut(disc);
    return Math.hypot(disc.x - x, disc.z - z) > 1e-6;
  });
}

/** The hero walks from the eye toward the door and presses Interact. Returns the gates still shut. */
function shutAfterWalkingUp(lab, door) {
  const { level } = playable(lab);
  expect(stuck(level.scenery, level.scenery.fixtures)).toEqual([]);
  const session = new LocalSession(level, 1, defaultTuning());
  const length = Math.hypot(door.x - lab.eye.x, door.z - lab.eye.z);
  const move = { moveX: (door.x - lab.eye.x) / length, moveZ: (door.z - lab.eye.z) / length };
  for (let tick = 0; tick < 70; tick++) session.tick({ ...neutralCommand(), ...move });
  session.tick({ ...neutralCommand(), pressed: Button.interact });
  for (let tick = 0; tick < USE.slowTicks + 5; tick++) session.tick(neutralCommand());
  return level.scenery.solids.filter(({ group }, index) => group && session.view.standing[index]);
}

test.each([
  ['a north-south wall', ['...#...', '...#...', '...2...', '...#...', '...#...']],
  ['a thick wall', ['..###..', '..###..', '..222..', '..###..', '..###..']],
  ['a passage one tile wide', ['#######', '#######', '...2...', '#######', '#######']],
  ['a wall, with a second door behind it', ['..##...', '..##...', '..23...', '..##...', '..##...']],
])('a one-tile door in %s opens from both sides', async (_, rows) => {
  const tiles = [
    { id: 1, type: 'door' },
    { id: 2, type: 'door', properties: [{ name: 'height', value: 2.5 }] },
  ];
  const level = await levelOf([tileLayer(rows)], {
    width: 7,
    height: 5,
    tilesets: [{ firstgid: 1, tiles }],
  });
  expect(level.blockers.some(({ gate }) => gate)).toBe(true);
  for (const x of [0.5, 6.5])
    expect(shutAfterWalkingUp({ ...level, eye: { x, z: 2.5 } }, { x: 3.5, z: 2.5 })).toEqual([]);
});

test('a door of any angle, size and shape, in a wall of any thickness, opens from both sides', () => {
  const doors = fc.record({
    angle: fc.oneof(between(0, 6), fc.constantFrom(0, Math.PI / 2)),
    span: between(1, 5),
    thickness: between(0.02, 5),
    wall: between(0.02, 5),
    shape: fc.constantFrom('box', 'turned box', 'circle'),
  });
  fc.assert(
    fc.property(doors, ({ angle, span, thickness, wall, shape }) => {
      const at = (along, across) => ({
        x: 10 + along * Math.cos(angle) - across * Math.sin(angle),
        z: 10 + along * Math.sin(angle) + across * Math.cos(angle),
      });
      const box = (halfX, halfZ, turn = 0) => ({ shape: 'box', halfX, halfZ, angle: angle + turn });
      const outline = {
        box: box(span / 2, thickness / 2),
        'turned box': box(thickness / 2, span / 2, Math.PI / 2),
        circle: { shape: 'circle', radius: span / 2 },
      }[shape];
      const blockers = [
        { ...outline, ...at(0, 0), ...TALL, gate: true },
        ...[-1, 1].map((side) => ({
          ...box(8, wall / 2),
          ...at(side * (8 + span / 2), 0),
          ...TALL,
        })),
      ];
      for (const across of [-6, 6])
        expect(shutAfterWalkingUp({ ...EMPTY, blockers, eye: at(0, across) }, at(0, 0))).toEqual(
          [],
        );
    }),
    { seed: 10, numRuns: 40 },
  );
});

test('the hero, enemies, allies and levers stand on free ground, wherever they were put', () => {
  const place = { x: between(0, 19), z: between(0, 19) };
  const blocker = fc.record({
    ...place,
    shape: fc.constantFrom('box', 'circle'),
    radius: between(0.1, 3),
    halfX: between(0.1, 5),
    halfZ: between(0.1, 2),
    angle: between(0, 6),
    minY: fc.constantFrom(0, 0, 1.98),
    maxY: fc.constant(3),
    active: fc.boolean(),
    gate: fc.boolean(),
  });
  const levels = fc.record({
    eye: fc.record({ x: between(-5, 25), z: between(-5, 25) }),
    blockers: fc.array(blocker, { minLength: 8, maxLength: 12 }),
    enemies: fc.array(fc.record({ ...place, kind: fc.constantFrom('husk', 'brute') })),
    allies: fc.array(fc.record(place)),
    terraces: fc.constant([{ minX: 4, minZ: 4, maxX: 12, maxZ: 9, y: 1.6 }]),
  });
  fc.assert(
    fc.property(levels, (lab) => {
      const { scenery, enemies, soldiers } = playable({ ...EMPTY, ...lab }).level;
      const placed = [scenery.start, ...enemies, ...soldiers, ...scenery.fixtures];
      expect(stuck(scenery, placed)).toEqual([]);
    }),
    { seed: 10, numRuns: 40 },
  );
});
