import { expect, test } from 'vitest';
import { Stage } from '../../src/app/stage.js';
import { SKIRMISH } from '../../src/content/allies.js';
import { at } from '../../src/content/stages/masonry.js';
import { watchfield } from '../../src/content/stages/watchfield.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { MATCH, NO_TEAM } from '../../src/content/match.js';
import { defaultSettings } from '../../src/protocol/settings.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { step } from '../../src/sim/core/simulation.js';
import { viewWithCellsFor } from '../../src/sim/core/view-for.js';
import { Arena } from '../support/arena.js';
import { botMatch } from '../support/matches.js';
import { sized } from '../support/sweeps.js';

function duel(own, rival, squadSize = 0) {
  const arena = new Arena({
    level: { ...watchfield({ heroes: [1, 1], squadSize }), starts: [own, rival] },
  });
  return Object.assign(arena, { rival: arena.world.state.heroes[1].body });
}

test('in a bot match, bots take towers, fight, plant wards and retreat', () => {
  const unheard = new Set(['taken', 'lost', 'kill', 'plant', 'rise']);
  const errands = new Set();
  const { session, bot } = botMatch(1, sized({ squadSize: 5 }, {}));
  while ((unheard.size > 0 || errands.size < 3) && session.view.outcome === 'playing') {
    for (const { type } of session.tick(bot.decide(session.view)).events) unheard.delete(type);
    errands.add(bot.errand);
  }
  expect([unheard, errands]).toEqual([new Set(), new Set(['advance', 'fight', 'retreat'])]);
});

test.each([
  [0, 'won'],
  [1, 'lost'],
])('when team %d reaches the winning score, the match is %s', (team, outcome) => {
  const arena = duel(at(10, 28.5), at(75, 28.5));
  arena.world.state.teams[team].score = MATCH.winningScore;
  arena.tick();
  expect(arena.view.outcome).toBe(outcome);
});

test('a tower is taken by standing at it, and then scores and sees far', () => {
  const arena = duel(at(42.5, 30.5), at(59, 28.5));
  expect(arena.seenIds).toEqual([]);
  expect(arena.until(() => arena.heard.includes('taken'))).toBe(MATCH.captureTicks);
  arena.run(600);
  expect([arena.seenIds, arena.view.match.ownScore]).toEqual([[2], 11]);
});

test('a tower’s owner is as last perceived, while the score is public', () => {
  const arena = duel(at(42.5, 50), at(42.5, 11.5));
  arena.run(600);
  expect(arena.view.match).toMatchObject({
    rivalScore: 5,
    towers: { 1: { owner: NO_TEAM, hold: 0 } },
  });
  Object.assign(arena.hero, at(46, 7));
  arena.tick();
  expect(arena.view.match.towers[1].owner).toBe(1);
});

test('a fallen hero comes back at home', () => {
  const arena = duel(at(10, 28.5), at(75, 28.5));
  Object.assign(arena.hero, { x: 30, health: 0, action: 'dead' });
  arena.tick();
  expect(arena.until(() => arena.hero.health > 0)).toBe(SKIRMISH.respawnTicks - 1);
  expect(arena.view.hero).toMatchObject({ x: 10, health: 100 });
});

test('a blow from behind a corner, or a bolt from above, does more harm than one in the open', () => {
  const harm = (own, rival, approach, button) => {
    const arena = duel(own, rival);
    arena.run(90);
    approach(arena);
    arena.press(button, 40, { assist: true });
    return 100 - arena.rival.health;
  };
  const stay = () => {};
  const stepOut = (arena) => arena.run(18, { moveZ: 1 });
  expect(harm(at(21.4, 26.8), at(23.5, 26.8), stay, Button.attack)).toBe(10);
  expect(harm(at(21.4, 25), at(23.5, 26.8), stepOut, Button.attack)).toBe(20);
  expect(harm(at(28, 45), at(34, 48), stay, Button.shoot)).toBe(16);
  expect(harm(at(28, 42.5), at(28, 48), stay, Button.shoot)).toBe(32);
});

test('two matches that differ only in what a team cannot see give it the same views', () => {
  const worlds = [5, 12].map((rivalSquad) => {
    const level = watchfield({ heroes: [2, 1], squadSize: 12 });
    level.soldiers = level.soldiers.filter(
      ({ leader }, index) => index < 24 || (leader === 2 && index < 24 + rivalSquad),
    );
    return new Arena({ level, seed: rivalSquad });
  });
  const buttons = Object.values(Button);
  for (let tick = 0; tick < 900; tick++) {
    const pressed = tick % 40 === 0 ? buttons[(tick / 40) % buttons.length] : 0;
    const own = { ...neutralCommand(), moveX: Number(tick < 200), assist: true, pressed };
    const [plain, busy] = worlds.map(({ world }, isBusy) => {
      const rival = {
        ...neutralCommand(),
        moveZ: isBusy * (tick % 200 < 100 ? 1 : -1),
        aimX: 2,
        pressed: isBusy * pressed,
      };
      step(world, [own, own, rival]);
      const { teamCells, ...rest } = viewWithCellsFor(world, 0);
      return JSON.stringify([rest, [...teamCells.bytes.subarray(0, teamCells.length)]]);
    });
    expect(busy).toBe(plain);
  }
  expect(worlds.map(({ world }) => world.state.heroes[2].supplies.smoke)).toEqual([1, 0]);
});

test('soldiers are instanced: 198 take no more meshes than 30', () => {
  const [few, many] = [5, 33].map((squadSize) => {
    const stage = new Stage(
      botMatch(1, { heroes: [3, 3], squadSize }).session,
      defaultTuning(),
      defaultSettings(),
    );
    stage.view.camera.resize(1280, 720);
    stage.arrange('play', { seconds: 0, time: 0, blend: 1 });
    let meshes = 0;
    stage.view.scene.traverse(({ isMesh }) => (meshes += Number(isMesh === true)));
    return {
      meshes,
      drawn: stage.view.troops.regiments.reduce((sum, { bodies }) => sum + bodies.mesh.count, 0),
    };
  });
  expect([few.drawn, many.drawn, many.meshes]).toEqual([15, 99, few.meshes]);
});
