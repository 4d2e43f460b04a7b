import { showStandings } from '../../ui/menus/skirmish-menus.js';
import type { ScreenMaker } from '../screen.js';
import { inGameActions } from './in-game.js';

export const pause: ScreenMaker<'pause'> = (app, game) => ({
  actions: {
    ...inGameActions(app, game),
    settings: () => app.screens.open('settings', undefined),
    quit: () => game.exit.leave(),
    ...game.actions,
  },
  onShow: () => showStandings(game.stage.session),
});
