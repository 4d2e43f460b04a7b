import { showStandings } from '../../ui/menus/skirmish-menus.js';
import type { ScreenMaker } from '../screen.js';

export const result: ScreenMaker<'result'> = (_, game) => ({
  game,
  actions: { skirmish: game.rematch, quit: () => game.exit.leave() },
  onShow: () => showStandings(game.stage.session),
});
