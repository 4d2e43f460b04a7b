import './lab.css';

/** The canvas's `dataset` fields, in reading order. */
const LABELS = {
  state: 'State',
  fogOfWarEnabled: 'Fog',
  fogOfWarRays: 'Rays',
  playerVisionRadius: 'Player range',
  enemyVisionRadius: 'Enemy range',
  visibleEnemyIds: 'Enemies seen',
  targetVisible: 'Target visible',
  targetSeesPlayer: 'Target sees you',
  targetLineOfSight: 'Target line clear',
  targetDistance: 'Target distance',
  targetReturnReason: 'Went home',
  frameMs: 'Frame, ms',
  rayFillMs: 'Ray fill, ms',
  drawCalls: 'Draw calls',
  players: 'Players',
  roundTripMs: 'Round trip, ms',
  bytesPerSecond: 'Bytes a second',
  meanCorrection: 'Mean correction',
  worstCorrection: 'Worst correction',
};
const WORDS = new Map([
  ['true', 'yes'],
  ['false', 'no'],
  ['', '–'],
]);

/** Shows the canvas's telemetry to a person. It reads the dataset, so the two cannot differ. */
export class TelemetryPanel {
  private readonly list = document.createElement('dl');
  private readonly values = new Map<string, HTMLElement>();
  private readonly observer = new MutationObserver(() => this.refresh());

  constructor(private readonly canvas: HTMLElement) {
    this.list.id = 'telemetry';
    this.list.hidden = true;
    for (const [field, label] of Object.entries(LABELS)) {
      const value = document.createElement('dd');
      this.list.append(Object.assign(document.createElement('dt'), { textContent: label }), value);
      this.values.set(field, value);
    }
    document.body.append(this.list);
  }

  get isOpen(): boolean {
    return !this.list.hidden;
  }

  set isOpen(isOpen: boolean) {
    this.list.hidden = !isOpen;
    if (isOpen) this.observer.observe(this.canvas, { attributes: true });
    else this.observer.disconnect();
    this.refresh();
  }

  private refresh(): void {
    for (const [field, element] of this.values) {
      const value = this.canvas.dataset[field] ?? '';
      // The fields of a room are there only online.
      for (const part of [element, element.previousElementSibling])
        part?.toggleAttribute('hidden', !(field in this.canvas.dataset));
      const text = WORDS.get(value) ?? value;
      if (element.textContent !== text) element.textContent = text;
    }
  }
}
