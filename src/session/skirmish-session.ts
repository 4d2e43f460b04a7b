import { watchfield } from '../content/stages/watchfield.js';
import type { Command } from '../protocol/command.js';
import type { SkirmishSetup } from '../content/match.js';
import type { PlayerView } from '../protocol/player-view.js';
import { emptyPlayerView } from '../data/views.js';
import type { Tuning } from '../content/tuning.js';
import { createWorld, startingSnapshot } from '../sim/core/snapshots.js';
import { viewFor } from '../sim/core/view-for.js';
import { Atlas } from '../bots/atlas.js';
import { HeroBot } from '../bots/hero-bot.js';
import { OfflineSession } from './offline-session.js';

/** One match, with a bot in every seat but the player's. */
export class SkirmishSession extends OfflineSession {
  private readonly bots: { seat: number; bot: HeroBot; view: PlayerView }[];

  constructor(setup: SkirmishSetup, seed: number, tuning: Readonly<Tuning>) {
    const level = watchfield(setup);
    super(createWorld(level, tuning, startingSnapshot(level, seed)));
    const atlas = new Atlas(level.scenery);
    this.bots = atlas.field.roster
      .map(({ team }, seat) => {
        const bot = new HeroBot(atlas, team === 0 ? 'normal' : setup.difficulty, seed, seat);
        return { seat, bot, view: emptyPlayerView() };
      })
      .slice(1);
    this.refresh();
  }

  override tick(command: Command): PlayerView {
    for (let index = 0; index < this.bots.length; index++) {
      const { seat, bot, view } = this.bots[index];
      this.commands[seat] = bot.decide(viewFor(this.world, seat, view));
    }
    return super.tick(command);
  }
}
