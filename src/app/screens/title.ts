import { continueRun } from '../games/runs.js';
import type { ScreenMaker } from '../screen.js';

export const title: ScreenMaker<'title'> = (app) => ({
  ...app.backdrop.scene,
  isFirst: true,
  takesUpdates: true,
  actions: {
    continue: () => continueRun(app),
    begin: () => app.screens.open('difficulty', undefined),
    resumeDescent: () => app.descent.open('resume'),
    todaysDescent: () => app.descent.open('openToday'),
    freshDescent: () => app.descent.open('openFresh'),
    muster: () => app.screens.open('muster', undefined),
    online: () => app.screens.go('connecting', {}),
    settings: () => app.screens.open('settings', undefined),
    lab: () => location.assign('?lab'),
  },
  async onShow() {
    const { autosave, menus, updates, descent } = app;
    descent.mode?.autosave.putAway();
    menus.offerContinue('resume-descent', descent.hasRun);
    await autosave.putAway();
    menus.offerContinue('continue', await autosave.hasRun());
    updates.takeIfIdle();
  },
});
