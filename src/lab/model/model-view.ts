import type { ExploredMap } from 'duskward/fog';
import { type FogSettings, SurfaceFog } from 'duskward/fog/three';
import {
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Plane,
  Ray,
  Scene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import type { ScreenPoint } from '../../view/follow-camera.js';
import { disposeMeshes } from '../../view/materials.js';
import { DRAW_ORDER, PALETTE } from '../../view/palette.js';
import { Highlight } from '../drawing/highlight.js';
import { labLights } from '../drawing/lab-view.js';
import { LINE_COLORS, markerGeometry } from '../drawing/unit-markers.js';
import { materialsOf } from './meshes.js';
import { above, type ModelWorld } from './model-world.js';
import { PartTint } from './part-tint.js';
import type { PointedPlace, Sighting } from './sighting.js';

const FIELD_OF_VIEW = 40;
/** World units: a cut that is above any model. */
const NO_CUT = 1e7;

/** It is drawn through the model, so that it can always be found. */
function marker(color: number, opacity: number) {
  const look = { color, opacity, transparent: true, depthTest: false };
  const mesh = new Mesh(markerGeometry(), new MeshLambertMaterial(look));
  mesh.renderOrder = DRAW_ORDER.actor;
  return mesh;
}

/** One placed model under SurfaceFog, with the eye and the line to what is pointed at. */
export class ModelView {
  private readonly scene = new Scene();
  private readonly cut = new Plane(new Vector3(0, -1, 0), NO_CUT);
  private readonly eye = marker(PALETTE.amber, 1);
  private readonly target = marker(0xffffff, 0.6);
  private readonly line = new Highlight(0xffffff, 0.9);
  private readonly tint = new PartTint(this.cut);
  private fog: SurfaceFog | undefined;
  private explored: ExploredMap | undefined;

  static newCamera = () => new PerspectiveCamera(FIELD_OF_VIEW);

  /** `frame` is the part of the page to draw in. */
  constructor(
    private readonly frame: HTMLElement,
    private readonly camera: PerspectiveCamera,
    private readonly world: ModelWorld,
  ) {
    const { root } = world.placed;
    for (const mesh of root.children)
      for (const material of materialsOf(mesh as Mesh)) material.clippingPlanes = [this.cut];
    this.scene.add(...labLights(), root, this.eye, this.target, this.line.mesh, this.tint.mesh);
  }

  /** `explored` is undefined while that layer is off. */
  showFog(settings: Partial<FogSettings>, explored: ExploredMap | undefined): void {
    if (!this.fog || explored !== this.explored) {
      this.fog?.dispose();
      this.fog = new SurfaceFog({ world: this.world.sight, explored });
      this.fog.applyTo(this.world.placed.root);
      this.explored = explored;
    }
    this.fog.configure(settings);
  }

  /** All that is more than `cutHeight` above the feet is left out of the picture. */
  showEye(feet: Vector3, cutHeight: number): void {
    this.eye.position.copy(feet);
    this.cut.constant = Math.min(feet.y + cutHeight, NO_CUT);
  }

  showSighting(pointed?: PointedPlace, sighting?: Sighting): void {
    const { target, line } = this;
    target.visible = line.mesh.visible = false;
    this.tint.show(this.world, sighting?.stop);
    if (!pointed || !sighting) return;
    const { from, to, stop, withinRange, isGround } = sighting;
    line.showLine(from, stop?.point ?? to);
    target.visible = isGround;
    target.position.copy(pointed.point);
    target.material.color.copy(withinRange && !stop ? LINE_COLORS.seen : LINE_COLORS.unseen);
  }

  draw(renderer: WebGLRenderer, seconds: number): void {
    const { x, bottom, width, height } = this.frame.getBoundingClientRect();
    this.aim();
    this.fog?.update(this.camera, this.eye.position, seconds);
    renderer.setViewport(x, renderer.domElement.clientHeight - bottom, width, height);
    renderer.localClippingEnabled = true;
    renderer.render(this.scene, this.camera);
    renderer.localClippingEnabled = false;
  }

  toScreen(point: Vector3): ScreenPoint {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    this.aim();
    const clip = point.clone().project(this.camera);
    return { x: x + ((clip.x + 1) / 2) * width, y: y + ((1 - clip.y) / 2) * height };
  }

  /** The first surface that is drawn at a spot of the page. */
  pick(spot: ScreenPoint): PointedPlace | undefined {
    const { camera, cut } = this;
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    this.aim();
    const clip = new Vector3((2 * (spot.x - x)) / width - 1, 1 - (2 * (spot.y - y)) / height, 0);
    const ray = new Ray(camera.position, clip.unproject(camera).sub(camera.position).normalize());
    const onCut = ray.intersectPlane(cut, new Vector3());
    const isAboveCut = cut.distanceToPoint(ray.origin) < 0;
    const from = isAboveCut ? onCut : ray.origin;
    const hit = from && this.world.hit(from, ray.at(camera.far, new Vector3()));
    if (!hit || cut.distanceToPoint(above(hit.point, -1e-6)) < 0) return undefined;
    return { ...hit, toward: ray.direction.negate() };
  }

  /** The model's own meshes are not the view's to free. */
  dispose(): void {
    this.fog?.dispose();
    this.tint.dispose();
    this.line.dispose();
    for (const mesh of [this.eye, this.target]) disposeMeshes(mesh);
  }

  private aim(): void {
    const { camera, frame } = this;
    const { bounds } = this.world.placed;
    camera.aspect = frame.clientWidth / frame.clientHeight || 1;
    // A narrow view shows as much across as a square one.
    camera.zoom = Math.min(1, camera.aspect);
    const toModel = bounds.distanceToPoint(camera.position);
    camera.far = toModel + bounds.getSize(new Vector3()).length() + 10;
    camera.near = Math.max(0.1, toModel / 20, camera.far / 20_000);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
