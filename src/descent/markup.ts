import { DEEDS, type Deed } from '../session/descent/rewards.js';
import { byId } from '../ui/dom.js';
import './descent.css';
import screens from './descent.html?raw';
import { DEED_WORDS, payOf } from './words.js';

/** Strings among the children are text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** `drawing` is one of the game's own, as in icons.ts. */
export function icon(drawing: string): SVGElement {
  const holder = element('span');
  holder.innerHTML = `<svg aria-hidden="true" viewBox="0 0 24 24">${drawing}</svg>`;
  return holder.firstChild as SVGElement;
}

export function deedLine(deed: Deed, pay: string, detail: string): HTMLElement {
  const words = DEED_WORDS[deed];
  const heading = element('b', `${words.name} `, element('small', pay));
  return element('li', icon(words.icon), heading, element('span', detail));
}

/** Adds the Descent's screens, and its parts of the HUD, the pause menu and the inventory. */
export function mountDescent(): void {
  const menu = (selector: string) => byId('menus').querySelector(selector);
  byId('menus').insertAdjacentHTML('beforeend', screens);
  byId('guide').prepend(byId('par'));
  menu('[data-menu=pause] [data-action=quit]')?.before(byId('keep-run'));
  menu('[data-menu=inventory] nav')?.before(byId('floor-terms'));
  for (const id of ['descent-terms', 'floor-terms'])
    byId(id).append(...DEEDS.map((deed) => deedLine(deed, payOf(deed), DEED_WORDS[deed].rule)));
  for (const deed of DEEDS) byId(`par-${deed}`).prepend(icon(DEED_WORDS[deed].icon));
}
