import {
  canBind,
  type Control,
  CONTROLS,
  DEFAULT_KEYS,
  type Keys,
  rebind,
} from '../protocol/bindings.js';
import { showRow } from './choices.js';
import { CONTROL_NAMES, keyName } from './control-words.js';
import { byId } from './dom.js';

/** The menu in which keys are rebound: choose a control, then press its new key. */
export class KeyMenu {
  private readonly buttons = new Map<Control, HTMLElement>();
  private waiting: Control | undefined;

  /** Make it before anything else listens for keys, since it keeps the new key to itself. */
  constructor(
    private readonly keys: Keys,
    private readonly onChange: () => void,
  ) {
    for (const control of CONTROLS) {
      const button = document.createElement('button');
      button.addEventListener('click', () => this.await(control));
      button.addEventListener('blur', () => this.await(undefined));
      this.buttons.set(control, button);
    }
    byId('keys').prepend(...this.buttons.values());
    byId('reset-keys').addEventListener('click', () => {
      Object.assign(keys, DEFAULT_KEYS);
      this.show();
      onChange();
    });
    window.addEventListener('keydown', (event) => this.take(event), { capture: true });
    this.show();
  }

  show(): void {
    for (const [control, button] of this.buttons) {
      const key = control === this.waiting ? 'press a key' : keyName(this.keys[control]);
      showRow(button, CONTROL_NAMES[control], key);
    }
  }

  private await(control: Control | undefined): void {
    this.waiting = control;
    this.show();
  }

  private take(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!this.waiting) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (repeat || (code !== 'Escape' && !canBind(code))) return;
    if (code !== 'Escape') rebind(this.keys, this.waiting, code);
    this.await(undefined);
    this.onChange();
  }
}
