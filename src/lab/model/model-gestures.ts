import { type Box3, type PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { PITCH, type ScreenPoint } from '../../view/follow-camera.js';
import { gap, spotOf, TAP_SLOP } from '../editor/gestures.js';
import { REACH } from '../editor/picking.js';

/** World units from the camera to what it turns round. */
const DISTANCE = { least: 2, first: 48 };

/** What the gestures do. Spots are in CSS pixels. */
export interface GestureActions {
  /** Where the eye's feet and its middle are drawn. */
  eyeSpots(): [ScreenPoint, ScreenPoint];
  putEye(spot: ScreenPoint): void;
  point(spot: ScreenPoint): void;
  tap(spot: ScreenPoint): void;
  cameraMoved(): void;
}

/** Dragging the eye moves it, and any other drag orbits. The right button, or two fingers, pan. */
export class ModelGestures {
  private readonly orbit: OrbitControls;
  /** `toFeet` is from the pointer to the eye's feet, if the eye is held. */
  private press:
    { id: number; start: ScreenPoint; toFeet?: ScreenPoint; isTap: boolean } | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly camera: PerspectiveCamera,
    private readonly actions: GestureActions,
  ) {
    // Before the controls listen, so that a press on the eye can switch them off.
    surface.addEventListener('pointerdown', (event) => this.begin(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => this.end(event));
    surface.addEventListener('pointercancel', (event) => this.end(event));
    surface.addEventListener('dblclick', (event) => actions.putEye(spotOf(event)));
    // Else the level that is behind the model would zoom too.
    surface.addEventListener('wheel', (event) => event.stopPropagation());
    this.orbit = new OrbitControls(camera, surface);
    this.orbit.screenSpacePanning = false;
    this.orbit.minDistance = DISTANCE.least;
    this.orbit.maxPolarAngle = Math.PI / 2;
    this.orbit.addEventListener('change', () => actions.cameraMoved());
  }

  /** At the eye, or at the whole of a model that is small enough. */
  lookAt(feet: Vector3, bounds: Box3): void {
    const size = bounds.min.distanceTo(bounds.max);
    const distance = Math.min(DISTANCE.first, 1.2 * size + 4);
    const focus = distance < DISTANCE.first ? bounds.getCenter(new Vector3()).setY(feet.y) : feet;
    this.orbit.maxDistance = 3 * size + DISTANCE.first;
    this.orbit.target.copy(focus);
    this.camera.position
      .set(0, Math.sin(PITCH), Math.cos(PITCH))
      .multiplyScalar(distance)
      .add(focus);
    this.orbit.update();
  }

  /** Keeps the camera's place from an eye that has moved by this much. */
  shift(by: Vector3): void {
    this.orbit.target.add(by);
    this.camera.position.add(by);
  }

  /** A step on the ground, from one on the screen: x to the right, and z down. */
  onGround(x: number, z: number): Vector3 {
    return new Vector3(x, 0, z).applyAxisAngle(this.camera.up, this.orbit.getAzimuthalAngle());
  }

  dispose(): void {
    this.orbit.dispose();
  }

  private begin(event: PointerEvent): void {
    if (this.press) {
      this.press.isTap = false;
      return;
    }
    const start = spotOf(event);
    const [feet, middle] = this.actions.eyeSpots();
    const reach = event.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
    const isOnEye = event.button === 0 && gap(start, middle) < reach + gap(middle, feet) / 2;
    const toFeet = isOnEye ? { x: feet.x - start.x, y: feet.y - start.y } : undefined;
    this.press = { id: event.pointerId, start, toFeet, isTap: event.button === 0 };
    this.orbit.enabled = !isOnEye;
    this.surface.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, actions } = this;
    const spot = spotOf(event);
    if (!press && event.pointerType === 'mouse') actions.point(spot);
    if (press?.id !== event.pointerId) return;
    press.isTap &&= gap(spot, press.start) < TAP_SLOP;
    if (press.toFeet && !press.isTap)
      actions.putEye({ x: spot.x + press.toFeet.x, y: spot.y + press.toFeet.y });
  }

  private end(event: PointerEvent): void {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    if (event.type === 'pointerup') {
      // A quick flick ends past its last move.
      this.move(event);
      if (press.isTap) this.actions.tap(spotOf(event));
    }
    this.press = undefined;
    this.orbit.enabled = true;
  }
}
