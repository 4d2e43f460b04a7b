import type { ScreenMaker } from '../screen.js';

export const death: ScreenMaker<'death'> = (_, game) => ({
  game,
  actions: { retry: () => game.retry(), quit: () => game.exit.leave() },
});
