import type { Tuning } from '../../protocol/tuning.js';
import { Workbench } from './workbench.js';
import { attempt, tellUser } from './messages.js';
import { byId } from '../../ui/dom.js';
import { checkFileSize, openText } from '../level/open-file.js';
import { quote } from '../level/json-text.js';
import { readPreset } from '../preset-file.js';
import { readText } from '../read-text.js';

/** A map is often dropped together with its tilesets and pictures. */
function mainFileOf(list: FileList | undefined): File | undefined {
  const files = [...(list ?? [])];
  const named = (ending: RegExp) => files.find(({ name }) => ending.test(name));
  return named(/\.tmj$/i) ?? named(/\.json$/i) ?? files.at(0);
}

/** Takes in what comes from outside the lab: a picked or dropped file, and a tuning in a link. */
export class Opener {
  private readonly picker = byId('lab-picker') as HTMLInputElement;

  /** `onMap` is called when a map has brought layers to tick. */
  constructor(
    private readonly bench: Workbench,
    private readonly onMap: () => void,
  ) {
    const { picker } = this;
    picker.addEventListener('change', () => {
      this.openFile(picker.files?.[0]);
      // Else picking the same file again, once corrected, would do nothing.
      picker.value = '';
    });
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      event.preventDefault();
      this.openFile(mainFileOf(event.dataTransfer?.files));
    });
  }

  pickFile(): void {
    this.picker.click();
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

  private retune(values: Partial<Tuning>, source: string): void {
    Object.assign(this.bench.tuning, values);
    this.bench.commit();
    tellUser([`The tuning is now that of ${source}.`]);
  }

  private openFile(file: File | undefined): void {
    if (!file) return;
    void attempt(`${quote(file.name)} cannot be opened.`, async () => {
      checkFileSize(file.size);
      const opened = openText(await readText(file), file.name);
      if ('tuning' in opened) return this.retune(opened.tuning, quote(file.name));
      this.bench.commit(opened.draft);
      if (opened.draft.layers.length > 0) this.onMap();
      tellUser([
        `Opened ${quote(file.name)}. Undo brings back the level before it.`,
        ...opened.notes,
      ]);
    });
  }
}
