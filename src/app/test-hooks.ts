import type { Command } from '../protocol/command.js';
import { Game } from './game.js';
import type { Guest } from './guest.js';
import { Stage } from './stage.js';

function stageHooks({ session, view }: Stage): Guest['hooks'] {
  return {
    hash: () => session.hash(),
    player() {
      const { x, y, z, health } = session.view.hero;
      return { x, y, z, health };
    },
    explored: (x, z) => session.memory.explored.at(x, z),
    toScreen: (x, y, z) => view.camera.toScreen(x, y, z),
  };
}

/** `window.duskward`. Nothing here goes round perception or the fog's state rule. */
export function testHooks(game: Game) {
  const shown = () => game.shownGuest?.hooks ?? stageHooks(game.stage as Stage);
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
    hash: () => shown().hash(),
    player: () => shown().player(),
    /** The explored map, 0 to 255. */
    explored: (x: number, z: number) => shown().explored(x, z),
    /** In CSS pixels. */
    toScreen: (x: number, y: number, z: number) => shown().toScreen(x, y, z),
    stats: () => game.parts.screen.stats(),
  };
}
