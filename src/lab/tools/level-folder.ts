import type GUI from 'lil-gui';
import type { Editor } from '../editor/editor.js';
import { refuse, tellUser } from '../editor/messages.js';
import { LIMITS } from '../level/draft.js';
import { takeNumbers } from '../panels/typed-fields.js';
import { resized } from './level-size.js';

const SIDE = { min: 1, max: LIMITS.side, isWhole: true };

/** The level's name and size. Each takes effect when it is finished, so the "4" of "48" deletes nothing. */
export class LevelFolder {
  private readonly values = { name: '', width: 1, depth: 1 };
  private shown = '';

  constructor(
    folder: GUI,
    private readonly editor: Editor,
  ) {
    const name = folder.add(this.values, 'name').name('Level name');
    name.domElement.querySelector('input')?.setAttribute('maxlength', `${LIMITS.name}`);
    name.onFinishChange(() => this.rename());
    for (const side of ['width', 'depth'] as const) {
      const field = folder.add(this.values, side).step(1).min(SIDE.min).name(`Level ${side}`);
      takeNumbers(field, () => SIDE, refuse);
      field.onFinishChange(() => this.resize());
    }
  }

  /** What is being typed is left alone, unless the level's own values change. */
  show(): void {
    const { name, width, depth } = this.editor.level;
    const key = JSON.stringify([name, width, depth]);
    if (key !== this.shown) Object.assign(this.values, { name, width, depth });
    this.shown = key;
  }

  private rename(): void {
    const { editor } = this;
    const name = this.values.name.trim().slice(0, LIMITS.name);
    this.shown = '';
    if (name && name !== editor.level.name) editor.edit({ ...editor.level, name });
    else editor.refresh();
  }

  private resize(): void {
    const { editor, values } = this;
    // Arrow keys and drags step a number with no regard for the rule.
    const [width, depth] = [values.width, values.depth].map((side) => Math.min(side, SIDE.max));
    this.shown = '';
    if (width === editor.level.width && depth === editor.level.depth) return editor.refresh();
    const { level, notes } = resized(editor.level, width, depth);
    editor.selection = undefined;
    editor.edit(level);
    if (notes.length === 0) return;
    tellUser([`The level is now ${width} × ${depth}.`, ...notes, 'Undo brings it all back.']);
  }
}
