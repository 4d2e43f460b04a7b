import { showStandings } from '../../ui/menus/skirmish-menus.js';
import { CampaignGame } from '../games/campaign-game.js';
import type { ScreenMaker } from '../screen.js';
import { inGameActions } from './in-game.js';

export const pause: ScreenMaker<'pause'> = (app, game) => ({
  actions: {
    ...inGameActions(app, game),
    settings: () => app.screens.open('settings', undefined),
    quit: () => game.exit.leave(),
    ...(game instanceof CampaignGame && { retry: () => game.retry() }),
  },
  onShow: () => showStandings(game.stage.session),
});
