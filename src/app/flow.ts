import type { OnlinePlay } from './online-play.js';
import type { Shortcut } from '../protocol/bindings.js';
import type { GameState } from '../protocol/game-state.js';
import type { Difficulty } from '../protocol/match.js';
import { offerChoices } from '../ui/choices.js';
import type { MenuAction } from '../ui/menus.js';
import { dismissSaveWarning } from '../ui/save-warning.js';
import { RUN_CHOICES } from '../ui/settings-menu.js';
import type { Address } from './address.js';
import { HAS_BACKDROP } from './backdrop.js';
import { BrowserHistory } from './browser-history.js';
import type { Game } from './game.js';
import { LabDoor } from './lab-door.js';
import { Runs } from './runs.js';
import { Updates } from './updates.js';

const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back.';
const IN_STAGE: GameState[] = ['play', 'pause', 'inventory', 'map'];
/** How many screens lie behind each one that Back leads away from by a rule, where that is not 1. */
const DEPTHS: Partial<Record<GameState, number>> = { title: 0, lab: 0, review: 0, pause: 2 };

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
  private readonly history = new BrowserHistory(() => this.goBackByBrowser());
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
    game.onScreen = () =>
      this.history.follow((DEPTHS[game.trail[0] ?? game.state] ?? 1) + game.trail.length);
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
    switch (action) {
      case 'begin':
        return game.open('difficulty');
      case 'easy':
      case 'normal':
      case 'hard':
        return void runs.beginNew(action);
      case 'keys':
        return game.open('keys');
      case 'muster':
        return game.open('muster');
      case 'skirmish':
        return this.online?.isInRoom ? this.online.rematch() : void runs.beginSkirmish();
      case 'online':
        return void this.joinRoom();
      case 'continue':
        return void runs.continueStored();
      case 'agree':
        return void runs.beginProposed();
      case 'export':
        return void runs.export(!game.guest && !HAS_BACKDROP.includes(game.trail[0] ?? state));
      case 'import':
        return runs.pickFile();
      case 'overwrite':
        return void runs.keeper.overwrite();
      case 'dismiss':
        return dismissSaveWarning();
      case 'resume':
        return this.resume();
      case 'retry':
        game.retry();
        return this.resume();
      case 'quit':
        return this.quit();
      case 'lab':
        return location.assign('?lab');
      case 'pause':
      case 'back':
        return void this.goBack();
      case 'inventory':
      case 'map':
        if (state === action) this.goBack();
        else if (state === 'inventory' || state === 'map') game.enter(action, '', game.trail);
        else if (isInStage) game.open(action);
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
    if (this.game.campaign?.session.view.outcome === 'won') this.game.enter('victory');
    else if (this.wasInterrupted) this.game.enter('pause');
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
        onEnd: (notice) => {
          this.showTitle(notice);
          game.parts.controls.guard.guardAgainstFight();
        },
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

  /** What Escape does. Returns false on a screen that only a choice may leave. */
  private goBack(): boolean {
    const { game } = this;
    const behind = game.trail.at(-1);
    if (behind === 'play' || game.state === 'pause') this.resume();
    else if (behind) game.enter(behind, '', game.trail.slice(0, -1));
    else if (game.state === 'review') this.showTitle();
    else if (game.state !== 'play') return false;
    else {
      game.enter('pause');
      void this.runs.keeper.save();
    }
    return true;
  }

  /** Returns false where there is no screen to go back to. */
  private goBackByBrowser(): boolean {
    const { state } = this.game;
    if (DEPTHS[state] === 0) return false;
    if (state === 'transition') this.wasInterrupted = true;
    else if (!this.goBack()) this.quit();
    return true;
  }

  private quit(): void {
    this.online?.leave();
    if (this.game.guest) this.lab.showLab();
    else this.showTitle();
  }

  private showTitle(notice = ''): void {
    this.game.enter('title', notice);
    void this.runs.putAway().then(() => this.updates.takeIfIdle());
  }

  private showSettings(): void {
    this.run.difficulty = this.game.campaign?.session.difficulty ?? 'normal';
    this.showRunChoices();
    this.game.open('settings');
  }

  private changeDifficulty(): void {
    if (this.game.campaign) this.game.campaign.session.difficulty = this.run.difficulty;
    void this.runs.keeper.save();
  }

  private resume(): void {
    this.wasInterrupted = false;
    this.resumesWithContext = !this.hasContext;
    if (!this.hasContext) this.game.breakIn('pause', CONTEXT_LOST);
    else if (this.game.state !== 'play') this.game.enter('play');
  }

  /** Pauses, and lets go of everything that is held. */
  interrupt(): void {
    this.game.parts.controls.releaseAll();
    // The tuning panel's colour picker takes the focus, and its user wants to watch.
    const isPicking = document.activeElement?.matches('.lil-gui [type=color]') && !document.hidden;
    if (isPicking) return;
    this.wasInterrupted = true;
    if (this.game.state === 'play') this.game.breakIn('pause');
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
