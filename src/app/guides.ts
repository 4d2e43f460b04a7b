import { onPress } from '../input/hud-buttons.js';
import { Pointing } from '../input/pointing.js';
import { Chart } from '../ui/map/chart.js';
import { byId, fill, onChange } from '../ui/dom.js';
import { Namer } from '../ui/hud/namer.js';
import { type Naming, UNEXPLORED } from '../ui/hud/names.js';
import type { Stage } from './stage.js';

const TICKS_BETWEEN_REDRAWS = 4;

/** What helps the player find their way: the two maps, and the label for what is pointed at. */
export class Guides {
  private current: { stage: Stage; chart: Chart; namer: Namer } | undefined;
  private drawnTick = -Infinity;
  /** The pointer that is held on the minimap. */
  private minimapPress: PointerEvent | undefined;
  private readonly pointing: Pointing;
  private readonly showNaming = onChange((naming: Naming | null) => {
    byId('label').hidden = naming === null;
    byId('label-details').hidden = naming === UNEXPLORED;
    fill('label', naming?.[0] ?? '');
    fill('details', naming?.[1] ?? '');
  });

  constructor(canvas: HTMLElement, openMap: () => void) {
    const minimap = byId('minimap-button');
    onPress(minimap, () => {
      if (!this.current?.stage.view.camera.canPan) openMap();
    });
    minimap.addEventListener('pointerdown', (event) => {
      if (event.button === 0) this.pan(event);
    });
    minimap.addEventListener('pointermove', (event) => {
      if (event.pointerId === this.minimapPress?.pointerId) this.pan(event);
    });
    minimap.addEventListener('pointerleave', () => (this.minimapPress = undefined));
    minimap.addEventListener('pointerup', () => (this.minimapPress = undefined));
    this.pointing = new Pointing(canvas, () => this.name());
  }

  begin(stage: Stage): void {
    const { scenery, memory } = stage.session;
    const chart = new Chart(scenery, memory, byId('minimap') as HTMLCanvasElement);
    this.current = { stage, chart, namer: new Namer(scenery, memory) };
    this.minimapPress = undefined;
  }

  /** Call each frame of play. */
  draw(atOnce: boolean): void {
    if (!this.current) return;
    const { stage, chart } = this.current;
    const { view } = stage.session;
    if (!atOnce && Math.abs(view.tick - this.drawnTick) < TICKS_BETWEEN_REDRAWS) return;
    this.drawnTick = view.tick;
    if (this.minimapPress) this.pan(this.minimapPress);
    const { camera } = stage.view;
    chart.drawMinimap(view, stage.isFogged, camera.isPanned ? camera.focus : undefined);
    this.name();
  }

  drawMap(): void {
    if (!this.current) return;
    const { stage, chart } = this.current;
    chart.drawWhole(byId('map') as HTMLCanvasElement, stage.session.view, stage.isFogged);
  }

  /** Where there are allies to look through, a press on the minimap takes the camera there. */
  private pan(press: PointerEvent): void {
    if (!this.current?.stage.view.camera.canPan) return;
    const { stage, chart } = this.current;
    const { left, top, width } = byId('minimap').getBoundingClientRect();
    this.minimapPress = press;
    stage.lookAt(chart.placeAt((press.clientX - left) / width, (press.clientY - top) / width));
  }

  private name(): void {
    if (!this.current || !this.pointing.isAsking) return this.showNaming(null);
    const { stage, namer } = this.current;
    const ray = stage.view.camera.rayUnder(this.pointing.position);
    this.showNaming(namer.name(ray, stage.session.view, stage.isFogged));
  }
}
