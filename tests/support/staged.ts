// A small level with its scene, and no renderer.
import { Stage } from '../../src/app/stage.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { defaultSettings } from '../../src/protocol/settings.js';
import { LocalSession } from '../../src/session/local-session.js';
import { arenaLevel } from './arena.js';

export const FRAME = { seconds: 1 / 60, time: 0, blend: 1 };

/** `layout` is as for `arenaLevel`. The screen is a phone's. */
export function openStage(layout, settings = {}) {
  const stage = new Stage(
    new LocalSession(arenaLevel(layout), 1, defaultTuning()),
    defaultTuning(),
    { ...defaultSettings(), ...settings },
  );
  stage.view.camera.resize(360, 640);
  stage.arrange('play', FRAME);
  return stage;
}

export function run(stage, ticks, command = {}) {
  for (let tick = 0; tick < ticks; tick++) {
    stage.tick({ ...neutralCommand(), ...command });
    stage.arrange('play', FRAME);
  }
}

export function runUntil(stage, holds, command = {}) {
  for (let ticks = 0; !holds(stage.session.view); ticks++) {
    if (ticks > 1200) throw new Error(`It never held: ${holds}`);
    run(stage, 1, command);
  }
}
