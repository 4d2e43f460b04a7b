import type { Command } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { Level } from '../protocol/level.js';
import type { PlayerView } from '../protocol/player-view.js';
import type { Tuning } from '../protocol/tuning.js';
import { LocalSession } from '../session/local-session.js';
import type { Frame } from '../view/frame.js';
import { StageView } from '../view/stage-view.js';

/** A stage in progress: its session, and the scene that shows it. It needs no browser. */
export class Stage {
  readonly session: LocalSession;
  readonly view: StageView;

  constructor(level: Level, seed: number, tuning: Tuning) {
    this.session = new LocalSession(level, seed, tuning);
    this.view = new StageView(level.scenery, tuning);
    this.view.jumpTo(this.session.view);
  }

  tick(command: Command): PlayerView {
    const { aim } = this.view.camera;
    aim.x = command.aimX;
    aim.z = command.aimZ;
    this.view.follow(this.session.tick(command));
    return this.session.view;
  }

  retry(): void {
    this.session.retry();
    this.view.jumpTo(this.session.view);
  }

  /** From now on the scene is the whole stage, with every enemy in it. */
  reveal(): void {
    this.view.camera.showAll(this.session.scenery);
    this.view.jumpTo(this.session.inspect().view);
  }

  /** Readies the scene for a frame. Returns false if the world must not be drawn at all. */
  arrange(state: GameState, frame: Frame): boolean {
    const { session, view } = this;
    // Before any return, so that no state can be left with the fog of another.
    view.fog.enabled = state === 'play';
    if (state !== 'play' && state !== 'review') return false;
    view.arrange(state === 'play' ? session.view : session.inspect().view, frame);
    return true;
  }

  dispose(): void {
    this.view.dispose();
  }
}
