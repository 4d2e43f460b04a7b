import { expect, test } from 'vitest';
import { at, block, brazier, EAST, NORTH } from '../../../src/content/stages/masonry.js';
import { Button } from '../../../src/protocol/command.js';
import { readSave, SAVE_FORMAT, SAVE_VERSION } from '../../../src/saves/save-format.js';
import { arenaLevel, husk } from '../../support/arena.js';
import { Flailer } from '../../support/players/flailer.js';
import { fell, mindsIn, openSession, play, workShutter } from './setups.js';

const level = arenaLevel({
  solids: [brazier(31.5, 30), block('wall', 10, 17, 24, 18)],
  enemies: [husk(42, 30, EAST), husk(14, 21, NORTH), husk(50, 60, EAST), husk(55, 60, EAST)],
});

/** Through JSON and the checks on a file, which take only the game's own stages. */
function asStored(session) {
  const stage = 'gatehouse';
  const header = { format: SAVE_FORMAT, version: SAVE_VERSION, seed: 1, difficulty: 'normal' };
  const save = { ...header, stage, stages: [{ ...session.save(), id: stage }] };
  return readSave(JSON.parse(JSON.stringify(save))).stages[0];
}

/** One guard is on its way to the brazier, one to a bolt's noise, and one to the fallen. */
function midInvestigation() {
  const session = openSession(level);
  workShutter(session);
  play(session, 1, { pressed: Button.interact });
  play(session, 30);
  fell(session.world.state.enemies[3]);
  play(session, 1, { pressed: Button.shoot, aimX: -12, aimZ: -12 });
  play(session, 110, { aimX: -12, aimZ: -12 });
  return session;
}

test.each([
  ['in the dark', []],
  ['during a peek, with a roll spent', [Button.lantern, Button.lantern, Button.dodge]],
])('a save made mid-investigation, %s, plays on as if play had never stopped', (_, presses) => {
  const straight = midInvestigation();
  expect(mindsIn(straight.world.state).slice(0, 3)).toEqual([
    'relight',
    'investigate',
    'investigate',
  ]);
  expect(straight.view).toMatchObject({ doused: [true, false], hero: { lanternOpen: false } });
  for (const pressed of presses) play(straight, 1, { pressed });

  let resumed = straight;
  const flailer = new Flailer(3);
  for (let leg = 0; leg < 12; leg++) {
    resumed = openSession(level, asStored(resumed));
    for (let tick = 0; tick < 70; tick++) {
      const command = leg < 8 ? {} : flailer.decide();
      for (const session of [straight, resumed]) play(session, 1, command);
      expect({ ...resumed.view, teamCells: 0 }).toEqual({ ...straight.view, teamCells: 0 });
    }
    expect(resumed.hash()).toBe(straight.hash());
  }
  expect(straight.world.state.enemies[3].isFound).toBe(true);
});

test('a retry finds a brazier as it was at the checkpoint', () => {
  const shrine = { kind: 'shrine', ...at(30, 24) };
  const session = openSession(
    arenaLevel({ solids: [brazier(31.5, 30), brazier(31.5, 22)], fixtures: [shrine] }),
  );
  for (const ticks of [86, 0]) {
    play(session, 1, { pressed: Button.interact });
    play(session, 30);
    play(session, ticks, { moveZ: -1 });
  }
  expect(session.view.doused).toEqual([true, true]);
  session.retry();
  expect(session.view.doused).toEqual([true, false]);
});
