import type { SkirmishSetup } from '../content/match.js';
import type { Tuning } from '../content/tuning.js';
import type { Hud } from '../ui/hud/hud.js';
import type { Menus } from '../ui/menus/menus.js';
import type { DifficultyRow } from '../ui/menus/settings-menu.js';
import type { Display } from '../view/display.js';
import type { Address } from './address.js';
import type { Autosave } from './autosave.js';
import type { Backdrop } from './backdrop.js';
import type { DescentLoader } from './descent-loader.js';
import type { FrameLoop } from './frame-loop.js';
import type { Interruptions } from './interruptions.js';
import type { Panels } from './panels.js';
import type { ScreenMachine } from './screen-machine.js';
import type { StagePresenter } from './stage-presenter.js';
import type { Telemetry } from './telemetry.js';
import type { Updates } from './updates.js';

/** What a screen may call on. Each of these lasts as long as the page. `createApp` makes them. */
export interface App {
  readonly address: Address;
  /** The tuning panel and the lab change it in place. */
  readonly tuning: Tuning;
  readonly screens: ScreenMachine;
  readonly loop: FrameLoop;
  readonly display: Display;
  readonly presenter: StagePresenter;
  readonly backdrop: Backdrop;
  readonly hud: Hud;
  readonly menus: Menus;
  readonly difficultyRow: DifficultyRow;
  readonly readSkirmishSetup: () => SkirmishSetup;
  readonly panels: Panels;
  readonly telemetry: Telemetry;
  readonly autosave: Autosave;
  readonly descent: DescentLoader;
  readonly interruptions: Interruptions;
  readonly updates: Updates;
}
