import type GUI from 'lil-gui';
import { hasCoarsePointer } from '../../input/controls.js';
import { defaultTuning, TUNING_TABLE, type Tuning } from '../../content/tuning.js';
import { takeColors, takeNumbers, type Refuse } from './typed-fields.js';

/** What Reset goes back to: the values with which the game starts on this device. */
export const startingTuning = () => defaultTuning(hasCoarsePointer());

/** A folder for each group of the tuning table. Its controls change `tuning` in place. */
export function addTuningValues(
  gui: GUI,
  tuning: Tuning,
  onChange: () => void,
  refuse: Refuse,
): void {
  const folders = new Map<string, GUI>();
  for (const name of Object.keys(TUNING_TABLE) as (keyof Tuning)[]) {
    const row = TUNING_TABLE[name];
    const folder = folders.get(row.group) ?? gui.addFolder(row.group).onChange(onChange);
    folders.set(row.group, folder);
    if ('min' in row) {
      const { min, max, step, label, unit } = row;
      const field = folder.add(tuning, name, min, max, step);
      field.name(unit ? `${label} (${unit})` : label);
      takeNumbers(field, () => ({ min, max, isWhole: name === 'rays' }), refuse);
    } else {
      takeColors(folder.addColor(tuning, name).name(row.label), refuse);
    }
  }
}
