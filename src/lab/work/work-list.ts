import { byId } from '../../ui/dom.js';
import { attempt } from '../editor/messages.js';
import type { Listing, StoredWork, WorkStore } from './work-store.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** The dialog that lists the stored work, to open or delete. */
export class WorkList {
  private readonly dialog = byId('lab-works') as HTMLDialogElement;
  private readonly row = byId('lab-work-row') as HTMLTemplateElement;

  constructor(
    private readonly store: WorkStore,
    private readonly onOpen: (stored: StoredWork) => void,
  ) {}

  async show(): Promise<void> {
    const listings = await this.store.list();
    byId('lab-work-rows').replaceChildren(...listings.map((listing) => this.rowOf(listing)));
    byId('lab-no-work').hidden = listings.length > 0;
    if (!this.dialog.open) this.dialog.showModal();
  }

  private rowOf(listing: Listing): DocumentFragment {
    const { label, savedAtMs, isOpenHere } = listing;
    const row = this.row.content.cloneNode(true) as DocumentFragment;
    const [name, when, open, remove] = row.querySelectorAll<HTMLElement>('b, small, button');
    const time = savedAtMs === undefined ? 'From an earlier Duskward' : WHEN.format(savedAtMs);
    name.textContent = label;
    when.textContent = isOpenHere ? `${time} · open here` : time;
    open.hidden = remove.hidden = isOpenHere;
    open.onclick = () => void attempt('It cannot be opened.', () => this.open(listing));
    remove.onclick = () => void attempt('It cannot be deleted.', () => this.remove(listing));
    return row;
  }

  private async open({ key }: Listing): Promise<void> {
    this.dialog.close();
    const stored = await this.store.read(key);
    if (stored) this.onOpen(stored);
  }

  private async remove({ key, label }: Listing): Promise<void> {
    if (!confirm(`Delete “${label}” for good?`)) return;
    await this.store.remove(key);
    await this.show();
  }
}
