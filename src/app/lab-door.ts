import type { Game } from './game.js';
import type { LabHost } from '../lab/editor/fog-lab.js';
import { fill } from '../ui/dom.js';

interface Panel {
  isOpen: boolean;
}

type PanelName = 'tuning' | 'telemetry';

/** Fetches the designer's panels, and the fog lab, when they are first asked for. Players never download them. */
export class LabDoor {
  private readonly panels = new Map<PanelName, Promise<Panel>>();

  constructor(private readonly game: Game) {}

  /** Rejects if the lab cannot be fetched. */
  async openLab(play: LabHost['play']): Promise<void> {
    const { game } = this;
    const { FogLab } = await import('../lab/editor/fog-lab.js');
    const drawFrame = (seconds: number) => game.shownGuest && game.redraw(seconds);
    game.guest = await FogLab.open({
      tuning: game.parts.tuning,
      hasClock: game.hasClock,
      drawFrame,
      play,
    });
    fill('quit', 'Back to the lab');
    this.showLab();
  }

  showLab(): void {
    this.game.unload();
    this.game.enter('lab');
    this.game.guest?.show();
  }

  async toggle(name: PanelName, mustOpen: boolean): Promise<void> {
    const loading = this.panels.get(name) ?? this.load(name);
    this.panels.set(name, loading);
    try {
      const panel = await loading;
      panel.isOpen = mustOpen || !panel.isOpen;
    } catch {
      this.panels.delete(name);
      this.game.parts.hud.say(`The ${name} panel could not be loaded. Check the connection.`);
    }
  }

  private async load(name: PanelName): Promise<Panel> {
    const { game } = this;
    const { tuning, screen } = game.parts;
    if (name === 'telemetry') {
      const { TelemetryPanel } = await import('../lab/telemetry-panel.js');
      return new TelemetryPanel(screen.canvas);
    }
    const { TuningPanel } = await import('../lab/tuning-panel.js');
    const panel = new TuningPanel(tuning, {
      isFogged: () => game.stage?.isFogged ?? true,
      onChange() {
        if (!game.stage?.isOnline) game.stage?.view.retune(tuning);
        game.redraw();
      },
      onSettled: () => game.guest?.keepTuning(),
    });
    game.debugDrawing = panel.debugDrawing;
    return panel;
  }
}
