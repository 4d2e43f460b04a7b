import { playAgainstBots } from '../games/skirmish-game.js';
import type { ScreenMaker } from '../screen.js';

/** The set-up of a skirmish against bots. */
export const muster: ScreenMaker<'muster'> = (app) => ({
  ...app.backdrop.scene,
  actions: { skirmish: () => playAgainstBots(app) },
});
