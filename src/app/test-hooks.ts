import type { Command } from '../protocol/command.js';
import type { Game } from './game.js';
import type { Stage } from './stage.js';

/** `window.duskward`. Nothing here goes round perception or the fog's state rule. */
export function testHooks(game: Game) {
  const stage = () => game.stage as Stage;
  return {
    /** Reads the real input devices for each tick, then draws one frame. */
    step(ticks = 1): void {
      if (!Number.isInteger(ticks) || ticks < 0) {
        throw new RangeError(`ticks must be a whole number, 0 or more, but got ${ticks}`);
      }
      game.step(ticks);
    },
    /** As `step`, with one given command for each tick. */
    play: (commands: Command[]) => game.step(commands.length, commands),
    hash: () => stage().session.hash(),
    player() {
      const { x, y, z, health } = stage().session.view.hero;
      return { x, y, z, health };
    },
    /** The explored map, 0 to 255. */
    explored: (x: number, z: number) => stage().session.memory.explored.at(x, z),
    /** In CSS pixels. */
    toScreen: (x: number, y: number, z: number) => stage().view.camera.toScreen(x, y, z),
    stats: () => game.parts.screen.stats(),
  };
}
