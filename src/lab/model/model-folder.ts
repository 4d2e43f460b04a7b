import GUI, { type Controller } from 'lil-gui';
import { byId } from '../../ui/dom.js';
import { refuse } from '../editor/messages.js';
import { takeNumbers } from '../panels/typed-fields.js';
import type { Model } from './model.js';
import { LARGEST_SIDE, type Placing, UNITS } from './placing.js';

const OTHER_UNIT = 'other';

export interface FolderActions {
  /** With values that are to be tried. */
  place(placing: Placing): void;
  cutAt(height: number): void;
}

/** A model's size, its way up and the height of the cut, as controls. */
export class ModelFolder {
  private readonly gui = new GUI({ container: byId('lab-model-controls') });
  private readonly values = { scale: 1, up: 'Y', width: 1, height: 1, unit: '', cut: 1 };

  constructor(format: Model['format'], actions: FolderActions) {
    const { values } = this;
    const folder = this.gui.addFolder('Model');
    const place = () => actions.place({ ...values } as Placing);
    const typed = (controller: Controller, min: number, max: number) =>
      takeNumbers(controller, () => ({ min, max }), refuse);
    if (format === 'heightmap') {
      const height = folder.add(values, 'height', 0, 60, 0.5).name('Height of white');
      typed(height.onFinishChange(place), 0, LARGEST_SIDE);
      const width = folder.add(values, 'width', 16, 512, 1).name('Width');
      typed(width.onFinishChange(place), 2, LARGEST_SIDE);
      return;
    }
    folder
      .add(values, 'unit', Object.keys(UNITS))
      .name('Units')
      .onChange((unit: keyof typeof UNITS) => {
        values.scale = UNITS[unit];
        place();
      });
    typed(folder.add(values, 'scale').min(0).name('Scale').onFinishChange(place), 1e-9, 1e9);
    folder.add(values, 'up', ['Y', 'Z']).name('Up axis').onChange(place);
    const cut = folder.add(values, 'cut', 0.2, 12, 0.05).name('Cut above the eye’s floor');
    typed(
      cut.onChange((height: number) => actions.cutAt(height)),
      0.2,
      LARGEST_SIDE,
    );
  }

  show(placing: Placing, cut: number): void {
    const unit = Object.entries(UNITS).find(([, scale]) => scale === placing.scale)?.[0];
    Object.assign(this.values, placing, { cut, unit: unit ?? OTHER_UNIT });
    for (const controller of this.gui.controllersRecursive()) controller.updateDisplay();
  }

  dispose(): void {
    this.gui.destroy();
  }
}
