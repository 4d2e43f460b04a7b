import type { Tuning } from '../../content/tuning.js';
import { Editor } from '../editor/editor.js';
import { attempt, tellUser } from '../editor/messages.js';
import { byId } from '../../ui/dom.js';
import { checkFileSize, openText } from '../level/open-file.js';
import { readPreset } from '../panels/preset-file.js';
import { readText } from '../read-text.js';
import { readyScene, type SceneName } from '../scenes/ready.js';
import { hasSameValues, newWork, type Work } from '../work/work.js';
import type { ViewOptions } from '../editor/view-options.js';
import type { StoredWork } from '../work/work-store.js';
import { quote } from '../../data/quote.js';

/** A map is often dropped together with its tilesets and pictures. */
function mainFileOf(files: File[]): File | undefined {
  const named = (ending: RegExp) => files.find(({ name }) => ending.test(name));
  return named(/\.tmj$/i) ?? named(/\.(gltf|glb|obj)$/i) ?? named(/\.json$/i) ?? files.at(0);
}

/** Opens other work in place of the present: a scene, stored work, a file, or a tuning in a link. */
export class Opener {
  /** Takes a 3D model or a heightmap, with the files that came with it, by their paths. */
  onModel: (mainPath: string, files: ReadonlyMap<string, Blob>) => void = () => {};
  /** After a level has opened. */
  onLevel = () => {};
  private readonly picker = byId('lab-picker') as HTMLInputElement;

  /** `onMap` is called when a map has brought layers to tick. */
  constructor(
    private readonly editor: Editor,
    private readonly onMap: () => void,
  ) {
    const { picker } = this;
    picker.multiple = true;
    picker.accept = '';
    picker.addEventListener('change', () => {
      this.openFiles([...(picker.files ?? [])]);
      // Else picking the same file again, once corrected, would do nothing.
      picker.value = '';
    });
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      event.preventDefault();
      this.openFiles([...(event.dataTransfer?.files ?? [])]);
    });
  }

  pickFile(): void {
    this.picker.click();
  }

  openScene(name: SceneName): void {
    const { editor } = this;
    const level = readyScene(name);
    const team = editor.options.team || level.allies.length > 1;
    tellUser(this.open(newWork({ level, layers: [] }, editor.tuning, true), { team }));
  }

  openStored({ work, options }: StoredWork): void {
    tellUser(this.open(work, options));
  }

  /** It is taken out of the address, so that a reload keeps later changes. */
  takeLinkedTuning(): void {
    const address = new URL(location.href);
    const linked = address.searchParams.get('tuning');
    if (linked === null) return;
    address.searchParams.delete('tuning');
    history.replaceState(null, '', address);
    void attempt('The tuning in this link cannot be read.', () =>
      this.retune(readPreset(linked), 'the link'),
    );
  }

  /** Returns the words that say where the last work went, if there was any. */
  private open(work: Work, options?: Partial<ViewOptions>): string[] {
    const { isReadyScene, draft } = this.editor.open(work, options);
    this.onLevel();
    if (isReadyScene) return [];
    return [
      `Your work on ${quote(draft.level.name)} is kept under Controls → Stored work. Undo also brings it back.`,
    ];
  }

  private retune(values: Partial<Tuning>, source: string): void {
    const { draft, tuning } = this.editor;
    const retuned = { ...tuning, ...values };
    const kept = hasSameValues(retuned, tuning) ? [] : this.open(newWork(draft, retuned));
    tellUser([`The tuning is now that of ${source}.`, ...kept]);
  }

  private openFiles(files: File[]): void {
    const file = mainFileOf(files);
    if (!file) return;
    if (/\.(gltf|glb|obj|png|jpe?g|webp)$/i.test(file.name))
      return this.onModel(file.name, new Map(files.map((each) => [each.name, each])));
    void attempt(`${quote(file.name)} cannot be opened.`, async () => {
      checkFileSize(file.size);
      const opened = openText(await readText(file), file.name);
      if ('tuning' in opened) return this.retune(opened.tuning, quote(file.name));
      const kept = this.open(newWork(opened.draft, this.editor.tuning));
      if (opened.draft.layers.length > 0) this.onMap();
      tellUser([`Opened ${quote(file.name)}.`, ...kept, ...opened.notes]);
    });
  }
}
