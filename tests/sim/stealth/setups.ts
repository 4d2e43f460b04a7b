// What the stealth tests share. As in every arena, the hero starts at (30, 30) and faces north.
import { at } from '../../../src/content/stages/masonry.js';
import { defaultTuning } from '../../../src/content/tuning.js';
import { Button, neutralCommand } from '../../../src/protocol/command.js';
import { LocalSession } from '../../../src/session/local-session.js';
import { makeNoise } from '../../../src/sim/core/world.js';
import { watchAndListen } from '../../../src/sim/enemies/vigilance.js';
import { beginAction } from '../../../src/sim/movement/body.js';
import { refreshPerception } from '../../../src/sim/perception/refresh.js';
import { Arena, arenaLevel } from '../../support/arena.js';

/** An arena whose lantern was shut before anyone had a look. */
export function darkArena(layout) {
  const arena = new Arena(layout);
  arena.world.state.heroes[0].isLanternShut = true;
  for (const enemy of arena.enemies) {
    enemy.contacts.length = 0;
    enemy.sight.seesTarget = false;
  }
  refreshPerception(arena.world);
  arena.tick();
  return arena;
}

export const arenaWith = (lantern, layout) =>
  lantern === 'shut' ? darkArena(layout) : new Arena(layout);

/** An open field for a hero on each team, with no towers. */
export function duelLevel(rivalStart, layout = {}) {
  const level = arenaLevel(layout);
  const field = { homes: [at(2, 2), at(58, 78)], towers: [], roster: [{ team: 0 }, { team: 1 }] };
  return {
    ...level,
    scenery: { ...level.scenery, mode: 'skirmish', field },
    starts: [level.scenery.start, rivalStart],
  };
}

/** The guards hear a noise of the hero's making. */
export function sound({ world, hero }, place, reach) {
  world.events.length = 0;
  makeNoise(world, hero, reach, place);
  watchAndListen(world);
}

export function fell({ body }) {
  body.health = 0;
  beginAction(body, 'dead', 0);
}

export const mindsIn = ({ enemies }) => enemies.map(({ mind }) => mind);

export const noisesIn = ({ events }) => events.filter(({ type }) => type === 'noise');

/** The noises that reach the player while these ticks pass. */
export function listen(arena, ticks, command) {
  return Array.from({ length: ticks }).flatMap(() => {
    arena.tick(command);
    return noisesIn(arena.view);
  });
}

export const openSession = (level, saved) => new LocalSession(level, 1, defaultTuning(), saved);

export function play(session, ticks, command = {}) {
  for (let tick = 0; tick < ticks; tick++) session.tick({ ...neutralCommand(), ...command });
}

export const workShutter = (session) => play(session, 1, { pressed: Button.lantern });
