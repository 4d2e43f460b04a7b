import type { ScreenMaker } from '../screen.js';
import { inGameActions } from './in-game.js';

export const inventory: ScreenMaker<'inventory'> = (app, game) => ({
  actions: {
    ...inGameActions(app, game),
    inventory: () => app.screens.act('back'),
    map: () => app.screens.swap('map', game),
  },
});
