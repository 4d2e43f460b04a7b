import type GUI from 'lil-gui';
import type { Editor } from '../editor/editor.js';
import { attempt } from '../editor/messages.js';
import { ticked } from './ticks.js';

/** The layers of an opened map, for a person to tick. */
export class LayersFolder {
  private readonly ticks: boolean[] = [];
  private names = '';

  constructor(
    private readonly folder: GUI,
    private readonly editor: Editor,
  ) {}

  show(): void {
    const { layers } = this.editor.draft;
    const names = JSON.stringify(layers.map(({ name }) => name));
    layers.forEach(({ isTicked }, index) => (this.ticks[index] = isTicked));
    if (names !== this.names) this.list();
    this.names = names;
    for (const controller of this.folder.controllers) controller.updateDisplay();
  }

  private list(): void {
    const { layers } = this.editor.draft;
    for (const controller of this.folder.controllers.slice()) controller.destroy();
    this.folder.show(layers.length > 0);
    layers.forEach(({ name }, index) => {
      this.folder
        .add(this.ticks, index)
        .name(name)
        .onChange((isTicked: boolean) => void this.tick(index, isTicked));
    });
  }

  private async tick(layer: number, isTicked: boolean): Promise<void> {
    const { editor } = this;
    await attempt('That layer is too large.', () =>
      editor.commit(ticked(editor.draft, layer, isTicked)),
    );
    this.show();
  }
}
