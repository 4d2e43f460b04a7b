import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import { LIMITS } from '../level/draft.js';
import { takeNumbers } from '../panels/typed-fields.js';
import { FIELDS, type Field, type FieldValue } from './fields.js';
import { refuse } from './messages.js';
import { Editor } from './editor.js';

/**
 * The selected thing's values, to type or slide. Each control is made once, and hidden while it does
 * not apply: to destroy one that has the focus would finish its edit in the middle of another.
 */
export class SelectionFolder {
  private readonly values: Record<string, FieldValue> = {};
  private readonly controllers = new Map<Field, Controller>();

  constructor(
    private readonly folder: GUI,
    private readonly editor: Editor,
  ) {
    for (const field of FIELDS) {
      const controller = this.addControl(field);
      controller.onChange((value: FieldValue) => editor.previewField(field, value));
      this.controllers.set(
        field,
        controller.onFinishChange(() => editor.commit()),
      );
    }
  }

  show(): void {
    const { selected } = this.editor;
    this.folder.show(selected !== undefined);
    for (const [field, controller] of this.controllers) {
      const value = selected && field.read(selected);
      controller.show(value !== undefined);
      if (value === undefined) continue;
      this.values[field.label] = value;
      controller.updateDisplay();
    }
  }

  /** lil-gui chooses a control by the type of its first value. */
  private addControl({ label, control }: Field): Controller {
    const { folder, values, editor } = this;
    values[label] = { number: 0, choice: '', text: '', flag: false }[control.kind];
    if (control.kind === 'choice') return folder.add(values, label, control.choices);
    const controller = folder.add(values, label);
    if (control.kind === 'text')
      controller.domElement.querySelector('input')?.setAttribute('maxlength', `${LIMITS.name}`);
    if (control.kind !== 'number') return controller;
    takeNumbers(controller, () => control.rule(editor.level), refuse);
    controller.step(control.step).min(Math.max(0, control.rule(editor.level).min));
    // Without an upper bound, lil-gui leaves out the slider, which would be too coarse.
    return control.sliderMax ? controller.max(control.sliderMax) : controller;
  }
}
