import hud from './hud/hud.html?raw';
import icons from './icons.svg?raw';
import menus from './menus/menus.html?raw';
import lobby from './menus/lobby.html?raw';
import { byId } from './dom.js';

const ICON = /<i data-icon="(\w+)"><\/i>/g;

/** Puts the HUD and the menus in the page. Call before anything looks for their elements. */
export function mountMarkup(): void {
  const drawn = (hud + menus).replaceAll(
    ICON,
    '<svg aria-hidden="true"><use href="#icon-$1" /></svg>',
  );
  byId('game').insertAdjacentHTML('afterend', `<div hidden>${icons}</div>${drawn}`);
  byId('menus').insertAdjacentHTML('beforeend', lobby);
}
