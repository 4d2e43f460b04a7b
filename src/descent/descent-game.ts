import type { App } from '../app/app.js';
import { AFTERGLOW_TICKS } from '../app/games/campaign-game.js';
import type { Exit, Game } from '../app/games/game.js';
import type { Stage } from '../app/stage.js';
import { TUNING_TABLE } from '../content/tuning.js';
import { type Command, TICKS_PER_SECOND } from '../protocol/command.js';
import { FLOORS, type RunOutcome } from '../saves/descent/run-format.js';
import type { Descent } from '../session/descent/descent.js';
import { byId } from '../ui/dom.js';
import { LOOKS } from '../view/actors/looks-table.js';
import type { DescentMode } from './descent-mode.js';
import { showPar } from './par-hud.js';

const TICKS_BETWEEN_TALLIES = TICKS_PER_SECOND / 4;
/** A page that is closed saves itself, but one that crashes cannot. A save takes part of a frame. */
const TICKS_BETWEEN_SAVES = { unhurt: 30 * TICKS_PER_SECOND, hurt: 5 * TICKS_PER_SECOND };
const AIDED = 'With the fog off or sight tuned, this run is marked as aided.';
/** The values of the tuning panel that the rules read. */
const RULING = ['padding', 'eyeHeight', 'playerVisionRadius', 'enemyVisionRadius'] as const;

/** One floor of a descent. */
export class DescentGame implements Game {
  readonly actions: Game['actions'];
  private ticksSinceWin = 0;
  private saved: { tick: number; health: number; outcome: RunOutcome };

  constructor(
    private readonly app: App,
    private readonly mode: DescentMode,
    private readonly run: Descent,
    readonly stage: Stage,
  ) {
    const { tick, hero } = run.session.view;
    this.saved = { tick, health: hero.health, outcome: run.outcome };
    // The last floor has no pay, since there is nowhere to take it.
    byId('par').hidden = byId('floor-terms').hidden = run.floor === FLOORS;
    this.actions = { keep: () => mode.keepLinked(run, () => app.screens.go('play', this)) };
    showPar(run.session.tally());
  }

  get exit(): Exit {
    return this.mode.exitFrom(this.run);
  }

  /** The fog may be turned off for a look at the map, with no tick between. */
  onScreen(): void {
    this.noteAid();
  }

  tick(command: Command): void {
    const { app, mode, run } = this;
    const { tick, hero, outcome } = app.presenter.tick(this.stage, command);
    this.noteAid();
    this.introduceStranger();
    if (tick % TICKS_BETWEEN_TALLIES === 0) showPar(run.session.tally());
    if (this.isSaveDue()) {
      this.saved = { tick, health: hero.health, outcome: run.outcome };
      if (!mode.autosave.save()) return;
    }
    const isWatching = outcome === 'won' && ++this.ticksSinceWin <= AFTERGLOW_TICKS;
    if (outcome !== 'playing' && !isWatching) void mode.goOn(run, { isSudden: true });
  }

  /** A death or a win is stored in its own tick, before it is seen. */
  private isSaveDue(): boolean {
    const { run, saved } = this;
    const { tick, hero } = run.session.view;
    const wait = TICKS_BETWEEN_SAVES[hero.health < saved.health ? 'hurt' : 'unhurt'];
    return run.outcome !== saved.outcome || tick - saved.tick >= wait;
  }

  /** A link may be a player's first game, and a floor is not laid out to teach. */
  private introduceStranger(): void {
    const { metKinds } = this.mode;
    const stranger = this.run.session.view.enemies.find(({ kind }) => !metKinds.has(kind));
    if (!stranger) return;
    metKinds.add(stranger.kind);
    const { name, description } = LOOKS[stranger.kind];
    this.app.hud.say(`${name}: ${description}`);
  }

  private noteAid(): void {
    const { app, run, stage } = this;
    const isTuned = RULING.some((name) => app.tuning[name] !== TUNING_TABLE[name].value);
    if (run.isAided || (stage.isFogged && !isTuned)) return;
    run.isAided = true;
    app.hud.say(AIDED);
  }
}
