// Terraces, wards and the companion.
import { expect, test } from 'vitest';
import { USE } from '../../src/content/hero.js';
import { REVEAL, WARD } from '../../src/content/allies.js';
import { area, at, block, EAST, NORTH, SOUTH, WEST } from '../../src/content/stages/masonry.js';
import { ramp, STOREY, terrace } from '../../src/content/stages/terraces.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { archer, Arena, arenaLevel, husk } from '../support/arena.js';

const terraces = [terrace(area(20, 10, 40, 24)), ramp(area(28, 24, 32, 28), 'maxZ')];
const wren = (x, z, isCaptive = false) => ({ kind: 'scout', leader: 0, x, z, isCaptive });

function withWards(layout, count = 1) {
  const arena = new Arena(layout);
  arena.world.state.heroes[0].supplies.wards = count;
  return arena;
}

test('you cannot see up until you climb', () => {
  const arena = new Arena({ terraces, enemies: [husk(34, 20, NORTH)] });
  expect(arena.seenIds).toEqual([]);
  arena.until(() => arena.seenIds.length > 0, { moveZ: -1 });
  expect(arena.hero.y).toBeGreaterThan(0.4);
  arena.run(40, { moveZ: -1 });
  expect(arena.view.hero.y).toBe(STOREY);
});

test('you see down, and are not seen', () => {
  const arena = new Arena({ terraces, start: at(24, 22), enemies: [husk(24, 29, NORTH)] });
  arena.run(90);
  expect([arena.seenIds, arena.enemy.mind]).toEqual([[2], 'patrol']);
  arena.press(Button.shoot, 40, { assist: true });
  expect(arena.enemy.body.health).toBe(0);
});

test('feet cross a terrace’s edge neither up nor down', () => {
  for (const [z, moveZ] of [
    [22, 1],
    [27, -1],
  ]) {
    const arena = new Arena({ terraces, start: at(24, z) });
    arena.run(120, { moveZ, pressed: Button.dodge });
    expect(arena.hero.z < 24).toBe(z < 24);
  }
});

test('an archer above is revealed before it winds up, and only then', () => {
  const arena = new Arena({ terraces, start: at(24, 30), enemies: [archer(24, 21, SOUTH)] });
  arena.until(() => arena.enemy.mind === 'notice');
  expect(arena.seenIds).toEqual([]);
  arena.until(() => arena.seenIds.length > 0);
  expect(arena.until(() => arena.enemy.body.action === 'windUp')).toBeGreaterThanOrEqual(
    REVEAL.leadTicks - 1,
  );
  arena.until(() => arena.hero.health < 100);
  expect(arena.seenIds).toEqual([2]);
});

test('a ward goes on seeing round a corner, and an enemy breaks it', () => {
  const arena = withWards({
    solids: [block('wall', 0, 34, 27, 35)],
    enemies: [husk(30, 19, NORTH)],
  });
  arena.press(Button.ward, WARD.plantTicks);
  arena.run(400, { moveZ: 1 });
  expect([arena.seenIds, arena.view.spareWards]).toEqual([[2], 0]);
  Object.assign(arena.enemy.body, { facingX: 0, facingZ: 1 });
  arena.until(() => arena.heard.includes('shatter'));
  arena.run(40);
  expect([arena.seenIds, arena.view.allies.length]).toEqual([[], 0]);
  arena.run(WARD.mendTicks);
  expect(arena.view.spareWards).toBe(1);
});

test('with no ward to spare, the oldest is moved', () => {
  const arena = withWards({}, 2);
  for (let planted = 0; planted < 3; planted++) {
    arena.press(Button.ward, WARD.plantTicks);
    arena.run(60, { moveX: 1 });
  }
  expect(arena.view.allies.map(({ x }) => x > 33)).toEqual([true, true]);
});

test.each([30.2, 30.5, 30.8])(
  'a cell that straddles a wall at x = %d shows nobody beyond it',
  (x) => {
    const solids = [block('wall', x - 0.05, 0, x + 0.05, 80)];
    for (const side of [-1, 1]) {
      const enemies = [husk(x + side * 0.51, 10, NORTH), husk(x - side * 0.51, 8, NORTH)];
      const arena = new Arena({
        solids,
        enemies,
        start: at(5, 70),
        soldiers: [wren(x - side * 0.51, 12)],
      });
      expect(arena.seenIds).toEqual([3]);
    }
  },
);

test('a captive gives no sight; freed, she follows, scouts where she is sent, and comes back', () => {
  const arena = new Arena({
    soldiers: [wren(30, 20, true)],
    fixtures: [{ kind: 'cage', ...at(31, 30), opens: 'cell' }],
    enemies: [husk(30, 10, NORTH), husk(3, 70, WEST)],
  });
  const { body } = arena.world.state.soldiers[0];
  expect([arena.seenIds, arena.view.squad.size]).toEqual([[], 0]);
  arena.press(Button.interact, USE.slowTicks + 1);
  expect([arena.seenIds, arena.view.squad.size]).toEqual([[2], 1]);
  arena.run(180);
  expect(Math.hypot(body.x - 30, body.z - 30)).toBeLessThan(3);
  arena.press(Button.send, 0, { aimX: -20, aimZ: 36 });
  arena.until(() => arena.seenIds.includes(3));
  arena.until(() => arena.enemies[1].body.health === 0);
  arena.press(Button.recall, 600);
  expect(Math.hypot(body.x - 30, body.z - 30)).toBeLessThan(3);
});

test('following, she leaves the unwary alone, and fights those who hunt', () => {
  const arena = new Arena({
    soldiers: [wren(31, 31)],
    enemies: [husk(37, 30, EAST), husk(30, 14, SOUTH)],
  });
  arena.run(260);
  expect(arena.enemies.map(({ body }) => body.health < 40)).toEqual([false, true]);
});

test('what an ally sees reaches the drawing side’s grid, and is explored', () => {
  const session = new LocalSession(arenaLevel({ soldiers: [wren(30, 32)] }), 1, defaultTuning());
  const { team, explored } = session.memory;
  const known = () => [team.sees(30, 72), explored.at(30, 72)];
  const order = (pressed) => {
    session.tick({ ...neutralCommand(), pressed, aimZ: 40 });
    for (let tick = 0; tick < 480; tick++) session.tick(neutralCommand());
  };
  expect(known()).toEqual([false, 0]);
  order(Button.send);
  expect(known()).toEqual([true, 255]);
  order(Button.recall);
  expect(known()).toEqual([false, 255]);
});
