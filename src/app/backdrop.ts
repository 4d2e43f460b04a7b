import { THRESHOLD } from '../content/threshold.js';
import { neutralCommand } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import { defaultTuning } from '../protocol/tuning.js';
import { LocalSession } from '../session/local-session.js';
import type { Frame } from '../view/frame.js';
import { StageView } from '../view/stage-view.js';

/** The states that have it behind their menu. */
export const HAS_BACKDROP: GameState[] = ['title', 'difficulty', 'muster'];

const ZOOM = 1.55;
const TURNING_TICKS = 20;
/** The lantern-bearer looks back, toward the player. */
const STILL = { ...neutralCommand(), aimX: -0.5, aimZ: 1 };

/** The live scene behind the title. It is a stage of its own, so it tells nothing of any run. */
export class Backdrop {
  readonly view: StageView;
  private readonly session: LocalSession;
  private readonly focus = { x: 0.5, z: 0.5 };

  constructor() {
    // The watch is blind, so that it keeps to its rounds.
    const tuning = { ...defaultTuning(), enemyVisionRadius: 0 };
    this.session = new LocalSession(THRESHOLD, 1, tuning);
    this.view = new StageView(THRESHOLD.scenery, tuning, this.session.memory);
    this.view.fog.enabled = this.view.veil.isOn = false;
    this.view.cast.moods.root.visible = this.view.markers.root.visible = false;
    this.view.camera.zoom = ZOOM;
    this.advance(TURNING_TICKS);
    this.view.jumpTo(this.session.inspect().view);
  }

  advance(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      this.session.tick(STILL);
      this.view.follow(this.session.inspect().view);
    }
  }

  /** On a wide screen the gate stands to the right of the menu, and on a tall one above it. */
  arrange(frame: Frame): void {
    const { right, top } = this.view.camera.camera;
    const { start } = THRESHOLD.scenery;
    this.focus.x = start.x - (right > top ? right * 0.36 : 0) + 0.4 * Math.sin(frame.time * 0.2);
    this.focus.z = start.z - (right > top ? 4 : 1.5);
    this.view.camera.panTo(this.focus);
    this.view.arrange(this.session.inspect().view, frame);
  }
}
