import { TICKS_PER_SECOND } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';

import type { Settings } from '../protocol/settings.js';
import { byId, clockTime, fill } from './dom.js';

export type MenuAction =
  | 'begin'
  | 'muster'
  | 'skirmish'
  | 'resume'
  | 'retry'
  | 'quit'
  | 'pause'
  | 'inventory'
  | 'tuning'
  | 'telemetry'
  | 'sound'
  | 'continue'
  | 'replace'
  | 'map'
  | 'lens'
  | 'settings'
  | 'fog'
  | 'look'
  | 'export'
  | 'import'
  | 'overwrite'
  | 'dismiss';

interface RunSummary {
  totals: { ticks: number; kills: number };
}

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
    window.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  show(state: GameState, notice: string, run?: RunSummary): void {
    showScreen(state);
    this.tell(notice);
    if (run) {
      fill('time', clockTime(run.totals.ticks / TICKS_PER_SECOND));
      fill('kills', run.totals.kills);
    }
    const [first] = this.buttons();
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

  showSettings({ fogOfWar, look, sound }: Settings): void {
    fill('fog', fogOfWar ? 'on' : 'off');
    fill('look', look);
    fill('sound', sound ? 'on' : 'off');
  }

  private buttons(): HTMLElement[] {
    return [
      ...document.querySelectorAll<HTMLElement>('[data-menu]:not([hidden]) button:not([hidden])'),
    ];
  }

  private moveFocus(event: KeyboardEvent): void {
    const step = Number(event.code === 'ArrowDown') - Number(event.code === 'ArrowUp');
    const buttons = this.buttons();
    // A key still held from running must not walk the focus on to "Quit".
    if (step === 0 || event.repeat || buttons.length === 0) return;
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((at + step) % buttons.length)?.focus();
  }
}
