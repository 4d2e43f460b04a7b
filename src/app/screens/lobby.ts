import type { ScreenMaker } from '../screen.js';

/** Its other controls ask the host for a change, and are LobbyScreen's. */
export const lobby: ScreenMaker<'lobby'> = (_, exit) => ({ actions: { quit: () => exit.leave() } });
