import { quote } from '../../data/quote.js';
import { byId } from '../../ui/dom.js';
import type { LevelPlan } from '../../world/level-plan.js';
import type { Editor } from '../editor/editor.js';
import { attempt, tellUser } from '../editor/messages.js';
import type { ModelLab } from './model-lab.js';
import type { ModelFiles } from './open-model.js';

const NOT_LOADED = 'The lab’s 3D part could not be loaded. Check the connection, and reload.';

/** Holds the model that is shown in place of the level, if there is one. The level stays as it is. */
export class ModelSlot {
  shown: ModelLab | undefined;
  /** Kept while it misses files, so that they can be given later. */
  private incomplete: ModelFiles | undefined;
  /** Counts what was asked for, so that a slow file does not replace what came after it. */
  private turn = 0;
  private levelBehind: LevelPlan | undefined;

  constructor(private readonly editor: Editor) {}

  async open(mainPath: string, files: ReadonlyMap<string, Blob>): Promise<void> {
    const turn = ++this.turn;
    this.levelBehind = this.editor.level;
    const nameOf = (path: string) => quote(path.split('/').at(-1) ?? path);
    tellUser([`Opening ${nameOf(mainPath)}…`]);
    const part = await import('./open-model.js').catch(() => undefined);
    if (!part) return tellUser([NOT_LOADED], true);
    const given = part.withLateFiles({ mainPath, files }, this.incomplete);
    const name = nameOf(given.mainPath);
    await attempt(`${name} cannot be opened.`, async () => {
      const { notes, show } = await part.readModel(given).finally(() => {
        if (given.missing?.size) this.incomplete = given;
      });
      if (turn !== this.turn) return;
      const next = show(this.editor);
      this.shown?.dispose();
      this.shown = next;
      if (!given.missing?.size) this.incomplete = undefined;
      this.editor.select(undefined);
      tellUser([`Opened ${name}.`, ...notes, ...next.notes]);
    });
  }

  /** Call when other work has opened. If it brought only a tuning, the model stays, to show it. */
  closeForLevel(): void {
    if (this.editor.level !== this.levelBehind) this.close();
  }

  /** Goes back to the level, and frees the model. */
  close(): void {
    this.turn++;
    this.incomplete = undefined;
    if (!this.shown) return;
    this.shown.dispose();
    this.shown = undefined;
    byId('lab').dataset.shows = 'level';
    tellUser([]);
    this.editor.refresh();
  }
}
