import type { Command } from '../../protocol/command.js';
import { hasEvent } from '../../data/views.js';
import type { Campaign } from '../../session/campaign.js';
import { themeOf } from '../../view/themes.js';
import type { App } from '../app.js';
import { loadBehindCard } from '../screens/transition.js';
import type { Stage } from '../stage.js';
import { type Exit, exitToTitle, type Game } from './game.js';

/** The beacon is watched for this long before the ending is shown. */
export const AFTERGLOW_TICKS = 150;

/** One stage of a run, or a level from the lab. */
export class CampaignGame implements Game {
  readonly actions = { retry: () => this.retry() };
  private ticksSinceWin = 0;

  constructor(
    private readonly app: App,
    readonly campaign: Campaign,
    readonly stage: Stage,
    readonly exit: Exit = exitToTitle(app),
  ) {}

  tick(command: Command): void {
    const { app, campaign } = this;
    const view = app.presenter.tick(this.stage, command);
    this.ticksSinceWin = view.outcome === 'won' ? this.ticksSinceWin + 1 : 0;
    if (hasEvent(view, 'shrine') || this.ticksSinceWin === 1) void app.autosave.save();
    if (view.outcome === 'dead') app.screens.go('death', this, { isSudden: true });
    if (this.ticksSinceWin > AFTERGLOW_TICKS) this.finish(() => app.screens.go('victory', this));
    if (view.outcome === 'left') this.finish(() => playCampaign(app, campaign));
  }

  /** Goes back to the last checkpoint, and plays on. */
  retry(): void {
    const { session } = this.campaign;
    session.retry();
    this.stage.showAfresh();
    this.app.hud.begin(session.scenery, session.view);
    this.app.screens.go('play', this);
  }

  /** The run moves on and is saved before the card is shown, so the page may be closed on it. */
  private finish(goOn: () => void | Promise<void>): void {
    const { app, campaign, exit } = this;
    const tally = campaign.stageTally();
    const theme = themeOf(campaign.session.scenery);
    campaign.takeStairs();
    if (!tally) return void goOn();
    void app.autosave.save();
    app.screens.go('summary', { tally, theme, exit, goOn }, { isSudden: true });
  }
}

/** Plays the campaign's present stage. A run that is already won shows its ending. */
export async function playCampaign(
  app: App,
  campaign: Campaign,
  kicker = `Stage ${campaign.stageNumber}`,
  exit?: Exit,
): Promise<void> {
  void app.autosave.save();
  const stage = await loadBehindCard(app, campaign.session, kicker);
  if (!stage) return;
  const game = new CampaignGame(app, campaign, stage, exit);
  if (campaign.session.view.outcome === 'won') app.screens.go('victory', game);
  else app.interruptions.beginPlay(game);
}
