import type { App } from '../app/app.js';
import { AFTERGLOW_TICKS } from '../app/games/campaign-game.js';
import { type Exit, exitToTitle, type Game } from '../app/games/game.js';
import type { Stage } from '../app/stage.js';
import { TUNING_TABLE } from '../content/tuning.js';
import { type Command, TICKS_PER_SECOND } from '../protocol/command.js';
import type { Descent } from '../session/descent/descent.js';
import type { DescentMode } from './descent-mode.js';
import { showPar } from './par-hud.js';

const TICKS_BETWEEN_TALLIES = TICKS_PER_SECOND / 4;
/** A browser that is killed gets no chance to save, and loses no more than this, and no wound. */
const TICKS_BETWEEN_SAVES = 15 * TICKS_PER_SECOND;
/** The values of the tuning panel that the rules read. */
const RULING = ['padding', 'eyeHeight', 'playerVisionRadius', 'enemyVisionRadius'] as const;

/** One floor of a descent. */
export class DescentGame implements Game {
  readonly exit: Exit;
  readonly actions: Game['actions'];
  private ticksSinceWin = 0;

  constructor(
    private readonly app: App,
    private readonly mode: DescentMode,
    private readonly run: Descent,
    readonly stage: Stage,
  ) {
    this.exit = exitToTitle(app);
    this.actions = { keep: () => mode.keepLinked(run, () => app.screens.go('play', this)) };
    showPar(run.session.tally());
  }

  tick(command: Command): void {
    const { app, mode, run, stage } = this;
    const { health } = run.session.view.hero;
    const { tick, hero, outcome } = app.presenter.tick(stage, command);
    run.isAided ||=
      !stage.isFogged || RULING.some((name) => app.tuning[name] !== TUNING_TABLE[name].value);
    if (tick % TICKS_BETWEEN_TALLIES === 0) showPar(run.session.tally());

    if (outcome === 'won') this.ticksSinceWin++;
    const isDue = outcome === 'playing' && tick % TICKS_BETWEEN_SAVES === 0;
    const mustSave = isDue || hero.health < health || this.ticksSinceWin === 1;
    if (mustSave && !mode.autosave.save()) return;
    const isWatching = outcome === 'won' && this.ticksSinceWin <= AFTERGLOW_TICKS;
    if (outcome !== 'playing' && !isWatching) void mode.goOn(run, { isSudden: true });
  }
}
