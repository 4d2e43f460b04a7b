import { type Control, CONTROL_NAMES, CONTROLS } from '../../content/controls.js';
import { canBind, DEFAULT_KEYS, type Keys, rebind } from '../../content/key-bindings.js';
import { showRow } from './choices.js';
import { keyName } from '../control-words.js';
import { byId } from '../dom.js';

function whyRefused(code: string): string {
  if (code.startsWith('Shift')) return 'Shift is kept for looking about.';
  if (/^(Control|Alt|Meta)/.test(code)) return 'Ctrl, Alt and the system key are the browser’s.';
  return 'The browser does not say which key that is.';
}

/** The menu in which keys are rebound: choose a control, then press its new key. */
export class KeyMenu {
  private readonly buttons = new Map<Control, HTMLElement>();
  private waiting: Control | undefined;

  /** Make it before anything else listens for keys, since it keeps the new key to itself. */
  constructor(
    private readonly keys: Keys,
    private readonly onChange: () => void,
    private readonly tell: (notice: string) => void,
  ) {
    for (const control of CONTROL_NAMES) {
      const button = document.createElement('button');
      button.addEventListener('click', () => this.await(control));
      button.addEventListener('blur', () => this.await(undefined));
      this.buttons.set(control, button);
    }
    byId('keys').prepend(...this.buttons.values());
    byId('reset-keys').addEventListener('click', () => {
      Object.assign(keys, DEFAULT_KEYS);
      tell('Every key is as it was at first.');
      onChange();
    });
    window.addEventListener('keydown', (event) => this.take(event), { capture: true });
    this.show();
  }

  show(): void {
    for (const [control, button] of this.buttons) {
      const key = control === this.waiting ? 'press a key' : keyName(this.keys[control]);
      showRow(button, CONTROLS[control].label, key);
    }
  }

  private await(control: Control | undefined): void {
    this.waiting = control;
    this.show();
  }

  private take(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const control = this.waiting;
    if (!control) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (repeat) return;
    if (code !== 'Escape' && !canBind(code))
      return this.tell(`${whyRefused(code)} Press another key, or Escape to cancel.`);
    this.tell(code === 'Escape' ? '' : this.bind(control, code));
    this.await(undefined);
    this.onChange();
  }

  /** Returns what the player must be told, if anything. */
  private bind(control: Control, code: string): string {
    const holder = rebind(this.keys, control, code);
    if (!holder || holder === control) return '';
    const name = CONTROLS[holder].label;
    return `${keyName(code)} was the key for ${name}, so ${name} is now on ${keyName(this.keys[holder])}.`;
  }
}
