import type { MenuMove } from '../protocol/bindings.js';
import { TICKS_PER_SECOND } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';

import { NUDGE } from './choices.js';
import { byId, clockTime, fill } from './dom.js';

export type MenuAction =
  | 'begin'
  | 'muster'
  | 'lab'
  | 'online'
  | 'skirmish'
  | 'resume'
  | 'retry'
  | 'quit'
  | 'pause'
  | 'inventory'
  | 'tuning'
  | 'telemetry'
  | 'keys'
  | 'easy'
  | 'normal'
  | 'hard'
  | 'continue'
  | 'replace'
  | 'map'
  | 'lens'
  | 'settings'
  | 'export'
  | 'import'
  | 'overwrite'
  | 'dismiss';

const ARROWS: Partial<Record<string, MenuMove>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** CSS pixels that up and down scroll a menu which has only one button. */
const SCROLL_STEP = 120;

function showScreen(name: GameState | 'unsupported'): void {
  document.body.dataset.screen = name;
  for (const menu of document.querySelectorAll<HTMLElement>('[data-menu]')) {
    menu.hidden = menu.dataset.menu !== name;
  }
}

export function showUnsupported(): void {
  showScreen('unsupported');
}

/** The screens in index.html that cover the world, and every button with a `data-action`. */
export class Menus {
  constructor(onAction: (action: MenuAction) => void) {
    for (const button of document.querySelectorAll<HTMLElement>('[data-action]')) {
      // A browser sends no click while another finger is down, as one on the stick is.
      const type = button.closest('#pad') ? 'pointerdown' : 'click';
      button.addEventListener(type, () => onAction(button.dataset.action as MenuAction));
    }
    window.addEventListener('keydown', (event) => {
      const move = ARROWS[event.code];
      if (!move || event.target instanceof HTMLInputElement || this.buttons().length === 0) return;
      event.preventDefault();
      // A key still held from running must not walk the focus on to "Quit".
      if (!event.repeat) this.move(move);
    });
  }

  show(state: GameState, notice: string): void {
    showScreen(state);
    this.tell(notice);
    byId('menus').scrollTop = 0;
    const buttons = this.buttons();
    const first = buttons.find((button) => button.matches('.usual')) ?? buttons.at(0);
    if (first) first.focus({ preventScroll: true });
    // A button that kept the focus would take Space from the dodge.
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  tell(notice: string): void {
    byId('notice').textContent = notice;
  }

  offerContinue(hasRun: boolean): void {
    const button = byId('continue');
    button.hidden = !hasRun;
    button.focus({ preventScroll: true });
  }

  showTally(tally: {
    ticks: number;
    kills: number;
    secrets: number;
    secretsInAll: number;
    explored: number;
  }): void {
    fill('time', clockTime(tally.ticks / TICKS_PER_SECOND));
    fill('kills', tally.kills);
    fill('secrets', `${tally.secrets} of ${tally.secretsInAll}`);
    fill('explored', `${Math.floor(tally.explored * 100)}%`);
  }

  move(move: MenuMove): void {
    const buttons = this.buttons();
    const focused = buttons.find((button) => button === document.activeElement);
    const step = move === 'up' || move === 'left' ? -1 : 1;
    const isSideways = move === 'left' || move === 'right';
    if (!focused) buttons.at(0)?.focus();
    else if (move === 'accept') focused.click();
    else if (isSideways && focused.dataset.choice)
      focused.dispatchEvent(new CustomEvent(NUDGE, { detail: step }));
    else if (buttons.length === 1) byId('menus').scrollBy(0, step * SCROLL_STEP);
    else buttons.at((buttons.indexOf(focused) + step) % buttons.length)?.focus();
  }

  /** Those of the open menu, then those of a warning over it. */
  private buttons(): HTMLElement[] {
    if (!document.querySelector('[data-menu]:not([hidden]) button')) return [];
    const all = document.querySelectorAll<HTMLElement>('[data-menu] button, #save-warning button');
    return [...all].filter((button) => button.offsetWidth > 0 && !button.matches(':disabled'));
  }
}
