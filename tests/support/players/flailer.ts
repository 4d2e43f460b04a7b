import { STAGES } from '../../../src/content/stages/campaign.js';
import { Button, neutralCommand } from '../../../src/protocol/command.js';
import { Bot, playOut } from './bot.js';
import { seededRange } from '../../../src/lab/scenes/seeded.js';
import { HERO } from '../../../src/content/hero.js';
import { Terrain } from '../../../src/sim/movement/terrain.js';

const BUTTONS = Object.values(Button);

/** Runs any way, and presses anything. */
export class Flailer {
  constructor(seed) {
    this.between = seededRange(seed);
    this.command = neutralCommand();
  }

  decide() {
    const { between } = this;
    if (between(0, 30) < 1) {
      const [moveX, moveZ, aimX, aimZ] = [1.5, 1.5, 30, 30].map((most) => between(-most, most));
      this.command = { moveX, moveZ, aimX, aimZ, assist: between(0, 2) < 1, pressed: 0 };
    }
    const pressed = between(0, 8) < 1 ? BUTTONS[Math.floor(between(0, BUTTONS.length))] : 0;
    return { ...this.command, pressed };
  }
}

/** World units. A disc slimmer than the hero by ¾ of this fits at the cell nearest to wherever the hero does. */
const CELL = 0.2;

/** Floods a stage, all opened and dug, on cells finer than navigation's: a hero fits in nooks that it leaves out. */
function groundOf(scenery) {
  const terrain = new Terrain(scenery);
  scenery.solids.forEach(({ group, blows }, index) =>
    terrain.setStanding(index, group === undefined && blows === undefined),
  );
  const columns = Math.ceil(scenery.width / CELL) + 1;
  const cellAt = ({ x, z }) => Math.round(z / CELL) * columns + Math.round(x / CELL);
  const reached = new Set([cellAt(scenery.start)]);
  for (const cell of reached) {
    for (const next of [cell - 1, cell + 1, cell - columns, cell + columns]) {
      const [x, z] = [(next % columns) * CELL, Math.floor(next / columns) * CELL];
      const disc = { x, z, radius: HERO.radius - CELL * 0.75 };
      terrain.pushOut(disc);
      if (disc.x === x && disc.z === z) reached.add(next);
    }
  }
  return (place) => reached.has(cellAt(place));
}

/** The bot and the flailer take turns. Returns the ticks that the hero spent where no feet can be. */
export function flailThrough(campaign, seed, turns) {
  const flailer = new Flailer(seed);
  const grounds = new Map(STAGES.map(({ scenery }) => [scenery, groundOf(scenery)]));
  let strayTicks = 0;
  const watched = (player) => ({
    decide(view) {
      strayTicks += Number(!grounds.get(campaign.session.scenery)(view.hero));
      return player.decide(view);
    },
  });
  for (let turn = 0; turn < turns && campaign.session.view.outcome !== 'won'; turn++) {
    const { session } = campaign;
    playOut(session, watched(turn % 2 ? flailer : new Bot(session.scenery)), turn % 2 ? 8 : 14);
    if (session.view.outcome === 'dead') session.retry();
    campaign.takeStairs();
  }
  return strayTicks;
}
