import type { ScreenMaker } from '../screen.js';

/** The whole stage from above, with no fog and nothing moving. */
export const review: ScreenMaker<'review'> = (_, game) => {
  game.stage.reveal();
  return {
    game,
    isFirst: true,
    isAnimated: () => true,
    actions: { back: () => game.exit.leave() },
  };
};
