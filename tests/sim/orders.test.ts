// What a player is told of an order, a pot or a ward must not depend on walls that they have not seen.
import { expect, test } from 'vitest';
import { at, block } from '../../src/content/stages/masonry.js';
import { Button } from '../../src/protocol/command.js';
import { Arena } from '../support/arena.js';
import { distance } from '../support/players/reflexes.js';

const wren = { kind: 'scout', leader: 0, ...at(31, 30) };
const SOUTHWARD = { aimZ: 25 };

/** With the wall, and with it off in a corner. Either way the view has one solid to tell of. */
const twins = (wall) =>
  [wall, block('wall', 0, 0, 1, 1)].map((solid) => {
    const arena = new Arena({ solids: [solid], soldiers: [wren] });
    arena.world.state.heroes[0].supplies.wards = 1;
    return arena;
  });

test.each([
  ['on the spot', block('wall', 20, 52, 40, 60), 52],
  ['on the way', block('wall', 20, 48, 40, 49), 48],
  ['across the map', block('wall', 0, 48, 60, 49), 48],
])('a wall %s changes nothing in the view until the squad can see it', (_, wall, faceZ) => {
  const [walled, open] = twins(wall);
  for (const arena of [walled, open]) arena.press(Button.send, 0, SOUTHWARD);
  expect(walled.view.events).toMatchObject([{ type: 'send', x: 30, z: 55 }]);
  while (walled.view.allies[0].z < faceZ - 10) {
    expect(walled.view).toEqual(open.view);
    for (const arena of [walled, open]) arena.tick();
  }
  walled.run(600);
  expect(walled.view.squad).toMatchObject({ x: 30, z: 55 });
});

test.each([
  ['up to a wall on the spot', [block('wall', 20, 52, 40, 60)], at(30, 51.25)],
  [
    'out of a dead end, and round it',
    [block('wall', 24, 48, 36, 49), block('wall', 24, 34, 25, 48), block('wall', 35, 34, 36, 48)],
    at(30, 55),
  ],
])('a squad finds its way %s', (_, solids, end) => {
  const arena = new Arena({ solids, soldiers: [wren] });
  arena.press(Button.send, 720, SOUTHWARD);
  expect(distance(arena.view.allies[0], end)).toBeLessThan(3.1);
});

test('an order off the map is held to its edge', () => {
  const [arena] = twins(block('wall', 20, 52, 40, 60));
  arena.press(Button.send, 0, { aimX: -9e4, aimZ: 9e4 });
  expect(arena.view.squad).toMatchObject({ x: 0, z: 80 });
});

test.each(['smoke', 'ward', 'shoot'])('%s aimed at a wall out of sight tells nothing', (button) => {
  const [walled, open] = twins(block('wall', 20, 45, 40, 60));
  for (let tick = 0; tick < 70; tick++) {
    for (const arena of [walled, open])
      arena.tick({ ...SOUTHWARD, pressed: tick === 0 ? Button[button] : 0 });
    expect(walled.view).toEqual(open.view);
  }
  expect(walled.heard).toHaveLength(1);
});
