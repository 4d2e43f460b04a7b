import { STAGES } from '../content/stages/campaign.js';
import type { Level } from '../world/level.js';
import type { Tuning } from '../content/tuning.js';
import { LocalSession } from './local-session.js';
import { type Save, SAVE_FORMAT, SAVE_VERSION, type SavedStage } from '../saves/save-format.js';
import { type StageTally, stageTallyOf, type Tally, tallyOf } from './tally.js';

/** A save, or for a new run just its seed and first stage. */
export type CampaignStart = Pick<Save, 'seed' | 'stage'> &
  Partial<Pick<Save, 'stages' | 'difficulty'>>;

/** One run through the stages. A stage that is left waits as it was. */
export class Campaign {
  session: LocalSession;
  private readonly seed: number;
  private readonly waiting: Map<string, SavedStage>;

  constructor(
    private readonly levels: Level[],
    private readonly tuning: Readonly<Tuning>,
    { seed, stage, stages = [], difficulty = 'normal' }: CampaignStart,
  ) {
    this.seed = seed;
    this.waiting = new Map(stages.map((saved) => [saved.id, saved]));
    this.session = this.open(stage);
    this.session.difficulty = difficulty;
    this.takeStairs();
  }

  /** A save can name only the game's own stages, and not a level from the lab. */
  get canBeSaved(): boolean {
    return this.levels === STAGES;
  }

  /** From 1. */
  get stageNumber(): number {
    return this.levels.findIndex(({ scenery }) => scenery === this.session.scenery) + 1;
  }

  /** Over every stage. It tells of unseen deaths, so it is for the ending alone. */
  tally(): Tally {
    return tallyOf(this.levels, [this.session.save(), ...this.waiting.values()]);
  }

  /** The present stage's tally, once it is won or left for a later one. Going back up earns none. */
  stageTally(): StageTally | undefined {
    const { session } = this;
    const nextNumber = this.levels.findIndex(({ scenery }) => scenery.id === session.nextStage) + 1;
    const isFinished = session.view.outcome === 'won' || nextNumber > this.stageNumber;
    return isFinished ? stageTallyOf(session.scenery, session.save()) : undefined;
  }

  /** If the hero has left by the stairs, `session` becomes the stage at their other end. */
  takeStairs(): void {
    const left = this.session;
    if (left.nextStage === undefined) return;
    this.waiting.set(left.scenery.id, left.save());
    this.session = this.open(left.nextStage);
    this.session.difficulty = left.difficulty;
    this.session.welcome(left);
  }

  save(): Save {
    const { seed, session } = this;
    const stages = [session.save(), ...this.waiting.values()];
    return {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      seed,
      difficulty: session.difficulty,
      stage: session.scenery.id,
      stages,
    };
  }

  private open(id: string): LocalSession {
    const level = this.levels.find(({ scenery }) => scenery.id === id);
    if (!level) throw new RangeError(`There is no stage "${id}"`);
    const saved = this.waiting.get(id);
    this.waiting.delete(id);
    return new LocalSession(level, this.seed, this.tuning, saved);
  }
}
