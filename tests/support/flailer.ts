import { STAGES } from '../../src/content/stages.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { reachableCells } from '../../src/sim/reach.js';
import { Bot, playOut } from './bot.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';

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

/** The bot and the flailer take turns. Returns the ticks that the hero spent where no feet can be. */
export function flailThrough(campaign, seed, turns) {
  const flailer = new Flailer(seed);
  const grounds = new Map(STAGES.map(({ scenery }) => [scenery, reachableCells(scenery)]));
  let strayTicks = 0;
  const watched = (player) => ({
    decide(view) {
      const { grid, isReached } = grounds.get(campaign.session.scenery);
      const steps = [-1, -0.5, 0, 0.5, 1];
      const isOnGround = steps.some((x) =>
        steps.some((z) => isReached[grid.cellAt({ x: view.hero.x + x, z: view.hero.z + z })]),
      );
      strayTicks += Number(!isOnGround);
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
