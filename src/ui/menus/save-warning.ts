import { byId, fill } from '../dom.js';

const WARNINGS = {
  conflict: 'Another tab has saved since this one, so this run is not being saved.',
  full: 'Storage is full, so this run is not being saved. You can still export it.',
  denied: 'This browser denies storage, so this run is not being saved. You can still export it.',
};

/**
 * Call after each attempt to save. The menus show the cause and what can be done. The HUD shows
 * only a short line, since a button there could be hit by a blow.
 */
export function showSaveTrouble(trouble: keyof typeof WARNINGS | undefined): void {
  fill('save-warning', trouble ? WARNINGS[trouble] : '');
  byId('unsaved').hidden = byId('save-warning').hidden = trouble === undefined;
  byId('overwrite').hidden = trouble !== 'conflict';
}

export function listenToSaveWarning(listener: { onKeep(): void; onExport(): void }): void {
  byId('overwrite').addEventListener('click', () => listener.onKeep());
  byId('export-unsaved').addEventListener('click', () => listener.onExport());
  // It comes back with the next save that fails.
  byId('dismiss').addEventListener('click', () => (byId('save-warning').hidden = true));
}
