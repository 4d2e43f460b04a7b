import type { App } from './app.js';
import type { Game } from './games/game.js';

const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back.';

/** Pauses the game when the player looks away, or when the graphics are lost. */
export class Interruptions {
  private hasContext = true;
  /** The player has looked away since they last chose to play. */
  private wasAway = false;
  private waitsForContext = false;

  /** `releaseControls` lets go of every key and finger. */
  constructor(
    private readonly app: App,
    canvas: HTMLCanvasElement,
    private readonly releaseControls: () => void,
  ) {
    canvas.addEventListener('webglcontextlost', () => this.loseContext());
    canvas.addEventListener('webglcontextrestored', () => this.regainContext());
    window.addEventListener('blur', () => this.interrupt());
    window.addEventListener('focus', () => (this.wasAway &&= app.screens.name === 'pause'));
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      this.interrupt();
      void app.autosave.save();
    });
  }

  /** Shows a stage that has just been built. It is paused if the player looked away meanwhile. */
  beginPlay(game: Game): void {
    const { wasAway } = this;
    this.app.screens.go('play', game);
    if (wasAway) this.interrupt();
  }

  /** Call whenever play comes into view. */
  notePlay(): void {
    this.wasAway = false;
    this.waitsForContext = !this.hasContext;
    if (!this.hasContext) this.pause(CONTEXT_LOST);
  }

  interrupt(): void {
    this.releaseControls();
    // The tuning panel's colour picker takes the focus, and its user wants to watch.
    const isPicking = document.activeElement?.matches('.lil-gui [type=color]') && !document.hidden;
    if (isPicking) return;
    this.wasAway = true;
    this.pause();
  }

  private pause(notice?: string): void {
    const { screens } = this.app;
    if (screens.name === 'play' && screens.game)
      screens.open('pause', screens.game, { notice, isSudden: true });
  }

  private loseContext(): void {
    this.hasContext = false;
    if (this.app.screens.name === 'play') this.notePlay();
  }

  private regainContext(): void {
    const { screens, menus, loop } = this.app;
    this.hasContext = true;
    loop.redraw();
    if (screens.name !== 'pause') return;
    menus.tell('');
    if (this.waitsForContext && !this.wasAway) screens.act('back');
  }
}
