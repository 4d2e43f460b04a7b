import GUI from 'lil-gui';
import { PRESETS, type Tuning } from '../../content/tuning.js';
import { byId, download } from '../../ui/dom.js';
import { DebugDrawing } from './debug-drawing.js';
import './lab.css';
import { LARGEST_PRESET_BYTES, readPreset, writePreset } from './preset-file.js';
import { addTuningValues, startingTuning } from './tuning-values.js';
import { readText } from '../read-text.js';

const DEBUG_LABELS = {
  blockers: 'Blockers',
  rays: 'Rays',
  ranges: 'Ranges',
  sightLines: 'Sight lines',
};

const FOG_OFF = 'Fog of war is off in Settings, so none is drawn.';

export interface TuningHost {
  isFogged(): boolean;
  /** After each change. */
  onChange(): void;
  /** After the last change of a drag, or of a typed value. */
  onSettled(): void;
}

/** Changes `tuning` in place. */
export class TuningPanel {
  readonly debugDrawing: DebugDrawing;
  private readonly gui = new GUI({ title: 'Fog tuning', autoPlace: false, width: 290 });
  private readonly status = document.createElement('p');
  private readonly note = document.createElement('p');
  private readonly picker = document.createElement('input');

  constructor(
    private readonly tuning: Tuning,
    private readonly host: TuningHost,
  ) {
    const { gui, status, note, picker } = this;
    const onChange = () => host.onChange();
    this.debugDrawing = new DebugDrawing(tuning);
    this.addButton(gui, 'Close', () => (this.isOpen = false));
    this.addPresets(gui.addFolder('Presets'));
    addTuningValues(gui, tuning, onChange, (message) => this.tell(message, message !== ''));
    gui.onFinishChange(() => host.onSettled());
    const debug = gui.addFolder('Debug drawing').onChange(onChange);
    for (const [name, label] of Object.entries(DEBUG_LABELS)) {
      debug.add(this.debugDrawing.shows, name as keyof typeof DEBUG_LABELS).name(label);
    }

    status.role = 'status';
    note.role = 'note';
    Object.assign(picker, { type: 'file', accept: '.json,application/json', hidden: true });
    picker.addEventListener('change', () => void this.loadPicked());
    gui.domElement.id = 'tuning';
    // Outside the part that scrolls, so that the words are in view beside any field.
    gui.domElement.append(status, note, picker);
    // The lab and the settings change things only while the panel is out of sight.
    new IntersectionObserver(() => this.refresh()).observe(gui.domElement);
    // After a click the keys go back to the hero. Those who tab through the panel keep the focus.
    gui.domElement.addEventListener('click', ({ detail }) => {
      const focused = document.activeElement as HTMLElement;
      if (detail > 0 && focused.matches('button, [type=checkbox]')) focused.blur();
    });
    byId('panels').append(gui.domElement);
    this.isOpen = false;
  }

  get isOpen(): boolean {
    return !this.gui._hidden;
  }

  set isOpen(isOpen: boolean) {
    this.gui.show(isOpen);
    this.refresh();
  }

  private addButton(folder: GUI, label: string, run: () => void): void {
    folder.add({ run }, 'run').name(label);
  }

  private addPresets(folder: GUI): void {
    folder.domElement.classList.add('presets');
    for (const [name, values] of Object.entries(PRESETS)) {
      const label = name[0].toUpperCase() + name.slice(1);
      this.addButton(folder, label, () => this.apply(values, `${label} preset applied.`));
    }
    this.addButton(folder, 'Reset', () => this.apply(startingTuning(), 'Every value is reset.'));
    this.addButton(folder, 'Save JSON', () => this.save());
    this.addButton(folder, 'Load JSON', () => this.picker.click());
  }

  private apply(values: Partial<Tuning>, message: string): void {
    Object.assign(this.tuning, values);
    this.refresh();
    this.tell(message, false);
    this.host.onChange();
    this.host.onSettled();
  }

  private refresh(): void {
    for (const controller of this.gui.controllersRecursive()) controller.updateDisplay();
    this.note.textContent = this.host.isFogged() ? '' : FOG_OFF;
  }

  private tell(message: string, isError: boolean): void {
    this.status.textContent = message;
    this.status.classList.toggle('error', isError);
  }

  private save(): void {
    download(
      'duskward-fog.json',
      new Blob([writePreset(this.tuning)], { type: 'application/json' }),
    );
  }

  private async loadPicked(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_PRESET_BYTES) {
        throw new Error(`The file is larger than the limit of ${LARGEST_PRESET_BYTES / 1024} KB.`);
      }
      this.apply(readPreset(await readText(file)), `Loaded ${file.name}.`);
    } catch (error) {
      this.tell(`${(error as Error).message} Nothing was changed.`, true);
    }
    // Else picking the same file again, once corrected, would do nothing.
    this.picker.value = '';
  }
}
