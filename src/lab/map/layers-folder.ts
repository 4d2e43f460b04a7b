import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import { counted } from '../../data/json-text.js';
import { byId } from '../../ui/dom.js';
import type { Editor } from '../editor/editor.js';
import { attempt } from '../editor/messages.js';
import type { Draft, MapLayer } from '../level/draft.js';
import { ticked } from './ticks.js';

const FILES_NOT_STORED =
  'The map’s files could not be stored, so its art is not drawn. Open the map again to see it.';

const copyOf = (id: string) => document.importNode((byId(id) as HTMLTemplateElement).content, true);

function showList(list: Element, lines: string[]): void {
  const itemOf = (textContent: string) =>
    Object.assign(document.createElement('li'), { textContent });
  list.replaceChildren(...lines.map(itemOf));
}

/** Work that was stored before layers had counts has only their blockers to count. */
function countOf({ kind = 'layer', blockers, count = blockers.length }: MapLayer): string {
  return kind === 'layer' ? counted(count) : `${kind} · ${counted(count)}`;
}

/** An opened map: what it lacks, what could be its walls, for a person to tick, and its notes. */
export class LayersFolder {
  private readonly missing: HTMLElement;
  private readonly ticks: HTMLElement;
  private readonly notes: HTMLElement;
  private readonly art: Controller;
  private shown: Partial<Draft> | undefined;
  private rows = '';

  constructor(
    folder: GUI,
    private readonly editor: Editor,
  ) {
    const settle = () => editor.commit();
    folder.add({ pick: () => byId('lab-folder-picker').click() }, 'pick').name('Open a folder');
    folder.add(editor.options, 'fromAbove').name('From above').onChange(settle);
    this.art = folder.add(editor.options, 'art').name('The map’s art').onChange(settle);
    const parts = copyOf('lab-map-layers');
    [this.missing, this.ticks, this.notes] = [...parts.children] as HTMLElement[];
    folder.$children.append(parts);
  }

  show(): void {
    const { draft } = this.editor;
    if (!this.shown || draft.source !== this.shown.source) this.showSource(draft);
    if (draft.layers !== this.shown?.layers) this.showTicks(draft);
    this.shown = draft;
  }

  private showSource({ source }: Draft): void {
    const { missing = [], notes = [] } = source ?? {};
    const lines = source?.hasArt && !source.files ? [FILES_NOT_STORED, ...notes] : notes;
    showList(this.missing.children[1], missing);
    showList(this.notes.children[1], lines);
    this.missing.hidden = missing.length === 0 || !source?.files;
    this.notes.hidden = lines.length === 0;
    this.art.show(source?.hasArt === true && source.files !== undefined);
  }

  /** The rows stay when only a tick has changed, so that the focus stays too. */
  private showTicks({ layers }: Draft): void {
    const rows = JSON.stringify(layers.map(({ name, kind, count }) => [name, kind, count]));
    if (rows !== this.rows)
      this.ticks.children[1].replaceChildren(
        ...layers.map((layer, index) => this.rowOf(layer, index)),
      );
    this.rows = rows;
    this.ticks.hidden = layers.length === 0;
    this.ticks
      .querySelectorAll('input')
      .forEach((box, index) => (box.checked = layers[index].isTicked));
  }

  private rowOf(layer: MapLayer, index: number): DocumentFragment {
    const row = copyOf('lab-map-tick');
    const [box, name, count] = row.querySelectorAll<HTMLInputElement>('input, span, small');
    name.textContent = layer.name;
    count.textContent = countOf(layer);
    box.onchange = () => void this.tick(index, box.checked);
    return row;
  }

  private async tick(layer: number, isTicked: boolean): Promise<void> {
    const { editor } = this;
    await attempt('That layer is too large.', () =>
      editor.commit(ticked(editor.draft, layer, isTicked)),
    );
    this.showTicks(editor.draft);
  }
}
