import { Bot } from './bot.js';
import { distance } from './reflexes.js';
import { Sneak } from './sneak.js';

/** Ticks for which it will stay within a few paces of one spot, and for which it then walks boldly. */
const PATIENCE = 1200;
const BOLDNESS = 480;

/** Sneaks while that gets it anywhere, and otherwise fights its way on. */
export class Prowler extends Sneak {
  act(foes) {
    const { hero, tick } = this.view;
    if (!this.spot || distance(hero, this.spot) > 9) this.spot = { x: hero.x, z: hero.z, tick };
    if (tick - this.spot.tick > PATIENCE)
      [this.boldUntil, this.spot] = [tick + BOLDNESS, undefined];
    if (!(tick < this.boldUntil)) return super.act(foes);
    this.danger.follow(this.view);
    this.isFound = this.digs = true;
    Bot.prototype.act.call(this, foes);
  }
}
