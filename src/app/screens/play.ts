import type { ScreenMaker } from '../screen.js';
import { inGameActions } from './in-game.js';

export const play: ScreenMaker<'play'> = (app, game) => {
  const { screens, presenter, hud, autosave, loop, interruptions } = app;
  const { stage } = game;
  return {
    game,
    actions: {
      ...inGameActions(app, game),
      back() {
        screens.open('pause', game);
        return autosave.save();
      },
      lens() {
        if (stage.session.view.supplies.lens === 0) return;
        stage.isLensRaised = !stage.isLensRaised;
        hud.noteDone('lens');
        loop.redraw();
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
