import { continueRun } from '../games/runs.js';
import type { ScreenMaker } from '../screen.js';

export const title: ScreenMaker<'title'> = (app) => ({
  ...app.backdrop.scene,
  isFirst: true,
  actions: {
    continue: () => continueRun(app),
    begin: () => app.screens.open('difficulty', undefined),
    muster: () => app.screens.open('muster', undefined),
    online: () => app.screens.go('connecting', {}),
    settings: () => app.screens.open('settings', undefined),
    lab: () => location.assign('?lab'),
  },
  async onShow() {
    const { autosave, menus, updates } = app;
    await autosave.putAway();
    menus.offerContinue(await autosave.hasRun());
    updates.takeIfIdle();
  },
});
