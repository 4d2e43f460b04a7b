import { byId } from '../../ui/dom.js';
import { fileNameOf, folderOf } from './files/file-set.js';

function buttonFor(path: string): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { value: path });
  const folder = Object.assign(document.createElement('small'), { textContent: folderOf(path) });
  button.append(fileNameOf(path), folder);
  return button;
}

/** Asks which of several maps to open. It gives '' if the user cancels. */
export function chooseMap(paths: string[]): Promise<string> {
  const dialog = byId('lab-choice') as HTMLDialogElement;
  byId('lab-choices').replaceChildren(...paths.map(buttonFor));
  dialog.returnValue = '';
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }),
  );
}
