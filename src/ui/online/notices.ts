import { byId, fill } from '../dom.js';
import type { News } from './room-news.js';

/** News stays this long, and longer for each letter. */
const SHOWN_MS = { least: 4000, perLetter: 50 };
const MOST_LINES = 3;

const list = new Intl.ListFormat('en');

/** A player's name, which stays text and cannot turn the words round it. */
const nameElement = (name: string) =>
  Object.assign(document.createElement('bdi'), { textContent: name });

export function sentenceOf({ names, words }: News): HTMLElement {
  const sentence = document.createElement('span');
  const subject = list
    .formatToParts(names)
    .map(({ type, value }) => (type === 'element' ? nameElement(value) : value));
  sentence.append(...subject, names.length > 0 ? ` ${words}` : words);
  return sentence;
}

/** The room's news and its idle warning, on whichever screen is shown. */
export class Notices {
  private readonly boards = [...document.querySelectorAll('.room-news')];
  private readonly idleWarning = byId('idle-warning');

  /** While a room is about to close, any press shows that somebody is here. A pad's only moves the focus. */
  constructor(stay: () => void) {
    for (const type of ['click', 'keyup', 'focusin'])
      window.addEventListener(type, () => this.idleWarning.hidden || stay(), { capture: true });
  }

  tell(news: News, boards = this.boards): void {
    const shownMs = SHOWN_MS.least + SHOWN_MS.perLetter * news.words.length;
    for (const board of boards) {
      const line = board.appendChild(sentenceOf(news));
      if (board.children.length > MOST_LINES) board.children[0].remove();
      setTimeout(() => line.remove(), shownMs);
    }
  }

  tellInHud(news: News): void {
    this.tell(news, [...document.querySelectorAll('#hud .room-news')]);
  }

  warnOfClosing(seconds: number | null): void {
    this.idleWarning.hidden = seconds === null;
    const warning = `Nobody is playing, so the room closes in ${seconds} s. Move or press anything to stay.`;
    fill('idle-warning', seconds === null ? '' : warning);
  }

  clearNews(): void {
    for (const board of this.boards) board.replaceChildren();
  }

  clear(): void {
    this.clearNews();
    this.warnOfClosing(null);
  }
}
