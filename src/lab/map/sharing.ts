// A piece of work as a file, a link and code.
import { counted } from '../../data/json-text.js';
import { quote } from '../../data/quote.js';
import { byId, download, fill } from '../../ui/dom.js';
import { attempt } from '../editor/messages.js';
import { writeLevel } from '../level/level-file.js';
import type { Work } from '../work/work.js';
import { packLevel, tuningLink } from './link.js';
import { loadingOf, programFor, savedNameOf } from './program.js';

/** Characters. Discord, for one, takes no longer a message. */
const LONGEST_CHAT_MESSAGE = 2000;

interface Offer {
  title: string;
  text: string;
  advice: string;
  /** The text while “Start in Play” is ticked. Without it, there is no such box. */
  playText?: string;
  /** Work whose saved level is needed too. */
  toSave?: Work;
}

/** It is shown as well as copied, since a page with no HTTPS has no clipboard. */
async function copy(text: string): Promise<void> {
  const area = byId('lab-text') as HTMLTextAreaElement;
  area.value = text;
  area.setSelectionRange(0, text.length, 'backward');
  area.scrollTop = 0;
  fill('lab-copied', '');
  try {
    await navigator.clipboard.writeText(text);
    fill('lab-copied', 'Copied to the clipboard.');
  } catch {
    fill('lab-copied', 'Copy it from here.');
  }
}

function offer({ title, text, advice, playText, toSave }: Offer): void {
  const extras = byId('lab-share');
  const [words, label, box, save] = extras.querySelectorAll<HTMLInputElement>('*');
  fill('lab-text-title', title);
  words.textContent = advice;
  label.hidden = !playText;
  box.checked = false;
  box.onchange = () => void copy(box.checked && playText ? playText : text);
  save.hidden = !toSave;
  save.onclick = () => toSave && saveLevel(toSave);
  (byId('lab-dialog') as HTMLDialogElement).showModal();
  void copy(text);
}

export async function offerText(title: string, text: string): Promise<void> {
  offer({ title, text, advice: '' });
}

export function saveLevel({ draft }: Work): void {
  const file = new Blob([writeLevel(draft.level, draft.layers)], { type: 'application/json' });
  download(savedNameOf(draft), file);
}

export function offerLink(work: Work): void {
  const { draft, tuning } = work;
  const page = tuningLink(location.href, tuning);
  // The layers that are not ticked would often make the link many times as long.
  const packed = packLevel(draft.level);
  if (!packed) {
    const advice =
      'This level is too large for a link, so the link has only the tuning. Save the level, and send the file with it.';
    return offer({ title: 'This tuning as a link', text: page, advice, toSave: work });
  }
  const text = `${page}#level=${packed}`;
  const advice = [
    'Whoever opens it can edit the level and play it.',
    draft.source || draft.layers.length > 0
      ? 'A map’s art, and the layers that are not ticked, are left out.'
      : '',
    text.length > LONGEST_CHAT_MESSAGE
      ? `It has ${counted(text.length)} characters, which is too many for some chat programs.`
      : '',
  ].join(' ');
  offer({ title: 'This level and tuning as a link', text, advice, playText: `${text}&play` });
}

export function offerCode(work: Work): void {
  void attempt('The code cannot be written.', async () => {
    const loading = await loadingOf(work.draft);
    const { name, isSaved, paths } = loading;
    const others = paths.length > 0 ? ', with the files that the program lists' : '';
    const edited = work.draft.source ? 'The level is no longer as its file has it. ' : '';
    offer({
      title: 'A program that loads this level with this tuning',
      text: programFor(loading, work.tuning),
      advice: isSaved
        ? `${edited}Save the level, and put ${quote(name)} beside your page.`
        : `Put ${quote(name)} beside your page${others}.`,
      toSave: isSaved ? work : undefined,
    });
  });
}
