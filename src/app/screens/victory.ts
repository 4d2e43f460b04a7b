import type { ScreenMaker } from '../screen.js';

export const victory: ScreenMaker<'victory'> = ({ screens, menus }, game) => ({
  game,
  actions: {
    begin: () => screens.open('difficulty', undefined),
    retry: () => game.retry(),
    quit: () => game.exit.leave(),
  },
  onShow: () => menus.showTally(game.campaign.tally()),
});
