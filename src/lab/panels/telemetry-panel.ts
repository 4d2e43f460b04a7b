import { onPress } from '../../input/hud-buttons.js';
import { byId } from '../../ui/dom.js';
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

function inWords(field: string, value: string): string {
  if (field !== 'visibleEnemyIds') return WORDS.get(value) ?? value;
  if (value === '') return '0';
  const ids = value.split(',');
  return `${ids.length} (${ids.length === 1 ? 'id' : 'ids'} ${ids.join(', ')})`;
}

/** Shows the canvas's telemetry to a person. It reads the dataset, so the two cannot differ. */
export class TelemetryPanel {
  private readonly root = document.createElement('section');
  private readonly values = new Map<string, HTMLElement>();
  private readonly observer = new MutationObserver(() => this.refresh());

  constructor(private readonly canvas: HTMLElement) {
    const close = document.createElement('button');
    close.innerHTML = '<span>Telemetry</span><span>Close ✕</span>';
    Object.assign(close, { ariaLabel: 'Close telemetry', tabIndex: -1 });
    onPress(close, () => (this.isOpen = false));
    const list = document.createElement('dl');
    for (const [field, label] of Object.entries(LABELS)) {
      const value = document.createElement('dd');
      list.append(Object.assign(document.createElement('dt'), { textContent: label }), value);
      this.values.set(field, value);
    }
    Object.assign(this.root, { id: 'telemetry', hidden: true }).append(close, list);
    byId('panels').append(this.root);
  }

  get isOpen(): boolean {
    return !this.root.hidden;
  }

  set isOpen(isOpen: boolean) {
    this.root.hidden = !isOpen;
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
      const text = inWords(field, value);
      if (element.textContent !== text) element.textContent = text;
    }
  }
}
