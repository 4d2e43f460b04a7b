import { changeAddress } from '../address.js';
import type { ScreenMaker } from '../screen.js';

const NOT_LOADED = 'Online play could not be loaded. Check the connection.';

export const connecting: ScreenMaker<'connecting'> = (app, { code }) => {
  const { screens } = app;
  let leaveRoom = () => changeAddress({ room: undefined });
  const quit = () => {
    leaveRoom();
    screens.go('title', undefined);
  };
  return {
    actions: { quit, back: quit },
    async onShow() {
      try {
        const { joinRoom } = await import('../online/online-play.js');
        if (screens.current === this) leaveRoom = joinRoom(app, code);
      } catch {
        screens.go('title', undefined, { notice: NOT_LOADED });
      }
    },
  };
};
