import type { App } from './app.js';

interface Panel {
  isOpen: boolean;
}

export type PanelName = 'tuning' | 'telemetry';

/** Fetches the designer's panels when they are first asked for. Players never download them. */
export class Panels {
  /** Called after the last change of a drag, or of a typed value. */
  onTuningSettled = () => {};
  private readonly loaded = new Map<PanelName, Promise<Panel>>();

  constructor(private readonly app: App) {}

  async toggle(name: PanelName, mustOpen: boolean): Promise<void> {
    const loading = this.loaded.get(name) ?? this.load(name);
    this.loaded.set(name, loading);
    try {
      const panel = await loading;
      panel.isOpen = mustOpen || !panel.isOpen;
    } catch {
      this.loaded.delete(name);
      this.app.hud.say(`The ${name} panel could not be loaded. Check the connection.`);
    }
  }

  private async load(name: PanelName): Promise<Panel> {
    const { tuning, display, screens, presenter, loop } = this.app;
    if (name === 'telemetry') {
      const { TelemetryPanel } = await import('../lab/panels/telemetry-panel.js');
      return new TelemetryPanel(display.canvas);
    }
    const { TuningPanel } = await import('../lab/panels/tuning-panel.js');
    const panel = new TuningPanel(tuning, {
      isFogged: () => screens.game?.stage.isFogged ?? true,
      onChange() {
        const stage = screens.game?.stage;
        if (stage && !stage.isOnline) stage.view.retune(tuning);
        loop.redraw();
      },
      onSettled: () => this.onTuningSettled(),
    });
    presenter.drawDebug = (stage) => panel.debugDrawing.draw(stage);
    return panel;
  }
}
