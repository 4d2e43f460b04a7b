import type { Command } from '../../protocol/command.js';
import { SkirmishSession } from '../../session/skirmish-session.js';
import { showStandings } from '../../ui/menus/skirmish-menus.js';
import { seedOf } from '../address.js';
import type { App } from '../app.js';
import type { Screen } from '../screen.js';
import { loadBehindCard } from '../screens/transition.js';
import type { Stage } from '../stage.js';
import { type Exit, exitToTitle, type Game } from './game.js';

/** One match against bots. It is never stored. */
class SkirmishGame implements Game {
  constructor(
    private readonly app: App,
    readonly stage: Stage,
    readonly exit: Exit,
    readonly rematch: () => void,
  ) {}

  tick(command: Command): void {
    const { presenter, screens } = this.app;
    const { outcome } = presenter.tick(this.stage, command);
    if (outcome !== 'playing' && screens.name !== 'result')
      screens.go('result', this.resultScreen(), { isSudden: true });
  }

  private resultScreen(): Screen {
    return {
      game: this,
      actions: { skirmish: this.rematch, quit: () => this.exit.leave() },
      onShow: () => showStandings(this.stage.session),
    };
  }
}

export async function playAgainstBots(app: App): Promise<void> {
  const session = new SkirmishSession(app.readSkirmishSetup(), seedOf(app.address), app.tuning);
  const stage = await loadBehindCard(app, session, 'Skirmish');
  if (!stage) return;
  const rematch = () => void playAgainstBots(app);
  app.interruptions.beginPlay(new SkirmishGame(app, stage, exitToTitle(app), rematch));
}
