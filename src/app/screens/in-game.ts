import type { App } from '../app.js';
import type { Game } from '../games/game.js';
import type { PanelName } from '../panels.js';

/** The actions that play, the pause menu, the inventory and the map share. */
export function inGameActions({ screens, panels, hud }: App, game: Game) {
  const resume = () => {
    if (screens.name !== 'play') screens.go('play', game);
  };
  const togglePanel = (name: PanelName) => {
    if (name === 'tuning' && game.stage.isOnline)
      return hud.say('Online, the host sets the fog and the ranges.');
    // From a menu, the tuning panel is always wanted open.
    void panels.toggle(name, name === 'tuning' && screens.name !== 'play');
    resume();
  };
  return {
    resume,
    inventory: () => screens.open('inventory', game),
    map: () => screens.open('map', game),
    tuning: () => togglePanel('tuning'),
    telemetry: () => togglePanel('telemetry'),
  };
}
