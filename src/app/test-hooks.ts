import type { Command } from '../protocol/command.js';
import type { App } from './app.js';
import { addressedCampaign } from './games/runs.js';
import type { Stage } from './stage.js';

/** What `window.duskward` can ask of the thing that is shown. */
export interface Hooks {
  hash(): string;
  player(): { x: number; y: number; z: number; health: number; lanternOpen?: boolean };
  /** The explored map, 0 to 255. */
  explored(x: number, z: number): number;
  /** In CSS pixels. */
  toScreen(x: number, y: number, z: number): { x: number; y: number };
}

function hooksOf({ session, view }: Stage): Hooks {
  return {
    hash: () => session.hash(),
    player() {
      const { x, y, z, health, lanternOpen } = session.view.hero;
      return { x, y, z, health, lanternOpen };
    },
    explored: (x, z) => session.memory.explored.at(x, z),
    toScreen: (x, y, z) => view.camera.toScreen(x, y, z),
  };
}

/**
 * Makes `window.duskward`, and returns the function that publishes it. Nothing here goes round
 * perception or the fog's state rule.
 */
export function prepareTestHooks(app: App): () => void {
  const { screens, loop, presenter, display } = app;
  let lastStage: Stage | undefined;
  // On a screen with no stage, the last one answers. Before any, the addressed one does.
  const shown = () =>
    screens.current.hooks ?? hooksOf(lastStage ?? presenter.load(addressedCampaign(app).session));
  const duskward = {
    /** Reads the real input devices for each tick, then draws one frame. */
    step(ticks = 1): void {
      if (!Number.isInteger(ticks) || ticks < 0) {
        throw new RangeError(`ticks must be a whole number, 0 or more, but got ${ticks}`);
      }
      loop.step(ticks);
    },
    /** As `step`, with one given command for each tick. */
    play: (commands: Command[]) => loop.step(commands.length, commands),
    hash: () => shown().hash(),
    player: () => shown().player(),
    explored: (x: number, z: number) => shown().explored(x, z),
    toScreen: (x: number, y: number, z: number) => shown().toScreen(x, y, z),
    stats: () => display.stats(),
  };
  const publish = () => void Object.assign(window, { duskward });
  presenter.onLoad = (stage) => {
    lastStage = stage;
    publish();
  };
  return publish;
}
