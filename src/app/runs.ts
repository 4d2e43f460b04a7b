import { STAGES } from '../content/stages.js';
import type { Difficulty } from '../protocol/match.js';
import { Campaign, type CampaignStart } from '../session/campaign.js';
import { packSave, unpackSave } from '../session/save-file.js';
import { SaveError } from '../session/save-format.js';
import { byId, download, fill } from '../ui/dom.js';
import type { Address } from './address.js';
import type { Game } from './game.js';
import { Keeper } from './keeper.js';
import { SkirmishSession } from '../session/skirmish-session.js';
import { offerSetup } from '../ui/muster.js';
import { raiseCurtain } from './curtain.js';
import type { Level } from '../protocol/level.js';

const REPLACES_RUN = {
  loss: 'It replaces your saved run. To keep a copy, export it from the settings first.',
  agree: 'Replace my run',
};
const DROPS_RUN = {
  question: 'Go on with the other tab’s run?',
  loss: 'The run that you played in this tab is not saved, and will be lost.',
  agree: 'Drop this tab’s run',
};

/** How runs begin, go on and are kept: new, continued, imported, or opened by an address. */
export class Runs {
  readonly keeper = new Keeper();
  /** What waits for the player to agree to lose a run. */
  private proposed: (() => Promise<void>) | undefined;
  private readonly readSetup = offerSetup();
  private readonly picker = byId('save-picker') as HTMLInputElement;

  /** `onReady` is called when a stage has been built behind its card. */
  constructor(
    private readonly game: Game,
    private readonly address: Address,
    private readonly onReady: () => void,
  ) {
    this.picker.addEventListener('change', () => void this.importPicked());
  }

  /** At once, and never stored. */
  openAddressed(): void {
    this.game.campaign = this.campaignFrom(this.newStart(this.address.stage));
    this.game.load(this.game.campaign.session);
  }

  /** It is never stored, and leaves the stored run alone. */
  async beginSkirmish(): Promise<void> {
    const { game } = this;
    game.campaign = undefined;
    await raiseCurtain(
      game,
      new SkirmishSession(this.readSetup(), this.newStart(1).seed, game.parts.tuning),
      'Skirmish',
    );
    this.onReady();
  }

  /** A level from the lab. It is never stored. */
  async beginTrial(level: Level, note: string): Promise<void> {
    const { game } = this;
    game.campaign = new Campaign([level], game.parts.tuning, {
      ...this.newStart(1),
      stage: level.scenery.id,
    });
    await raiseCurtain(game, game.campaign.session, 'From the lab');
    this.onReady();
    if (note) game.parts.hud.say(note);
  }

  beginNew(difficulty: Difficulty): Promise<void> {
    return this.propose({ ...this.newStart(1), difficulty }, 'Start a new game?');
  }

  async beginProposed(): Promise<void> {
    const { proposed } = this;
    this.proposed = undefined;
    await proposed?.();
  }

  async continueStored(): Promise<void> {
    this.proposed = async () => {
      try {
        await this.begin(await this.keeper.take(), true);
      } catch (error) {
        this.refuse('The stored run cannot be opened.', error);
      }
    };
    if (this.keeper.hasConflict) this.ask(DROPS_RUN);
    else await this.beginProposed();
  }

  async takeStairs(): Promise<void> {
    const campaign = this.game.campaign as Campaign;
    campaign.takeStairs();
    await this.present(campaign);
  }

  /** Call on the way to the title, where there is no run in hand. */
  async putAway(): Promise<void> {
    const saved = this.keeper.save();
    this.keeper.release();
    await saved;
    this.game.parts.menus.offerContinue(await this.keeper.hasRun());
  }

  /** The run in hand, or from the title the stored one, as it is. */
  async export(isInStage: boolean): Promise<void> {
    const save = (isInStage && this.game.campaign?.save()) || (await this.keeper.peek());
    if (save) download('duskward-save.json.gz', await packSave(save));
    else this.game.parts.menus.tell('There is no run to export yet.');
  }

  pickFile(): void {
    this.picker.click();
  }

  private newStart(stage: number): CampaignStart {
    const { seed = crypto.getRandomValues(new Uint32Array(1))[0] } = this.address;
    return { seed, stage: STAGES[stage - 1].scenery.id };
  }

  private campaignFrom(start: CampaignStart): Campaign {
    return new Campaign(STAGES, this.game.parts.tuning, start);
  }

  private async importPicked(): Promise<void> {
    const file = this.picker.files?.[0];
    // Else picking the same file again, once corrected, would do nothing.
    this.picker.value = '';
    try {
      if (file) await this.propose(await unpackSave(file), 'Import this save?');
    } catch (error) {
      this.refuse('That file cannot be imported.', error);
    }
  }

  private refuse(what: string, error: unknown): void {
    const cause = error instanceof SaveError ? error.message : 'It could not be read.';
    this.game.parts.menus.tell(`${what} ${cause} Nothing was changed.`);
  }

  private async propose(start: CampaignStart, question: string): Promise<void> {
    this.proposed = async () => {
      await this.keeper.clearWay();
      await this.begin(start, false);
    };
    if (await this.keeper.hasRun()) this.ask({ question, ...REPLACES_RUN });
    else await this.beginProposed();
  }

  private ask(words: typeof DROPS_RUN): void {
    for (const [field, text] of Object.entries(words)) fill(field, text);
    // A second click may have come while storage was being read.
    if (this.proposed && this.game.state !== 'confirm') this.game.open('confirm');
  }

  private async begin(start: CampaignStart, isStored: boolean): Promise<void> {
    // A second click may have come while storage was being read.
    if (this.game.state === 'transition') return;
    const campaign = this.campaignFrom(start);
    this.keeper.keep(campaign, isStored);
    this.game.parts.hud.forgetLessons();
    await this.present(campaign);
  }

  private async present(campaign: Campaign): Promise<void> {
    const { game } = this;
    game.campaign = campaign;
    void this.keeper.save();
    await raiseCurtain(game, campaign.session, `Stage ${campaign.stageNumber}`);
    this.onReady();
  }
}
