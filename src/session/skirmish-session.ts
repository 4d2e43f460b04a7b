import { watchfield } from '../content/stages/watchfield.js';
import type { Command } from '../protocol/command.js';
import type { SkirmishSetup } from '../content/match.js';
import type { PlayerView } from '../protocol/player-view.js';
import type { Tuning } from '../content/tuning.js';
import { createWorld, startingSnapshot } from '../sim/core/snapshots.js';
import { viewFor } from '../sim/core/view-for.js';
import { Atlas } from '../bots/atlas.js';
import { HeroBot } from '../bots/hero-bot.js';
import { OfflineSession } from './offline-session.js';

/** One match, with a bot in every seat but the player's. */
export class SkirmishSession extends OfflineSession {
  private readonly bots: HeroBot[];

  constructor(setup: SkirmishSetup, seed: number, tuning: Readonly<Tuning>) {
    const level = watchfield(setup);
    super(createWorld(level, tuning, startingSnapshot(level, seed)));
    const atlas = new Atlas(level.scenery);
    this.bots = atlas.field.roster.map(
      ({ team }, seat) => new HeroBot(atlas, team === 0 ? 'normal' : setup.difficulty, seed, seat),
    );
    this.refresh();
  }

  override tick(command: Command): PlayerView {
    const others = this.bots
      .slice(1)
      .map((bot, index) => bot.decide(viewFor(this.world, index + 1)));
    return super.tick(command, others);
  }
}
