// Makes the page's lasting parts, and wires them to one another.
import { Controls, hasCoarsePointer } from '../input/controls.js';
import type { Shortcut } from '../content/controls.js';
import { defaultTuning } from '../content/tuning.js';
import { byId, fill } from '../ui/dom.js';
import { Hud } from '../ui/hud/hud.js';
import { Menus } from '../ui/menus/menus.js';
import { offerSetup } from '../ui/menus/skirmish-menus.js';
import { listenToSaveWarning } from '../ui/menus/save-warning.js';
import { DifficultyRow, onSavePicked } from '../ui/menus/settings-menu.js';
import type { Display } from '../view/display.js';
import { Soundscape } from '../audio/soundscape.js';
import { themeOf } from '../view/themes.js';
import { readAddress } from './address.js';
import type { App } from './app.js';
import { Autosave } from './autosave.js';
import { Backdrop } from './backdrop.js';
import { DescentLoader } from './descent-loader.js';
import { FrameLoop } from './frame-loop.js';
import { CampaignGame } from './games/campaign-game.js';
import { exportRun, importRun } from './games/runs.js';
import { Guides } from './guides.js';
import { Interruptions } from './interruptions.js';
import { Panels } from './panels.js';
import { Preferences } from './preferences.js';
import { type Arrival, ScreenMachine } from './screen-machine.js';
import { SCREENS } from './screen-table.js';
import { StagePresenter } from './stage-presenter.js';
import { Telemetry } from './telemetry.js';
import { Updates } from './updates.js';

function createControls(app: App, preferences: Preferences, sound: Soundscape): Controls {
  const surfaces = {
    canvas: byId('game'),
    hud: byId('hud'),
    stick: byId('stick'),
    shield: byId('shield'),
  };
  return new Controls(surfaces, preferences.settings.keys, {
    screen: () => app.screens.name,
    onShortcut(shortcut: Shortcut) {
      if (shortcut === 'sound') preferences.toggleSound();
      else app.screens.act(shortcut === 'pause' ? 'back' : shortcut);
    },
    onMenu(move) {
      // A pad's presses are no events, so the sound would never hear of them.
      sound.wake();
      app.menus.move(move);
    },
    onDevice: (device) => preferences.useDevice(device),
    onLoss: () => app.interruptions.interrupt(),
  });
}

/** What every change of screen does to the page. */
function showScreen(app: App, controls: Controls, sound: Soundscape, arrival: Arrival): void {
  const { name, current, game } = app.screens;
  controls.releaseAll();
  const theme = current.theme ?? (game ? themeOf(game.stage.session.scenery) : 'moss');
  sound.setScene(theme, name === 'play');
  document.body.classList.toggle('in-run', game instanceof CampaignGame);
  if (game) fill('quit', game.exit.label);
  game?.onScreen?.();
  app.menus.show(name, arrival.notice ?? '');
  app.loop.redraw();
  if (name === 'play') controls.guard.endFightGuard();
  if (arrival.isSudden) controls.guard.guardAgainstFight();
  controls.guard.guardAgainstDoubleTap();
}

export function createApp(display: Display): App {
  // The parts refer to one another through this, so it is made first and filled below.
  const app = {} as App;
  const { canvas } = display;
  const tuning = defaultTuning(hasCoarsePointer());
  const sound = new Soundscape();
  const hud = new Hud();
  const autosave = new Autosave();
  const menus = new Menus((action) => app.screens.act(action));
  const preferences = new Preferences(sound, (notice) => menus.tell(notice));
  const controls = createControls(app, preferences, sound);
  const guides = new Guides(canvas, () => app.screens.act('map'));

  Object.assign<App, App>(app, {
    address: readAddress(location.search),
    tuning,
    display,
    hud,
    menus,
    autosave,
    descent: new DescentLoader(app),
    screens: new ScreenMachine(app, SCREENS, (arrival) =>
      showScreen(app, controls, sound, arrival),
    ),
    loop: new FrameLoop(app, controls.pads, sound),
    presenter: new StagePresenter(tuning, preferences, controls, display, hud, guides, sound),
    backdrop: new Backdrop(display, preferences),
    difficultyRow: new DifficultyRow(),
    readSkirmishSetup: offerSetup(),
    panels: new Panels(app),
    telemetry: new Telemetry(canvas.dataset, tuning),
    interruptions: new Interruptions(app, canvas, () => controls.releaseAll()),
    updates: new Updates(
      () =>
        app.screens.current.takesUpdates === true &&
        autosave.isSettled &&
        !app.descent.mode?.store.trouble,
    ),
  });

  onSavePicked((file) => void importRun(app, file));
  listenToSaveWarning({
    onKeep: () => void autosave.overwrite(),
    onExport: () => void autosave.save().then(() => exportRun(app)),
  });
  // A resize clears the canvas, and with the clock stopped no frame would follow.
  window.addEventListener('resize', () => app.loop.redraw());
  return app;
}
