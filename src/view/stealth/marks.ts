import type { Vec3 } from 'duskward/fog';
import { Color, PlaneGeometry, ShaderMaterial } from 'three';
import fragmentShader from '../../../shaders/game/mark.frag.glsl?raw';
import vertexShader from '../../../shaders/game/mark.vert.glsl?raw';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Ground } from '../../world/ground.js';
import type { Point } from '../../world/level.js';
import { Batch } from '../actors/batch.js';
import type { ExploredMask } from '../explored-mask.js';
import { FACE_CAMERA, type FollowCamera, PITCH } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER } from '../palette.js';

/** An enemy that is heard gives a ripple and a footstep this often. */
const STEP_TICKS = 26;
const RIPPLE_TICKS = 60;
/** World units across. A ripple covers the whole cell in which its enemy may be. */
const SIZES = { ripple: 3.4, gauge: 2.1 };
/** The shader knows these by number. */
const SHAPES = { ripple: 0, gauge: 1, edgeGauge: 2 };
const MOST_SHOWN = 64;

/** The places from which a footstep comes in this tick. */
export const stepsHeard = ({ marks, tick }: PlayerView): Point[] =>
  tick % STEP_TICKS === 0 ? marks.filter(({ suspicion }) => suspicion === 0) : [];

/** Ripples where enemies are heard, and a gauge for each guard that is noticing unseen. One draw call. */
export class Marks {
  readonly batch = new Batch(
    new PlaneGeometry().rotateX(FACE_CAMERA),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      transparent: true,
      depthTest: false,
      depthWrite: false,
    }),
    MOST_SHOWN,
    DRAW_ORDER.marker,
  );
  /** Where the gauges were last drawn. */
  gauges: Vec3[] = [];
  private ripples: (Point & { tick: number })[] = [];
  /** An instance's colour carries its shape, how full or old it is, and an angle. */
  private readonly values = new Color();

  constructor(
    private readonly camera: FollowCamera,
    private readonly ground: Ground,
    private readonly mask: ExploredMask,
  ) {
    // The shader is compiled before play, and must have instance colours by then.
    this.batch.paint(0, this.values);
  }

  clear(): void {
    this.ripples = [];
  }

  /** Call after every tick. */
  follow(view: PlayerView): void {
    this.ripples = this.ripples.filter(({ tick }) => Math.abs(view.tick - tick) < RIPPLE_TICKS);
    for (const { x, z } of stepsHeard(view)) this.ripples.push({ x, z, tick: view.tick });
  }

  draw(view: PlayerView, frame: Frame): void {
    this.batch.begin();
    for (const ripple of this.ripples) {
      const age = (view.tick - ripple.tick + frame.blend) / RIPPLE_TICKS;
      const index = this.batch.addScaled(this.onGround(ripple), SIZES.ripple);
      this.batch.paint(index, this.values.setRGB(SHAPES.ripple, age, ripple.tick % 7));
    }
    this.gauges = [];
    for (const mark of view.marks) {
      if (mark.suspicion === 0) continue;
      const place = this.onGround(mark);
      if (!this.addAtEdge(place, mark.suspicion))
        this.addGauge(place, SHAPES.gauge, mark.suspicion);
    }
    // On the screen, a perceived guard's own cone fills.
    for (const guard of view.enemies)
      if (guard.suspicion > 0) this.addAtEdge(guard, guard.suspicion);
  }

  /** Returns false, and adds nothing, if the place is well within the screen. */
  private addAtEdge(place: Vec3, suspicion: number): boolean {
    const edge = this.camera.clampToOval(place, SIZES.gauge / 2);
    if (!edge) return false;
    const { focus } = this.camera;
    const bearing = Math.atan2((focus.z - edge.z) * Math.sin(PITCH), edge.x - focus.x);
    this.addGauge(edge, SHAPES.edgeGauge, suspicion, bearing);
    return true;
  }

  private addGauge(place: Vec3, shape: number, suspicion: number, bearing = 0): void {
    const index = this.batch.addScaled(place, SIZES.gauge);
    this.batch.paint(index, this.values.setRGB(shape, suspicion, bearing));
    this.gauges.push(place);
  }

  /** The player does not know how high unexplored ground is. */
  private onGround({ x, z }: Point) {
    const isKnown = this.mask.shows({ x, z }, SHOWS_FROM.detail);
    return { x, y: isKnown ? this.ground.heightAt(x, z) : this.camera.focus.y, z };
  }
}
