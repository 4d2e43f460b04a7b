import type GUI from 'lil-gui';
import { TUNING_TABLE, type Tuning } from '../protocol/tuning.js';

/** A folder for each group of the tuning table. Its controls change `tuning` in place. */
export function addTuningValues(gui: GUI, tuning: Tuning, onChange: () => void): void {
  const folders = new Map<string, GUI>();
  for (const name of Object.keys(TUNING_TABLE) as (keyof Tuning)[]) {
    const row = TUNING_TABLE[name];
    const folder = folders.get(row.group) ?? gui.addFolder(row.group).onChange(onChange);
    folders.set(row.group, folder);
    if (!('min' in row)) folder.addColor(tuning, name).name(row.label);
    else {
      const label = row.unit ? `${row.label} (${row.unit})` : row.label;
      folder.add(tuning, name, row.min, row.max, row.step).name(label);
    }
  }
}
