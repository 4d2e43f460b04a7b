import type { OnlinePlay } from './online-play.js';
import type { Shortcut } from '../protocol/bindings.js';
import type { GameState } from '../protocol/game-state.js';
import type { Difficulty } from '../protocol/match.js';
import { offerChoices } from '../ui/choices.js';
import type { MenuAction } from '../ui/menus.js';
import { RUN_CHOICES } from '../ui/settings-menu.js';
import type { Address } from './address.js';
import { HAS_BACKDROP } from './backdrop.js';
import type { Game } from './game.js';
import { LabDoor } from './lab-door.js';
import { Runs } from './runs.js';
import { Updates } from './updates.js';

const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back.';
const IN_STAGE: GameState[] = ['play', 'pause', 'inventory', 'map'];

/** Which screen follows which: what buttons, shortcuts and interruptions do. */
export class Flow {
  private readonly lab: LabDoor;
  private readonly runs: Runs;
  private online: OnlinePlay | undefined;
  private readonly updates = new Updates(
    () => this.game.state === 'title' && this.runs.keeper.isSettled,
  );
  private readonly run = { difficulty: 'normal' as Difficulty };
  private readonly showRunChoices = offerChoices('settings', RUN_CHOICES, this.run, () =>
    this.changeDifficulty(),
  );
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
    this.runs = new Runs(game, address, () => this.beginPlay());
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
  async open(): Promise<void> {
    const { opens, isTest, problem } = this.address;
    if (opens === 'room') return this.joinRoom(this.address.room);
    if (opens === 'lab') return this.openLab();
    if (opens !== 'title' || isTest) this.runs.openAddressed();
    if (opens === 'review') this.game.stage?.reveal();

    if (opens === 'title') this.showTitle(problem);
    else this.game.enter(opens);
  }

  act(action: MenuAction | Shortcut): void {
    const { game, runs } = this;
    const { state } = game;

    const isInStage = IN_STAGE.includes(state);
    const isAside = state === 'settings' || state === 'keys' || state === 'confirm';
    if (!isAside) this.openedFrom = state;
    switch (action) {
      case 'begin':
        return game.enter('difficulty');
      case 'easy':
      case 'normal':
      case 'hard':
        return void runs.beginNew(action);
      case 'keys':
        return game.enter('keys');
      case 'muster':
        return game.enter('muster');
      case 'skirmish':
        return this.online?.isInRoom ? this.online.rematch() : void runs.beginSkirmish();
      case 'online':
        return void this.joinRoom();
      case 'continue':
        return void runs.continueStored();
      case 'replace':
        return void runs.beginProposed();
      case 'export':
        return void runs.export(!game.guest && !HAS_BACKDROP.includes(this.openedFrom));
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
        this.online?.leave();
        return game.guest ? this.lab.showLab() : this.showTitle();
      case 'lab':
        return location.assign('?lab');
      case 'pause':
        return this.pauseOrGoBack(isAside);
      case 'inventory':
      case 'map':
        if (state === action) this.resume();
        else if (isInStage) game.enter(action);
        return;
      case 'settings':
        return this.showSettings();
      case 'tuning':
      case 'telemetry':
        if (!isInStage) return;
        if (action === 'tuning' && game.stage?.isOnline)
          return game.parts.hud.say('Online, the host sets the fog and the ranges.');
        // From a menu, the tuning panel is always wanted open.
        void this.lab.toggle(action, action === 'tuning' && state !== 'play');
        return this.resume();
      case 'lens':
        return game.toggleLens();
      case 'sound':
        return game.parts.preferences.toggleSound();
    }
  }

  private beginPlay(): void {
    if (this.wasInterrupted) this.game.enter('pause');
    else this.resume();
  }

  /** With no code, it makes a new room. */
  private async joinRoom(code?: string): Promise<void> {
    const { game } = this;
    game.enter('connecting');
    try {
      const { OnlinePlay } = await import('./online-play.js');
      this.online ??= new OnlinePlay(game, {
        onReady: () => this.beginPlay(),
        onEnd: (notice) => this.showTitle(notice),
      });
      if (game.state === 'connecting') this.online.join(code);
    } catch {
      this.showTitle('Online play could not be loaded. Check the connection.');
    }
  }

  private async openLab(): Promise<void> {
    try {
      await this.lab.openLab((level, note) => void this.runs.beginTrial(level, note));
    } catch {
      this.showTitle('The fog lab could not be loaded. Check the connection.');
    }
  }

  private pauseOrGoBack(isAside: boolean): void {
    const { game } = this;
    if (game.state === 'keys') {
      this.showSettings();
    } else if (isAside) {
      game.enter(this.openedFrom);
    } else if (game.state === 'play') {
      game.enter('pause');
      void this.runs.keeper.save();
    } else if (game.state === 'review' || game.state === 'muster' || game.state === 'difficulty') {
      this.showTitle();
    } else if (IN_STAGE.includes(game.state)) {
      this.resume();
    }
  }

  private showTitle(notice = ''): void {
    this.game.enter('title', notice);
    void this.runs.putAway().then(() => this.updates.takeIfIdle());
  }

  private showSettings(): void {
    const session = this.openedFrom === 'title' ? undefined : this.game.campaign?.session;
    document.body.classList.toggle('in-run', session !== undefined);
    this.run.difficulty = session?.difficulty ?? 'normal';
    this.showRunChoices();
    this.game.enter('settings');
  }

  private changeDifficulty(): void {
    if (this.game.campaign) this.game.campaign.session.difficulty = this.run.difficulty;
    void this.runs.keeper.save();
  }

  private resume(): void {
    this.wasInterrupted = false;
    this.resumesWithContext = !this.hasContext;
    if (!this.hasContext) this.game.enter('pause', CONTEXT_LOST);
    else if (this.game.state !== 'play') this.game.enter('play');
  }

  /** Pauses, and lets go of everything that is held. */
  interrupt(): void {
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
