import type { GameState } from '../protocol/game-state.js';
import type { App } from './app.js';
import { BrowserHistory } from './browser-history.js';
import type { Game } from './games/game.js';
import type { Screen, ScreenData, ScreenTable } from './screen.js';

/** How a screen comes into view. */
export interface Arrival {
  notice?: string;
  /** The player did not ask for it, so the fight's presses must be kept from it. */
  isSudden?: boolean;
}

/** Which screen is shown, and which lie behind it. */
export class ScreenMachine {
  private stack: { name: GameState; screen: Screen }[] = [
    { name: 'title', screen: { actions: {} } },
  ];
  private readonly history = new BrowserHistory(() => this.goBackByBrowser());

  /** `onChange` makes the page show the new screen. */
  constructor(
    private readonly app: App,
    private readonly table: ScreenTable,
    private readonly onChange: (arrival: Arrival) => void,
  ) {}

  get name(): GameState {
    return this.stack[this.stack.length - 1].name;
  }

  get current(): Screen {
    return this.stack[this.stack.length - 1].screen;
  }

  /** The game in hand, if this screen or one behind it has one. */
  get game(): Game | undefined {
    return this.stack[0].screen.game;
  }

  /** Shows a screen in place of all the others. */
  go<Name extends GameState>(name: Name, data: ScreenData[Name], arrival?: Arrival): void {
    this.stack = [];
    this.open(name, data, arrival);
  }

  /** Shows a screen from which Back leads to the present one. */
  open<Name extends GameState>(name: Name, data: ScreenData[Name], arrival?: Arrival): void {
    this.stack.push({ name, screen: this.table[name](this.app, data) });
    this.show(arrival);
  }

  /** Shows a screen in place of the present one alone. */
  swap<Name extends GameState>(name: Name, data: ScreenData[Name]): void {
    this.stack.pop();
    this.open(name, data);
  }

  /** Does what the screen does for a button or a shortcut. Unless it says otherwise, 'back' closes it. */
  act(action: string): void {
    const run = this.current.actions[action];
    if (run) void run();
    else if (action === 'back' && this.stack.length > 1) {
      this.stack.pop();
      this.show();
    }
  }

  private show(arrival: Arrival = {}): void {
    const { stack } = this;
    this.onChange(arrival);
    this.history.follow(stack[0].screen.isFirst ? stack.length - 1 : stack.length);
    void this.current.onShow?.();
  }

  /** Where Escape does nothing, the browser's Back quits. Returns false on a first screen. */
  private goBackByBrowser(): boolean {
    const { current, stack } = this;
    if (current.isFirst) return false;
    this.act(stack.length > 1 || current.actions.back ? 'back' : 'quit');
    return true;
  }
}
