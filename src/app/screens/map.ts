import type { ScreenMaker } from '../screen.js';
import { inGameActions } from './in-game.js';

export const map: ScreenMaker<'map'> = (app, game) => ({
  actions: {
    ...inGameActions(app, game),
    inventory: () => app.screens.swap('inventory', game),
    map: () => app.screens.act('back'),
  },
  onShow() {
    app.presenter.guides.drawMap();
    app.hud.noteDone('map');
  },
});
