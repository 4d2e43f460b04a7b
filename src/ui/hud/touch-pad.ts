import { onPress } from '../../input/hud-buttons.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Gesture } from '../control-words.js';
import { byId, onChange } from '../dom.js';
import { type PageState, TOUCH_NAMES, TouchChooser } from './touch-rules.js';

const pressed = (id: string) => onChange((isOn: boolean) => (byId(id).ariaPressed = String(isOn)));

/** Shows the touch buttons that apply, and the state of those that are switches. */
export class TouchPad {
  readonly notePanned = onChange((isPanned: boolean) => {
    this.page.isPanned = isPanned;
    this.showButtons();
  });
  private readonly page: PageState = { isExpanded: false, isPanned: false };
  private chooser = new TouchChooser();
  private view: PlayerView | undefined;
  private readonly showLantern = pressed('touch-lantern');
  private readonly showLens = pressed('touch-lens');
  private readonly buttons = TOUCH_NAMES.map((name) => ({
    name,
    show: onChange((isShown: boolean) => byId(`touch-${name}`).classList.toggle('away', !isShown)),
  }));

  constructor() {
    onPress(byId('touch-more'), () => this.expand(!this.page.isExpanded));
  }

  begin(): void {
    this.chooser = new TouchChooser();
    this.view = undefined;
    this.expand(false);
  }

  follow(view: PlayerView, taught: Gesture | undefined): void {
    this.view = view;
    this.page.taught = taught;
    this.showLantern(view.hero.lanternOpen);
    this.showLens(view.isLensRaised);
    this.showButtons();
  }

  private expand(isExpanded: boolean): void {
    this.page.isExpanded = isExpanded;
    byId('touch-more').ariaExpanded = String(isExpanded);
    this.showButtons();
  }

  private showButtons(): void {
    if (!this.view) return;
    const shown = this.chooser.choose(this.view, this.page);
    for (const { name, show } of this.buttons) show(shown.includes(name));
  }
}
