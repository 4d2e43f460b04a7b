import { BufferGeometry, Color, DoubleSide, DynamicDrawUsage, Mesh, ShaderMaterial } from 'three';
import { InterleavedBuffer, InterleavedBufferAttribute, Vector2 } from 'three';
import fragmentShader from '../../../shaders/game/ground-paint.frag.glsl?raw';
import vertexShader from '../../../shaders/game/ground-paint.vert.glsl?raw';
import type { Ground } from '../../world/ground.js';
import type { Point } from '../../world/level.js';
import type { ExploredMask } from '../explored-mask.js';
import { lookUniforms } from '../look.js';
import { DRAW_ORDER } from '../palette.js';
import { heightOn, type Patch, patchesOf } from './ground-patches.js';
import { boundsOf, clipToRectangle, encloses, overlaps, type Segment } from './polygons.js';

/** The shader knows these by number. */
export const PATTERNS = { solid: 0, gaze: 1, wave: 2 };

export interface Paint {
  pattern: keyof typeof PATTERNS;
  /** In sRGB. */
  color: Color;
  opacity: number;
  /** The middle of the pattern. */
  origin: Point;
  /** World units from there to which a gaze is filled, or a wave has come. */
  front: number;
}

export const paintColor = (hex: number) => new Color(hex).convertLinearToSRGB();

/** World units above the ground, which clears the thickest floor. */
export const LIFT = 0.06;
/** A cone takes about 800. Whatever does not fit is left out, so paint what matters most first. */
const MOST_VERTICES = 24_000;
/** Numbers for each vertex: its position, its colour, and its pattern. */
const STRIDE = 11;

/** Paints shapes on explored ground, afresh for each frame and all in one draw call. */
export class GroundPainter {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly buffer = new InterleavedBuffer(new Float32Array(MOST_VERTICES * STRIDE), STRIDE);
  private readonly seenScale = new Vector2();
  private readonly patches: Patch[];
  private count = 0;
  // A frame has hundreds of strokes, so they share these.
  private readonly bounds = { minX: 0, minZ: 0, maxX: 0, maxZ: 0 };
  private readonly strip = Array.from({ length: 4 }, () => ({ x: 0, z: 0 }));

  constructor(
    private readonly ground: Ground,
    private readonly mask: ExploredMask,
  ) {
    this.patches = patchesOf(ground, mask.size.width, mask.size.depth);
    const buffer = this.buffer.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute('tint', new InterleavedBufferAttribute(buffer, 4, 3))
      .setAttribute('pattern', new InterleavedBufferAttribute(buffer, 4, 7));
    const { uLook, uSeen } = lookUniforms;
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { uLook, uSeen, uSeenScale: { value: this.seenScale } },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(geometry, material);
    // Over the fog, and under the warnings of attacks.
    this.mesh.renderOrder = DRAW_ORDER.groundMark - 0.5;
    this.mesh.frustumCulled = this.mesh.visible = false;
  }

  begin(): void {
    this.count = 0;
  }

  /** The polygon must be convex. */
  fill(corners: Point[], paint: Paint): void {
    const bounds = boundsOf(corners, this.bounds);
    for (const patch of this.patches) {
      if (!overlaps(patch, bounds)) continue;
      const piece = encloses(patch, bounds) ? corners : clipToRectangle(corners, patch);
      for (let last = 2; last < piece.length && this.count < MOST_VERTICES; last++) {
        this.addVertex(piece[0], patch, paint);
        this.addVertex(piece[last - 1], patch, paint);
        this.addVertex(piece[last], patch, paint);
      }
    }
  }

  /** `width` is in world units. */
  stroke([from, to]: Segment, width: number, paint: Paint): void {
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.z - from.z) ** 2);
    if (length === 0) return;
    const asideX = (((from.z - to.z) / length) * width) / 2;
    const asideZ = (((to.x - from.x) / length) * width) / 2;
    for (let corner = 0; corner < 4; corner++) {
      const end = corner === 0 || corner === 3 ? from : to;
      const side = corner < 2 ? 1 : -1;
      this.strip[corner].x = end.x + side * asideX;
      this.strip[corner].z = end.z + side * asideZ;
    }
    this.fill(this.strip, paint);
  }

  end(): void {
    const { buffer, count, mask, mesh } = this;
    mesh.visible = count > 0;
    mesh.geometry.setDrawRange(0, count);
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, count * STRIDE);
    buffer.needsUpdate = true;
    const { width, depth } = mask.size;
    this.seenScale.set(mask.isOn ? 1 / width : 0, 1 / depth);
  }

  private addVertex(point: Point, patch: Patch, paint: Paint): void {
    const { color, opacity, origin, front, pattern } = paint;
    const { array } = this.buffer;
    let at = this.count++ * STRIDE;
    array[at++] = point.x;
    array[at++] = heightOn(this.ground, patch, point) + LIFT;
    array[at++] = point.z;
    array[at++] = color.r;
    array[at++] = color.g;
    array[at++] = color.b;
    array[at++] = opacity;
    array[at++] = origin.x;
    array[at++] = origin.z;
    array[at++] = front;
    array[at] = PATTERNS[pattern];
  }
}
