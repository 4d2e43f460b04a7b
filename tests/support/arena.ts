// Small levels for testing one rule at a time. The hero starts at (30, 30), facing north.
import { at, floor } from '../../src/content/stages/masonry.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { step } from '../../src/sim/core/simulation.js';
import { createWorld, startingSnapshot } from '../../src/sim/core/snapshots.js';
import { viewFor } from '../../src/sim/core/view-for.js';
import { ledgesOf } from '../../src/content/stages/terraces.js';

export const husk = (x, z, facing, route) => ({ kind: 'husk', x, z, facing, route });
export const archer = (x, z, facing) => ({ kind: 'archer', x, z, facing });

export function arenaLevel({
  solids = [],
  enemies = [],
  fixtures = [],
  floors = [],
  terraces = [],
  soldiers = [],
  start = at(30, 30),
}) {
  const scenery = {
    id: 'arena',
    name: 'Arena',
    width: 60,
    depth: 80,
    start,
    solids: [...solids, ...ledgesOf(60, 80, terraces)],
    terraces,
    hasAllies: soldiers.length > 0,
    fixtures,
    floors: [floor('grass', 0, 0, 60, 80), ...floors],
    mode: 'campaign',
    objectives: [{ text: 'Hold', ...start }],
  };
  return { scenery, enemies, soldiers };
}

/** A simulation with its insides open. `heard` gathers the events that reached the player. */
export class Arena {
  constructor({ tuning, seed = 1, level, ...layout }) {
    const played = level ?? arenaLevel(layout);
    this.world = createWorld(
      played,
      { ...defaultTuning(), ...tuning },
      startingSnapshot(played, seed),
    );
    this.view = viewFor(this.world, 0);
    this.hero = this.world.state.heroes[0].body;
    this.enemies = this.world.state.enemies;
    [this.enemy] = this.enemies;
    this.heard = [];
  }

  get seenIds() {
    return this.view.enemies.map(({ id }) => id);
  }

  tick(command = {}) {
    step(
      this.world,
      this.world.state.heroes.map((_, seat) => ({
        ...neutralCommand(),
        ...(seat === 0 && command),
      })),
    );
    Object.assign(this.view, viewFor(this.world, 0));
    this.heard.push(...this.view.events.map(({ type }) => type));
  }

  run(ticks, command) {
    for (let tick = 0; tick < ticks; tick++) this.tick(command);
  }

  /** Presses once, then lets `ticks` pass. */
  press(pressed, ticks = 0, command = {}) {
    this.tick({ ...command, pressed });
    this.run(ticks, command);
  }

  /** Returns the ticks that it took. Throws if it never holds. */
  until(holds, command, most = 3600) {
    for (let ticks = 0; ticks <= most; ticks++) {
      if (holds()) return ticks;
      this.tick(command);
    }
    throw new Error(`Not after ${most} ticks: ${holds}`);
  }
}
