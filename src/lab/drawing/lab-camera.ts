import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { LIMITS } from '../level/draft.js';
import { PITCH } from '../../view/follow-camera.js';
import type { Point } from '../../world/level.js';
import type { ViewOptions } from '../editor/view-options.js';

/** World units across the shorter side of a pane. */
const SPAN = { least: 6, first: 30, most: 400 };
const FIELD_OF_VIEW = 40;
const STEEP_PITCH = MathUtils.degToRad(81);

/** Looks down at one place, as the game's camera does, through either kind of lens. */
export class LabCamera {
  readonly focus = new Vector3();
  kind: ViewOptions['camera'] = 'orthographic';
  isFromAbove = false;
  span = SPAN.first;
  private readonly cameras = {
    orthographic: new OrthographicCamera(),
    perspective: new PerspectiveCamera(FIELD_OF_VIEW),
  };

  get camera(): OrthographicCamera | PerspectiveCamera {
    return this.cameras[this.kind];
  }

  centreOn({ x, z }: Point): void {
    this.focus.set(x, 0, z);
    this.span = SPAN.first;
  }

  zoom(factor: number): void {
    this.span = MathUtils.clamp(this.span / factor, SPAN.least, SPAN.most);
  }

  /** `aspect` is a pane's width over its height. */
  aim(aspect: number): void {
    const { camera } = this;
    const half = this.span / 2 / Math.min(aspect, 1);
    let distance = half / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    if (camera instanceof PerspectiveCamera) camera.aspect = aspect;
    else {
      camera.top = half;
      camera.bottom = -half;
      camera.right = half * aspect;
      camera.left = -half * aspect;
      // So that the tallest thing is still in front of it.
      distance += 2 * LIMITS.height;
    }
    camera.near = distance / 50;
    camera.far = distance * 3;
    const pitch = this.isFromAbove ? STEEP_PITCH : PITCH;
    camera.position
      .set(0, Math.sin(pitch), Math.cos(pitch))
      .multiplyScalar(distance)
      .add(this.focus);
    camera.lookAt(this.focus);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
