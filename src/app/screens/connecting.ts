import type { ScreenMaker } from '../screen.js';

const NOT_LOADED = 'Online play could not be loaded. Check the connection.';

export const connecting: ScreenMaker<'connecting'> = (app, { code }) => {
  const { screens } = app;
  let leaveRoom = () => {};
  return {
    actions: {
      quit() {
        leaveRoom();
        screens.go('title', undefined);
      },
    },
    async onShow() {
      try {
        const { joinRoom } = await import('../games/online-play.js');
        if (screens.current === this) leaveRoom = joinRoom(app, code);
      } catch {
        screens.go('title', undefined, { notice: NOT_LOADED });
      }
    },
  };
};
