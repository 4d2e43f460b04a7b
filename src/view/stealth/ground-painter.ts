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
    const bounds = boundsOf(corners);
    for (const patch of this.patches) {
      if (!overlaps(patch, bounds)) continue;
      const piece = encloses(patch, bounds) ? corners : clipToRectangle(corners, patch);
      for (let last = 2; last < piece.length && this.count < MOST_VERTICES; last++) {
        for (const index of [0, last - 1, last]) this.addVertex(piece[index], patch, paint);
      }
    }
  }

  /** `width` is in world units. */
  stroke([from, to]: Segment, width: number, paint: Paint): void {
    const length = Math.hypot(to.x - from.x, to.z - from.z);
    if (length === 0) return;
    const asideX = (((from.z - to.z) / length) * width) / 2;
    const asideZ = (((to.x - from.x) / length) * width) / 2;
    const beside = ({ x, z }: Point, side: number) => ({
      x: x + side * asideX,
      z: z + side * asideZ,
    });
    this.fill([beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)], paint);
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
    const at = this.count++ * STRIDE;
    array.set([point.x, heightOn(this.ground, patch, point) + LIFT, point.z], at);
    array.set([color.r, color.g, color.b, opacity], at + 3);
    array.set([origin.x, origin.z, front, PATTERNS[pattern]], at + 7);
  }
}
