import { beginNewRun } from '../games/runs.js';
import type { ScreenMaker } from '../screen.js';

export const difficulty: ScreenMaker<'difficulty'> = (app) => ({
  ...app.backdrop.scene,
  actions: {
    easy: () => beginNewRun(app, 'easy'),
    normal: () => beginNewRun(app, 'normal'),
    hard: () => beginNewRun(app, 'hard'),
  },
});
