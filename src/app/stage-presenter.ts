import { FreeAim } from '../input/free-aim.js';
import type { Controls } from '../input/controls.js';
import type { Command } from '../protocol/command.js';
import type { GameState } from '../protocol/game-state.js';
import type { PlayerView } from '../protocol/player-view.js';
import type { Tuning } from '../content/tuning.js';
import type { Session } from '../session/session.js';
import type { Hud } from '../ui/hud/hud.js';
import { keepClear } from '../ui/hud/keep-clear.js';
import type { Display } from '../view/display.js';
import type { Frame } from '../view/frame.js';
import type { Soundscape } from '../audio/soundscape.js';
import type { Guides } from './guides.js';
import type { Preferences } from './preferences.js';
import { Stage } from './stage.js';

/** Joins a stage to the player: the controls to the stage, and the stage to the canvas, the HUD and the speakers. */
export class StagePresenter {
  /** Called with each new stage. */
  onLoad: (stage: Stage) => void = () => {};
  /** Adds the tuning panel's lines to the scene. */
  drawDebug: (stage: Stage) => void = () => {};
  private disposeLast = () => {};
  private readonly freeAim = new FreeAim();

  constructor(
    private readonly tuning: Tuning,
    private readonly preferences: Preferences,
    private readonly controls: Controls,
    private readonly display: Display,
    private readonly hud: Hud,
    readonly guides: Guides,
    private readonly sound: Soundscape,
  ) {}

  /** Builds the session's scene, in place of the last one. */
  load(session: Session): Stage {
    this.disposeLast();
    const stage = new Stage(session, this.tuning, this.preferences.settings);
    this.disposeLast = () => stage.dispose();
    this.display.prepare(stage.view);
    this.hud.begin(session.scenery, session.view);
    this.guides.begin(stage);
    this.onLoad(stage);
    return stage;
  }

  /** Call once a tick. */
  readControls(stage: Stage): Command {
    const command = this.controls.read(stage.view.camera, stage.session.view.hero);
    this.freeAim.apply(command, stage.session.view);
    stage.view.camera.push(this.controls.panning);
    return command;
  }

  tick(stage: Stage, command: Command): PlayerView {
    const view = stage.tick(command);
    this.sound.follow(view);
    this.hud.follow(view);
    return view;
  }

  /** Returns false, and draws nothing, on a screen that must not show the world. */
  draw(stage: Stage, screen: GameState, frame: Frame, isStill: boolean): boolean {
    const { settings, reducesMotion } = this.preferences;
    const hasLensUp = stage.session.view.isLensRaised;
    stage.view.reducesMotion = reducesMotion;
    stage.view.shakeShare = settings.shake;
    stage.view.look = hasLensUp ? 'thermal' : settings.look;
    this.display.fit(stage.view);
    if (!stage.arrange(screen, frame)) return false;
    if (!stage.isOnline) this.drawDebug(stage);
    this.display.draw(stage.view);
    this.guides.draw(isStill);
    this.hud.notePanned(stage.view.camera.isPanned);
    keepClear(stage.session.view, stage.view.camera, stage.view.stealth.marks.gauges);
    return true;
  }
}
