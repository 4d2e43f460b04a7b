import { STAGES } from '../content/stages.js';
import type { Shortcut } from '../input/keyboard.js';
import type { MenuAction } from '../ui/menus.js';
import type { Address } from './address.js';
import type { Game } from './game.js';
import { LabDoor } from './lab-door.js';

/** The stage's name is shown for at least this long. */
const TRANSITION_MS = 1400;
/** Long enough for the card to be painted before the stage is built. */
const PAINT_MS = 60;
const CONTEXT_LOST = 'The graphics were interrupted. Play goes on as soon as they are back.';

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Which screen follows which: what buttons, shortcuts and interruptions do. */
export class Flow {
  private readonly lab: LabDoor;
  private hasContext = true;
  /** The player looked away since they last chose to play. */
  private wasInterrupted = false;
  private resumesWithContext = false;

  constructor(
    private readonly game: Game,
    private readonly address: Address,
  ) {
    this.lab = new LabDoor(game);
    const { canvas } = game.parts.screen;
    canvas.addEventListener('webglcontextlost', () => this.loseContext());
    canvas.addEventListener('webglcontextrestored', () => this.regainContext());
    window.addEventListener('blur', () => this.interrupt());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.interrupt();
    });
  }

  /** Opens what the address names. */
  open(): void {
    const { opens, isTest, problem } = this.address;
    const stage = opens !== 'title' || isTest ? this.loadStage() : undefined;
    if (opens === 'review') stage?.reveal();
    this.game.enter(opens, problem);
  }

  act(action: MenuAction | Shortcut): void {
    const { game } = this;
    const { state } = game;
    const { sound, menus } = game.parts;
    const isInStage = state === 'play' || state === 'pause' || state === 'inventory';
    switch (action) {
      case 'begin':
        return void this.begin();
      case 'resume':
        return this.resume();
      case 'retry':
        game.stage?.retry();
        return this.resume();
      case 'quit':
        return game.enter('title');
      case 'pause':
        if (state === 'play') game.enter('pause');
        else if (state === 'review') game.enter('title');
        else if (isInStage) this.resume();
        return;
      case 'inventory':
        if (state === 'inventory') this.resume();
        else if (isInStage) game.enter('inventory');
        return;
      case 'tuning':
      case 'telemetry':
        if (!isInStage) return;
        // From a menu, the tuning panel is always wanted open.
        void this.lab.toggle(action, action === 'tuning' && state !== 'play');
        return this.resume();
      case 'sound':
        sound.isMuted = !sound.isMuted;
        return menus.showSound(!sound.isMuted);
    }
  }

  private loadStage() {
    const { stage, seed = crypto.getRandomValues(new Uint32Array(1))[0] } = this.address;
    return this.game.load(STAGES[stage - 1], seed);
  }

  private async begin(): Promise<void> {
    const { stage } = this.address;
    this.wasInterrupted = false;
    this.game.parts.menus.announce(stage, STAGES[stage - 1].scenery.name);
    this.game.enter('transition');
    const shown = wait(TRANSITION_MS);
    await wait(PAINT_MS);
    this.loadStage();
    await shown;
    if (this.wasInterrupted) this.game.enter('pause');
    else this.resume();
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
