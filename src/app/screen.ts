import type { Command } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Theme } from '../world/level.js';
import type { Session } from '../session/session.js';
import type { Frame } from '../view/frame.js';
import type { App } from './app.js';
import type { CampaignGame } from './games/campaign-game.js';
import type { Game } from './games/game.js';
import type { FogLab } from '../lab/editor/fog-lab.js';
import type { Question } from './screens/confirm.js';
import type { Summary } from './screens/summary.js';
import type { Hooks } from './test-hooks.js';

/** What each screen must be given. */
export interface ScreenData {
  title: void;
  difficulty: void;
  muster: void;
  settings: void;
  keys: void;
  confirm: Question;
  /** With no code, a new room is made. */
  connecting: { code?: string };
  lab: FogLab;
  transition: { session: Session; kicker: string; actions?: Screen['actions'] };
  play: Game;
  review: Game;
  pause: Game;
  inventory: Game;
  map: Game;
  death: CampaignGame;
  summary: Summary;
  victory: CampaignGame;
  /** A match against bots and one on a host each make their own. */
  result: Screen;
  // These are loaded on demand, so they come ready made.
  descent: Screen;
  relics: Screen;
  recap: Screen;
  lobby: Screen;
  invite: Screen;
  trouble: Screen;
}

/** One state of the page. Its markup is the `data-menu` of the same name. */
export interface Screen {
  /** What its buttons do, by their `data-action`, and what shortcuts do, by their names. */
  readonly actions: Partial<Record<string, () => void | Promise<void>>>;
  /** The game in hand, here and in every screen that is opened over this one. */
  readonly game?: Game;
  /** Of the music, where there is no game to take it from. */
  readonly theme?: Theme;
  /** No screen lies behind it, so the browser's Back leaves the page. */
  readonly isFirst?: boolean;
  /** A new version of the game may be loaded in its place. */
  readonly takesUpdates?: boolean;
  /** Whether it must be drawn for every frame. */
  isAnimated?(): boolean;
  /** Called each time that it comes into view. */
  onShow?(): void | Promise<void>;
  /** `command` takes the place of the input devices. */
  tick?(command?: Command): void;
  /** For a picture other than the game's stage. Without one the canvas is blank. */
  draw?(frame: Frame): void;
  /** What telemetry and `window.duskward` answer about that picture. */
  isFogged?(): boolean;
  readonly hooks?: Hooks;
}

export type ScreenMaker<Name extends GameState> = (app: App, data: ScreenData[Name]) => Screen;
export type ScreenTable = { [Name in GameState]: ScreenMaker<Name> };
