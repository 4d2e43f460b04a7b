import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { Knowledge } from '../../protocol/knowledge.js';
import { MODES } from '../../content/modes.js';
import { fieldOf, type Point, type Scenery } from '../../world/level.js';
import { NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { drawGroundPlan } from './ground-plan.js';

const PIXELS_PER_UNIT = 12;
/** World units across the minimap. */
const MINIMAP_SPAN = 40;
/** A marker fades over this long, to a trace that stays until its place is seen again. */
const MARKER_FADE_TICKS = 20 * TICKS_PER_SECOND;
const MARKER_TRACE = 0.35;
const ALLY_INK = '#5cc8ff';
/** Each corner's x, whose z is the next. */
const DIAMOND = [2.8, 0, -2.8, 0, 2.8];

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // In memory: the canvases are small, and this keeps them from competing for the GPU.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function blankPen(width: number, height: number): CanvasRenderingContext2D {
  return penOf(Object.assign(document.createElement('canvas'), { width, height }));
}

/** Draws the minimap and the full map of one stage, from what the player knows. */
export class Chart {
  private readonly plan: CanvasRenderingContext2D;
  private readonly darkness: CanvasRenderingContext2D;
  private readonly shades: ImageData;
  private readonly minimap: CanvasRenderingContext2D;
  private drawnFlags: boolean[] = [];
  private readonly corner = { x: 0, z: 0 };
  private exploredVersion = -1;

  constructor(
    private readonly scenery: Scenery,
    private readonly knowledge: Knowledge,
    minimap: HTMLCanvasElement,
  ) {
    const { columns, rows } = knowledge.explored;
    this.plan = blankPen(scenery.width * PIXELS_PER_UNIT, scenery.depth * PIXELS_PER_UNIT);
    this.plan.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
    this.darkness = blankPen(columns, rows);
    this.shades = new ImageData(columns, rows);
    minimap.height = this.mode.hasWholeMinimap
      ? (minimap.width * scenery.depth) / scenery.width
      : minimap.width;
    this.minimap = penOf(minimap);
  }

  /** `gaze` is the place that a panned camera looks at. */
  drawMinimap(view: PlayerView, isFogged: boolean, gaze: Point | undefined): void {
    const { minimap: pen, corner } = this;
    const { width } = pen.canvas;
    const scale = width / this.span;
    corner.x = this.mode.hasWholeMinimap ? 0 : view.hero.x - MINIMAP_SPAN / 2;
    corner.z = this.mode.hasWholeMinimap ? 0 : view.hero.z - MINIMAP_SPAN / 2;
    pen.resetTransform();
    pen.clearRect(0, 0, width, width);
    pen.setTransform(scale, 0, 0, scale, -corner.x * scale, -corner.z * scale);
    this.draw(pen, view, isFogged);
    if (gaze) pen.strokeRect(gaze.x - 8, gaze.z - 6, 16, 12);
  }

  /** The place under a point of the minimap, given in shares of its width. */
  placeAt(across: number, down: number): Point {
    return { x: this.corner.x + across * this.span, z: this.corner.z + down * this.span };
  }

  private get mode() {
    return MODES[this.scenery.mode];
  }

  private get span(): number {
    return this.mode.hasWholeMinimap ? this.scenery.width : MINIMAP_SPAN;
  }

  drawWhole(canvas: HTMLCanvasElement, view: PlayerView, isFogged: boolean): void {
    canvas.width = this.plan.canvas.width;
    canvas.height = this.plan.canvas.height;
    const pen = penOf(canvas);
    pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
    this.draw(pen, view, isFogged);
  }

