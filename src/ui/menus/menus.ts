import type { MenuMove } from '../../protocol/devices.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { GameState } from '../../protocol/game-state.js';

import { NUDGE } from './choices.js';
import { byId, clockTime, fill } from '../dom.js';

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

/** CSS pixels that a finger may drift in a tap. */
const TAP_DRIFT = 12;

/** Browsers send no click for a finger that taps while another is down, as one left on the stick is. */
function clickForSecondFingers(root: HTMLElement): void {
  let down: PointerEvent | undefined;
  root.addEventListener('pointerdown', (event) => (down = event));
  root.addEventListener('pointerup', ({ pointerId, isPrimary, clientX, clientY }) => {
    if (isPrimary || pointerId !== down?.pointerId) return;
    if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_DRIFT) return;
    (down.target as Element).closest('button')?.click();
  });
}

function nudgeSlider(slider: HTMLInputElement, step: number): void {
  slider.stepUp(step);
  slider.dispatchEvent(new Event('input'));
}

/** The screens that cover the world, and their buttons. Each `data-action` is handed on. */
export class Menus {
  private readonly root = byId('menus');

  constructor(private readonly onAction: (action: string) => void) {
    const buttonOf = ({ target }: Event) => (target as Element).closest('button');
    // Safari gives no focus to a clicked button, and the focus says which one the keys work.
    this.root.addEventListener('click', (event) => buttonOf(event)?.focus(), { capture: true });
    this.root.addEventListener('click', (event) => {
      const action = buttonOf(event)?.dataset.action;
      if (action) onAction(action);
    });
    clickForSecondFingers(this.root);
    window.addEventListener('keydown', (event) => this.takeArrow(event));
  }

  show(state: GameState, notice: string): void {
    showScreen(state);
    this.tell(notice);
    this.root.scrollTop = 0;
    const stops = this.stops();
    const first = stops.find((stop) => stop.matches('.usual')) ?? stops.at(0);
    if (first) first.focus({ preventScroll: true });
    // A button that kept the focus would take Space from the dodge.
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  tell(notice: string): void {
    byId('notice').textContent = notice;
  }

  offerContinue(id: 'continue' | 'resume-descent', hasRun: boolean): void {
    const button = byId(id);
    button.hidden = !hasRun;
    if (document.body.dataset.screen === 'title') button.focus({ preventScroll: true });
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
    const stops = this.stops();
    const focused = stops.find((stop) => stop === document.activeElement);
    const step = move === 'up' || move === 'left' ? -1 : 1;
    const isSideways = move === 'left' || move === 'right';
    if (move === 'back') this.onAction('back');
    else if (!focused) stops.at(0)?.focus();
    else if (move === 'accept') focused.click();
    else if (isSideways && focused instanceof HTMLInputElement) nudgeSlider(focused, step);
    else if (isSideways && focused.dataset.choice)
      focused.dispatchEvent(new CustomEvent(NUDGE, { detail: step }));
    else if (stops.length === 1) this.root.scrollBy(0, step * SCROLL_STEP);
    else stops.at((stops.indexOf(focused) + step) % stops.length)?.focus();
  }

  private takeArrow(event: KeyboardEvent): void {
    const move = ARROWS[event.code];
    const isTyping = (event.target as Partial<HTMLInputElement>).type === 'text';
    if (!move || isTyping || event.defaultPrevented || this.stops().length === 0) return;
    event.preventDefault();
    // A key still held from running must not walk the focus on to "Quit".
    if (!event.repeat) this.move(move);
  }

  /** Where the focus can go: the open menu's buttons and sliders, then those of a warning. */
  private stops(): HTMLElement[] {
    const shown = (selector: string) =>
      [...this.root.querySelectorAll<HTMLElement>(selector)].filter(
        (stop) => stop.offsetWidth > 0 && !stop.matches(':disabled'),
      );
    return [...shown('[data-menu] :is(button, [type=range])'), ...shown('#menus > div button')];
  }
}
