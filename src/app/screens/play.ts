import type { ScreenMaker } from '../screen.js';
import { inGameActions } from './in-game.js';

export const play: ScreenMaker<'play'> = (app, game) => {
  const { screens, presenter, hud, autosave, interruptions } = app;
  const { stage } = game;
  return {
    game,
    actions: {
      ...inGameActions(app, game),
      back() {
        screens.open('pause', game);
        return autosave.save();
      },
    },
    isAnimated: () => true,
    tick: (command) => game.tick(command ?? presenter.readControls(stage)),
    onShow() {
      hud.follow(stage.session.view, false);
      interruptions.notePlay();
    },
  };
};
