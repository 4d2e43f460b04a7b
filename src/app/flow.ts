import type { Shortcut } from '../input/keyboard.js';
import type { GameState } from '../protocol/game-state.js';
import type { Settings } from '../protocol/settings.js';
import { storeSettings } from '../session/stored-settings.js';
import type { MenuAction } from '../ui/menus.js';
import type { Address } from './address.js';
import type { Game } from './game.js';
import { LabDoor } from './lab-door.js';
import { Runs } from './runs.js';

const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back.';
const SETTINGS_UNKEPT =
  'Storage is full or denied, so this setting lasts until the page is closed.';
const IN_STAGE: GameState[] = ['play', 'pause', 'inventory', 'map'];

/** Which screen follows which: what buttons, shortcuts and interruptions do. */
export class Flow {
  private readonly lab: LabDoor;
  private readonly runs: Runs;
  /** Where the settings and a question lead back to. */
  private openedFrom: GameState = 'title';
  private hasContext = true;
  /** The player looked away since they last chose to play. */
  private wasInterrupted = false;
  private resumesWithContext = false;

  constructor(
    private readonly game: Game,
    private readonly address: Address,
  ) {
    this.lab = new LabDoor(game);
    this.runs = new Runs(game, address, () =>
      this.wasInterrupted ? game.enter('pause') : this.resume(),
    );
    game.onCheckpoint = () => void this.runs.keeper.save();
    game.onStairs = () => void this.runs.takeStairs();
    const { canvas } = game.parts.screen;
    canvas.addEventListener('webglcontextlost', () => this.loseContext());
    canvas.addEventListener('webglcontextrestored', () => this.regainContext());
    window.addEventListener('blur', () => this.interrupt());
    window.addEventListener('focus', () => (this.wasInterrupted &&= game.state === 'pause'));
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      this.interrupt();
      void this.runs.keeper.save();
    });
  }

  /** Opens what the address names. */
  open(): void {
    const { opens, isTest, problem } = this.address;
    if (opens !== 'title' || isTest) this.runs.openAddressed();
    if (opens === 'review') this.game.stage?.reveal();
    this.change({});
    if (opens === 'title') this.showTitle(problem);
    else this.game.enter(opens);
  }

  act(action: MenuAction | Shortcut): void {
    const { game, runs } = this;
    const { state } = game;
    const { settings } = game.parts;
    const isInStage = IN_STAGE.includes(state);
    const isAside = state === 'settings' || state === 'confirm';
    if (!isAside) this.openedFrom = state;
    switch (action) {
      case 'begin':
        return void runs.beginNew();
      case 'muster':
        return game.enter('muster');
      case 'skirmish':
        return void runs.beginSkirmish();
      case 'continue':
        return void runs.continueStored();
      case 'replace':
        return void runs.beginProposed();
      case 'export':
        return void runs.export(this.openedFrom !== 'title');
      case 'import':
        return runs.pickFile();
      case 'overwrite':
        return void runs.keeper.clearWay().then(() => runs.keeper.save());
      case 'dismiss':
        return runs.keeper.dismissWarning();
      case 'resume':
        return this.resume();
      case 'retry':
        game.campaign?.session.retry();
        game.stage?.showAfresh();
        return this.resume();
      case 'quit':
        return this.showTitle();
      case 'pause':
        return this.pauseOrGoBack(isAside);
      case 'inventory':
      case 'map':
        if (state === action) this.resume();
        else if (isInStage) game.enter(action);
        return;
      case 'settings':
        return game.enter('settings');
      case 'tuning':
      case 'telemetry':
        if (!isInStage) return;
        // From a menu, the tuning panel is always wanted open.
        void this.lab.toggle(action, action === 'tuning' && state !== 'play');
        return this.resume();
      case 'lens':
        return game.toggleLens();
      case 'sound':
        return this.change({ sound: !settings.sound });
      case 'fog':
        return this.change({ fogOfWar: !settings.fogOfWar });
      case 'look':
        return this.change({ look: settings.look === 'lit' ? 'ink' : 'lit' });
    }
  }

  private pauseOrGoBack(isAside: boolean): void {
    const { game } = this;
    if (isAside) {
      game.enter(this.openedFrom);
    } else if (game.state === 'play') {
      game.enter('pause');
      void this.runs.keeper.save();
    } else if (game.state === 'review' || game.state === 'muster') {
      this.showTitle();
    } else if (IN_STAGE.includes(game.state)) {
      this.resume();
    }
  }

  private showTitle(notice = ''): void {
    this.game.enter('title', notice);
    void this.runs.putAway();
  }

  private change(changes: Partial<Settings>): void {
    const { settings, sound, menus } = this.game.parts;
    Object.assign(settings, changes);
    sound.isMuted = !settings.sound;
    menus.showSettings(settings);
    if (Object.keys(changes).length > 0 && !storeSettings(settings)) menus.tell(SETTINGS_UNKEPT);
  }

  private resume(): void {
    this.wasInterrupted = false;
    this.resumesWithContext = !this.hasContext;
    if (!this.hasContext) this.game.enter('pause', CONTEXT_LOST);
    else if (this.game.state !== 'play') this.game.enter('play');
  }

  private interrupt(): void {
    this.game.parts.controls.releaseAll();
    // The tuning panel's colour picker takes the focus, and its user wants to watch.
    const isPicking = document.activeElement?.matches('.lil-gui [type=color]') && !document.hidden;
    if (isPicking) return;
    this.wasInterrupted = true;
    if (this.game.state === 'play') this.game.enter('pause');
  }

  private loseContext(): void {
    this.hasContext = false;
    if (this.game.state === 'play') this.resume();
  }

  private regainContext(): void {
    const { game } = this;
    this.hasContext = true;
    if (game.state !== 'pause') game.redraw();
    else if (this.resumesWithContext && !this.wasInterrupted) this.resume();
    else game.enter('pause');
  }
}
