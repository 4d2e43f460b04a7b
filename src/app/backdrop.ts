import { THRESHOLD } from '../content/stages/threshold.js';
import { neutralCommand } from '../protocol/command.js';
import { defaultTuning } from '../content/tuning.js';
import { LocalSession } from '../session/local-session.js';
import type { Display } from '../view/display.js';
import type { Frame } from '../view/frame.js';
import { StageView } from '../view/stage-view.js';
import type { Screen } from './screen.js';

const ZOOM = 1.55;
const TURNING_TICKS = 20;
/** The lantern-bearer looks back, toward the player. */
const STILL = { ...neutralCommand(), aimX: -0.5, aimZ: 1 };

/** A stage of its own, so that it tells nothing of any run. */
class GateScene {
  readonly view: StageView;
  private readonly session: LocalSession;
  private readonly focus = { x: 0.5, z: 0.5 };

  constructor() {
    // The watch is blind, so that it keeps to its rounds.
    const tuning = { ...defaultTuning(), enemyVisionRadius: 0 };
    this.session = new LocalSession(THRESHOLD, 1, tuning);
    this.view = new StageView(THRESHOLD.scenery, tuning, this.session.memory);
    this.view.fog.enabled = this.view.exploredMask.isOn = false;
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

/** The live scene behind the title and the menus that begin a game. It is built when first shown. */
export class Backdrop {
  /** A screen that has the backdrop takes these as its own. */
  readonly scene: Pick<Screen, 'theme' | 'isAnimated' | 'tick' | 'draw'>;
  private built: GateScene | undefined;

  constructor(display: Display, preferences: { readonly reducesMotion: boolean }) {
    const gate = () => (this.built ??= new GateScene());
    this.scene = {
      theme: 'moss',
      isAnimated: () => !preferences.reducesMotion,
      tick: () => gate().advance(1),
      draw(frame) {
        display.fit(gate().view);
        gate().arrange(frame);
        display.draw(gate().view);
      },
    };
  }
}
