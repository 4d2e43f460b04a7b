import { readAddress } from './app/address.js';
import { Flow } from './app/flow.js';
import { Game } from './app/game.js';
import { Guides } from './app/guides.js';
import { Preferences } from './app/preferences.js';
import { Telemetry } from './app/telemetry.js';
import { testHooks } from './app/test-hooks.js';
import { Controls, hasCoarsePointer } from './input/controls.js';
import { defaultTuning } from './protocol/tuning.js';
import { byId } from './ui/dom.js';
import { Hud } from './ui/hud.js';
import { Menus, showUnsupported } from './ui/menus.js';
import { Screen } from './view/screen.js';
import { Soundscape } from './view/sound/soundscape.js';
import { mountMarkup } from './ui/markup.js';

async function start(screen: Screen): Promise<void> {
  const address = readAddress(location.search);
  const tuning = defaultTuning(hasCoarsePointer());
  const sound = new Soundscape();
  const menus = new Menus((action) => flow.act(action));
  const preferences = new Preferences(sound, (notice) => menus.tell(notice));
  const surfaces = {
    canvas: screen.canvas,
    hud: byId('hud'),
    stick: byId('stick'),
    shield: byId('shield'),
  };
  const controls = new Controls(surfaces, preferences.settings.keys, {
    screen: () => game.state,
    onShortcut: (shortcut) => flow.act(shortcut),
    onMenu(move) {
      // A pad's presses are no events, so the sound would never hear of them.
      sound.wake();
      menus.move(move);
    },
    onDevice: (device) => preferences.useDevice(device),
    onLoss: () => flow.interrupt(),
  });
  const game: Game = new Game({
    screen,
    tuning,
    controls,
    preferences,
    menus,
    sound,
    guides: new Guides(screen.canvas, () => flow.act('map')),
    hud: new Hud(),
    telemetry: new Telemetry(screen.canvas.dataset, tuning),
  });
  const flow = new Flow(game, address);
  const offerHooks = () => address.isTest && Object.assign(window, { duskward: testHooks(game) });
  game.hasClock = !address.isTest;
  // A resize clears the canvas, and with the clock stopped no frame would follow.
  window.addEventListener('resize', () => game.redraw());
  await flow.open();
  // A room has no stage until its match begins.
  if (address.opens === 'room') game.onLoad = offerHooks;
  else offerHooks();
  game.run();
}

mountMarkup();
const screen = Screen.open(byId('game') as HTMLCanvasElement);
if (screen) void start(screen);
else showUnsupported();