  private draw(pen: CanvasRenderingContext2D, view: PlayerView, isFogged: boolean): void {
    const { explored, sightings } = this.knowledge;
    const { width, depth, objectives } = this.scenery;
    this.refreshPlan(view);
    this.refreshDarkness();
    pen.drawImage(this.plan.canvas, 0, 0, width, depth);
    if (isFogged) {
      pen.drawImage(
        this.darkness.canvas,
        0,
        0,
        explored.columns * explored.cellSize,
        explored.rows * explored.cellSize,
      );
    }
    // Else the plan's smoothed edge would outline the unexplored stage.
    pen.strokeStyle = '#000';
    pen.lineWidth = 0.8;
    pen.strokeRect(0, 0, width, depth);

    pen.lineWidth = 0.35;
    for (const sighting of sightings) {
      if (sighting.id === NO_ACTOR) continue;
      const faded = Math.min(1, (view.tick - sighting.tick) / MARKER_FADE_TICKS);
      pen.globalAlpha = this.mode.keepsOldSightings
        ? 1 - (1 - MARKER_TRACE) * faded
        : (1 - faded) ** 3;
      // A ring where it was, and a disc where it is.
      this.mark(pen, sighting, '#ff3324', sighting.tick === view.tick);
    }
    pen.globalAlpha = 1;
    if (this.mode.guidesTo === 'objective')
      this.mark(pen, objectives[view.objective], '#e3b04b', false);
    this.drawTeam(pen, view);
    this.mark(pen, view.hero, '#fff3d0', true);
    pen.moveTo(view.hero.x, view.hero.z);
    pen.lineTo(view.hero.x + view.hero.facingX * 2, view.hero.z + view.hero.facingZ * 2);
    pen.stroke();
  }

  /** Where the towers stand is public. Their owners are as last seen. */
  private drawTeam(pen: CanvasRenderingContext2D, { allies, match, team }: PlayerView): void {
    const { towers } = fieldOf(this.scenery);
    pen.lineWidth = 0.7;
    for (const [index, { x, z }] of towers.entries()) {
      const { owner } = match.towers[index];
      const isRivals = owner === 1 - team;
      pen.fillStyle = isRivals ? '#ff3324' : ALLY_INK;
      pen.strokeStyle = '#f3eee2';
      pen.beginPath();
      if (owner === team) pen.arc(x, z, 2.3, 0, 2 * Math.PI);
      else if (!isRivals) pen.rect(x - 1.8, z - 1.8, 3.6, 3.6);
      for (let corner = 0; isRivals && corner < 4; corner++)
        pen.lineTo(x + DIAMOND[corner], z + DIAMOND[corner + 1]);
      pen.closePath();
      if (owner === team || isRivals) pen.fill();
      pen.stroke();
    }
    pen.fillStyle = ALLY_INK;
    for (const { x, z, kind, health } of allies) {
      const half = kind === 'hero' || kind === 'scout' ? 1 : 0.55;
      if (health > 0) pen.fillRect(x - half, z - half, 2 * half, 2 * half);
    }
    pen.lineWidth = this.mode.hasWholeMinimap ? 0.9 : 0.35;
  }

  private mark(pen: CanvasRenderingContext2D, place: Point, ink: string, isFilled: boolean): void {
    pen.fillStyle = pen.strokeStyle = ink;
    pen.beginPath();
    pen.arc(place.x, place.z, 0.85, 0, 2 * Math.PI);
    if (isFilled) pen.fill();
    pen.stroke();
  }

  private refreshPlan(view: PlayerView): void {
    const flags = [...view.standing, ...view.used];
    if (flags.some((flag, index) => flag !== this.drawnFlags[index]))
      drawGroundPlan(this.plan, this.scenery, view);
    this.drawnFlags = flags;
  }

  private refreshDarkness(): void {
    const { data, version } = this.knowledge.explored;
    if (version === this.exploredVersion) return;
    this.exploredVersion = version;
    const shades = this.shades.data;
    for (let cell = 0; cell < data.length; cell++) shades[cell * 4 + 3] = 255 - data[cell];
    this.darkness.putImageData(this.shades, 0, 0);
  }
}
