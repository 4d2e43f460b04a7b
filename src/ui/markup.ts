// The page's markup. The parts that list controls and items are made from their tables.
import { BUTTON_NAMES, type Control, CONTROLS } from '../content/controls.js';
import { ROLLS } from '../content/hero.js';
import { ICONS } from '../content/icons.js';
import { ITEM_NAMES, type ItemName, ITEMS } from '../content/items.js';
import { byId } from './dom.js';
import hud from './hud/hud.html?raw';
import menus from './menus/menus.html?raw';

const svg = (icon: string) => `<svg aria-hidden="true" viewBox="0 0 24 24">${icon}</svg>`;
const kbd = (control: Control) => `<kbd data-key="${control}"></kbd>`;
const whenHeld = (name: ItemName) =>
  `class="${ITEMS[name].isStaple ? '' : 'if-any'}" data-needs="${name}"`;

const pips = Array.from({ length: ROLLS.most }, (_, index) => `<i style="--pip: ${index}"></i>`);
const ROLL_PIPS = `<span class="pips">${pips.join('')}</span>`;

function touchButton(control: Control): string {
  const { label, touch } = CONTROLS[control];
  if (!touch) return '';
  const { icon, offIcon, needs = '', cell, size = '' } = touch;
  const faces = svg(icon) + (offIcon ? svg(offIcon) : '') + (control === 'dodge' ? ROLL_PIPS : '');
  return `<button id="touch-${control}" data-button="${control}" class="${size}" data-needs="${needs}"
    style="grid-area: ${cell.join(' / ')}" aria-label="${label}">${faces}</button>`;
}

function controlLines(): string[] {
  const lines: Control[][] = [];
  for (const control of [...BUTTON_NAMES, 'map'] as const) {
    if (CONTROLS[control].sharesLine) lines.at(-1)?.push(control);
    else lines.push([control]);
  }
  return lines.map((line) => {
    const labels = line.map((control) => CONTROLS[control].label);
    return `<dt>${labels.join(', ')}</dt><dd>${line.map(kbd).join(' ')}</dd>`;
  });
}

function counter(name: ItemName): string {
  const { label, icon, many, hudField = name } = ITEMS[name];
  if (!many) return '';
  return `<span ${whenHeld(name)} title="${label}">${svg(icon)}<b data-field="${hudField}"></b></span>`;
}

function inventoryLine(name: ItemName): string {
  const { label, icon, many, description } = ITEMS[name];
  const count = many ? `: <span data-field="${name}"></span>` : '';
  return `<li ${whenHeld(name)}>${svg(icon)}<b>${label}${count}</b><span>${description}</span></li>`;
}

/** Puts the HUD and the menus in the page. Call before anything looks for their elements. */
export function mountMarkup(): void {
  const lists = {
    'touch buttons': BUTTON_NAMES.map(touchButton),
    'roll pips': [ROLL_PIPS],
    controls: controlLines(),
    counters: ITEM_NAMES.map(counter),
    items: ITEM_NAMES.map(inventoryLine),
  };
  let page = hud + menus;
  for (const [name, list] of Object.entries(lists))
    page = page.replace(`<!-- ${name} -->`, list.join(''));
  for (const [name, icon] of Object.entries(ICONS))
    page = page.replaceAll(`<i data-icon="${name}"></i>`, svg(icon));
  byId('game').insertAdjacentHTML('afterend', page);
}
