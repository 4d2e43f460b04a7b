import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { Knowledge } from '../../protocol/knowledge.js';
import { MODES } from '../../content/modes.js';
import { fieldOf, type Point, type Scenery } from '../../world/level.js';
import { NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { drawGroundPlan } from './ground-plan.js';

const PIXELS_PER_UNIT = 12;
/** A large level is drawn coarser, since phones refuse a much larger canvas. */
const MOST_PIXELS = 3072;
/** World units across the minimap. */
const MINIMAP_SPAN = 40;
/** A marker fades over this long, to a trace that stays until its place is seen again. */
const MARKER_FADE_TICKS = 20 * TICKS_PER_SECOND;
const MARKER_TRACE = 0.35;
const ALLY_INK = '#5cc8ff';
/** Each corner's x, whose z is the next. */
const DIAMOND = [2.8, 0, -2.8, 0, 2.8];

const isSame = (flags: boolean[], others: boolean[]) =>
  flags.every((flag, index) => flag === others[index]);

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
  private drawn: Pick<PlayerView, 'standing' | 'used'> = { standing: [], used: [] };
  private readonly corner = { x: 0, z: 0 };
  private readonly pixelsPerUnit: number;
  /** The explored map's version, and the part of it, that `darkness` shows. */
  private shaded = '';

  constructor(
    private readonly scenery: Scenery,
    private readonly knowledge: Knowledge,
    minimap: HTMLCanvasElement,
  ) {
    const { columns, rows } = knowledge.explored;
    const { width, depth } = scenery;
    this.pixelsPerUnit = Math.min(PIXELS_PER_UNIT, MOST_PIXELS / Math.max(width, depth));
    this.plan = blankPen(width * this.pixelsPerUnit, depth * this.pixelsPerUnit);
    this.plan.scale(this.pixelsPerUnit, this.pixelsPerUnit);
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
    this.refreshDarkness(corner, this.span);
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
    pen.scale(this.pixelsPerUnit, this.pixelsPerUnit);
    this.refreshDarkness({ x: 0, z: 0 }, Infinity);
    this.draw(pen, view, isFogged);
  }

  private draw(pen: CanvasRenderingContext2D, view: PlayerView, isFogged: boolean): void {
    const { explored, sightings } = this.knowledge;
    const { width, depth, objectives } = this.scenery;
    this.refreshPlan(view);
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
    const { drawn } = this;
    if (isSame(view.standing, drawn.standing) && isSame(view.used, drawn.used)) return;
    drawGroundPlan(this.plan, this.scenery, view);
    this.drawn = { standing: [...view.standing], used: [...view.used] };
  }

  /** Only in the square that is about to be shown, since a large level has millions of cells. */
  private refreshDarkness(corner: Point, span: number): void {
    const { data, version, columns, rows, cellSize } = this.knowledge.explored;
    const cellAt = (place: number, most: number) =>
      Math.min(Math.max(Math.floor(place / cellSize), 0), most);
    const [left, right] = [cellAt(corner.x - 1, columns), cellAt(corner.x + span + 1, columns)];
    const [top, bottom] = [cellAt(corner.z - 1, rows), cellAt(corner.z + span + 1, rows)];
    const shaded = [version, left, top, right, bottom].join();
    if (shaded === this.shaded) return;
    this.shaded = shaded;
    const shades = this.shades.data;
    for (let row = top; row < bottom; row++) {
      for (let cell = row * columns + left; cell < row * columns + right; cell++)
        shades[cell * 4 + 3] = 255 - data[cell];
    }
    this.darkness.putImageData(this.shades, 0, 0, left, top, right - left, bottom - top);
  }
}
