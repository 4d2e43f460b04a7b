import { CanvasTexture, LinearFilter, Vector4 } from 'three';
import type { DrawnSolid } from '../../world/level-plan.js';
import { canvasOf } from './pictures.js';

/** It is painted again for each move of a drag, so it is kept small. */
const MOST_PIXELS = 2 ** 20;
const MOST_PIXELS_PER_UNIT = 8;
/** World units of open ground round the level, so that a wall along its edge has an outside. */
const BORDER = 1;

/** Where walls stand, as a texture. From it, the shader finds the inside of a mass and its shade. */
export class WallMass {
  readonly texture: CanvasTexture;
  /** The x and z of its corner, and its share that one unit takes along each. */
  readonly place: Vector4;
  private readonly context: CanvasRenderingContext2D;
  private readonly pixelsPerUnit: number;

  constructor(levelWidth: number, levelDepth: number) {
    const [width, depth] = [levelWidth + 2 * BORDER, levelDepth + 2 * BORDER];
    const most = Math.min(Math.sqrt(MOST_PIXELS / (width * depth)), 2048 / Math.max(width, depth));
    this.pixelsPerUnit = Math.max(1, Math.min(Math.floor(most), MOST_PIXELS_PER_UNIT));
    this.context = canvasOf(width * this.pixelsPerUnit, depth * this.pixelsPerUnit);
    this.texture = new CanvasTexture(this.context.canvas);
    this.texture.flipY = this.texture.generateMipmaps = false;
    this.texture.minFilter = LinearFilter;
    this.place = new Vector4(-BORDER, -BORDER, 1 / width, 1 / depth);
  }

  paint(walls: DrawnSolid[]): void {
    const { context, pixelsPerUnit } = this;
    context.resetTransform();
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = '#000';
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    // Two walls that each cover half a pixel then cover all of it.
    context.globalCompositeOperation = 'lighter';
    context.fillStyle = '#f00';
    for (const wall of walls) {
      const angle = wall.shape === 'box' ? wall.angle : 0;
      const [cos, sin] = [Math.cos(angle) * pixelsPerUnit, Math.sin(angle) * pixelsPerUnit];
      const [x, y] = [(wall.x + BORDER) * pixelsPerUnit, (wall.z + BORDER) * pixelsPerUnit];
      context.setTransform(cos, sin, -sin, cos, x, y);
      if (wall.shape === 'box') {
        context.fillRect(-wall.halfX, -wall.halfZ, 2 * wall.halfX, 2 * wall.halfZ);
      } else {
        context.beginPath();
        context.arc(0, 0, wall.radius, 0, 2 * Math.PI);
        context.fill();
      }
    }
    this.texture.needsUpdate = true;
  }
}
