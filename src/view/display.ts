import { WebGLRenderer } from 'three';
import { PALETTE } from './palette.js';
import { MOST_PIXEL_RATIO, Resolution } from './resolution.js';
import type { StageView } from './stage-view.js';

/** The canvas and its WebGL context. */
export class Display {
  readonly resolution = new Resolution();
  private readonly renderer: WebGLRenderer;
  private width = 0;
  private height = 0;
  private fitted: StageView | undefined;
  private prepared: StageView | undefined;
  private hasShaders = false;

  /** Returns undefined where there is no WebGL2. */
  static open(canvas: HTMLCanvasElement): Display | undefined {
    const context = canvas.getContext('webgl2', {
      antialias: true,
      alpha: false,
      powerPreference: 'high-performance',
    });
    return context ? new Display(canvas, context) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.setUpContext();
    canvas.addEventListener('webglcontextrestored', () => this.setUpContext());
  }

  get drawCalls(): number {
    return this.renderer.info.render.calls;
  }

  /** Compiles every shader now, so that none is compiled in mid-fight. */
  prepare(stage: StageView): void {
    this.fit(stage);
    this.renderer.compile(stage.scene, stage.camera.camera);
    this.prepared = stage;
    this.hasShaders = true;
  }

  /** Follows the canvas's size and the display's pixel ratio. */
  fit(stage: StageView): void {
    if (!this.resize() && stage === this.fitted) return;
    this.fitted = stage;
    this.renderer.setViewport(0, 0, this.width, this.height);
    stage.camera.resize(this.width, this.height);
    const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(this.canvas);
    stage.camera.covered.top = parseFloat(scrollMarginTop);
    stage.camera.covered.bottom = parseFloat(scrollMarginBottom);
  }

  draw(stage: StageView): void {
    if (stage === this.prepared && !this.hasShaders) this.prepare(stage);
    this.renderer.render(stage.scene, stage.camera.camera);
  }

  /** For drawing something other than a stage. */
  lend(): WebGLRenderer {
    this.resize();
    this.fitted = undefined;
    return this.renderer;
  }

  /** Leaves no picture of the world under a menu. */
  blank(): void {
    this.renderer.info.reset();
    this.renderer.clear();
  }

  stats() {
    const { render, memory, programs } = this.renderer.info;
    const { geometries, textures } = memory;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      geometries,
      textures,
      programs: programs?.length ?? 0,
    };
  }

  /** In a restored context, three forgets the clear colour, and makes shaders only as it needs them. */
  private setUpContext(): void {
    this.renderer.setClearColor(PALETTE.night);
    this.hasShaders = false;
  }

  /** Returns whether anything changed. */
  private resize(): boolean {
    const width = Math.max(1, this.canvas.clientWidth);
    const height = Math.max(1, this.canvas.clientHeight);
    const ratio = Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO) * this.resolution.share;
    const isSameSize = width === this.width && height === this.height;
    if (isSameSize && ratio === this.renderer.getPixelRatio()) return false;
    this.width = width;
    this.height = height;
    this.renderer.setDrawingBufferSize(width, height, ratio);
    return true;
  }
}
