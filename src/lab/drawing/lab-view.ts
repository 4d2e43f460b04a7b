import { type FogLight, FogOverlay } from 'duskward/fog/three';
import {
  DirectionalLight,
  HemisphereLight,
  type Object3D,
  Plane,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { GroundArt } from '../art/ground-art.js';
import { Blockout } from './blockout.js';
import type { Frame } from '../../view/frame.js';
import { LabCamera } from './lab-camera.js';
import { LevelWorld } from '../editor/level-world.js';
import { PALETTE } from '../../view/palette.js';
import { PRESETS, type Tuning } from '../../content/tuning.js';
import { heroSightOf } from '../../content/stealth.js';
import type { Point } from '../../world/level.js';
import { UnitMarkers } from './unit-markers.js';
import { fogSettingsOf, type ViewOptions } from '../editor/view-options.js';
import { Highlight } from './highlight.js';
import type { ScreenPoint } from '../../view/follow-camera.js';

/** A larger level gets larger cells, so that its height map stays quick to build. */
const MOST_HEIGHT_CELLS = 1300;

/** World units of height between the places at which a ray is tried against the terraces. */
const GROUND_STEP = 0.05;
/** The overlay takes no more. */
const MOST_POOLS = 8;

/** The light of the fires nearest to the eye. */
function poolsOf(world: LevelWorld): FogLight[] {
  const { eye } = world.level;
  const distanceTo = ({ x, z }: Point) => Math.hypot(x - eye.x, z - eye.z);
  return world
    .fires()
    .toSorted((first, second) => distanceTo(first) - distanceTo(second))
    .slice(0, MOST_POOLS)
    .map((fire) => ({ ...fire, y: world.ground.heightAt(fire.x, fire.z) }));
}

export function labLights() {
  const sun = new DirectionalLight(0xfff4e0, 1.7);
  sun.position.set(-5, 9, 3);
  return [new HemisphereLight(0xdfe8ff, 0x303848, 1.5), sun];
}

/** The level under fog, in one pane or in two that show the same place. */
export class LabView {
  readonly camera = new LabCamera();
  readonly selected = new Highlight(PALETTE.amber);
  readonly obstruction = new Highlight(PALETTE.danger);
  readonly probe = new Highlight(0xffffff, 0.9);
  private readonly scene = new Scene();
  private readonly units = new UnitMarkers();
  private readonly raycaster = new Raycaster();
  private built: { world: LevelWorld; blockout: Blockout } | undefined;
  /** One for each pane, each on a layer of its own. */
  private overlays: FogOverlay[] = [];
  private overlaysKey = '';
  private panes: DOMRect[] = [];

  /** `frame` is the part of the page to draw in. `tuning` and `options` are read live. */
  constructor(
    private readonly frame: HTMLElement,
    private readonly tuning: Readonly<Tuning>,
    private readonly options: Readonly<ViewOptions>,
  ) {
    this.scene.add(...labLights(), this.units.root);
    this.scene.add(this.selected.mesh, this.obstruction.mesh, this.probe.mesh);
  }

  add(...objects: Object3D[]): void {
    this.scene.add(...objects);
  }

  /** Call after any change to the world, the tuning, the options or the camera. */
  follow(world: LevelWorld, art: GroundArt | undefined): void {
    const { explored, team, compare } = this.options;
    if (world !== this.built?.world) {
      this.built?.blockout.root.removeFromParent();
      this.built?.blockout.dispose();
      this.built = { world, blockout: new Blockout(world) };
      this.scene.add(this.built.blockout.root);
      this.overlaysKey = '';
    }
    this.built.blockout.follow(art);
    const key = [explored, team, compare === 'off'].join();
    if (key !== this.overlaysKey) this.makeOverlays(world);
    this.overlaysKey = key;
    this.overlays[0].configure(fogSettingsOf(this.tuning, this.options));
    if (compare !== 'off')
      this.overlays[1].configure(
        fogSettingsOf({ ...this.tuning, ...PRESETS[compare] }, this.options),
      );
    const pools = this.options.sight ? poolsOf(world) : [];
    for (const overlay of this.overlays) overlay.setLights(pools);
    this.layOut();
  }

  draw(renderer: WebGLRenderer, frame: Frame): void {
    if (!this.built) return;
    const { world } = this.built;
    const { camera } = this.camera;
    const pageHeight = renderer.domElement.clientHeight;
    this.units.follow(world, this.options);
    const { x, y, z } = world.feetAt(world.level.eye);
    const radius = this.options.sight ? heroSightOf(this.tuning, this.options.lanternOpen) : 0;
    const eyes = [{ x, y, z, radius }];
    renderer.clear();
    renderer.setScissorTest(true);
    for (const [index, { x, bottom, width, height }] of this.panes.entries()) {
      renderer.setViewport(x, pageHeight - bottom, width, height);
      renderer.setScissor(x, pageHeight - bottom, width, height);
      camera.layers.set(0);
      camera.layers.enable(index + 1);
      this.overlays[index].update(camera, eyes, frame.seconds);
      renderer.render(this.scene, camera);
    }
    renderer.setScissorTest(false);
  }

  /** In the first pane, or in the one that holds `near`. */
  toScreen(x: number, y: number, z: number, near?: ScreenPoint): ScreenPoint {
    const pane = this.paneAt(near);
    const clip = new Vector3(x, y, z).project(this.camera.camera);
    return {
      x: pane.x + ((clip.x + 1) / 2) * pane.width,
      y: pane.y + ((1 - clip.y) / 2) * pane.height,
    };
  }

  /** Where a spot meets the level plane at height `y`. A drag keeps to the pane of its `start`. */
  onPlane(spot: ScreenPoint, y: number, start = spot): Vector3 {
    const { ray } = this.rayAt(spot, start);
    return (
      ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -y), new Vector3()) ??
      this.camera.focus.clone()
    );
  }

  /** Where a spot meets the ground or a terrace, whatever stands on it. */
  onGround(spot: ScreenPoint, start = spot): Vector3 {
    const ground = this.built?.world.ground;
    const { ray } = this.rayAt(spot, start);
    const point = new Vector3();
    for (let y = ground?.highest ?? 0; y > 0; y -= GROUND_STEP) {
      ray.at((y - ray.origin.y) / ray.direction.y, point);
      if (ground && ground.heightAt(point.x, point.z) >= y) return point;
    }
    return this.onPlane(spot, 0, start);
  }

  hit(spot: ScreenPoint): ReturnType<Blockout['hit']> {
    this.scene.updateMatrixWorld();
    return this.built?.blockout.hit(this.rayAt(spot, spot));
  }

  private paneAt(spot: ScreenPoint | undefined): DOMRect {
    return this.panes.findLast(({ x, y }) => spot && spot.x >= x && spot.y >= y) ?? this.panes[0];
  }

  private rayAt(spot: ScreenPoint, start: ScreenPoint): Raycaster {
    const { x, y, width, height } = this.paneAt(start);
    const clip = new Vector2((2 * (spot.x - x)) / width - 1, 1 - (2 * (spot.y - y)) / height);
    this.raycaster.setFromCamera(clip, this.camera.camera);
    return this.raycaster;
  }

  private layOut(): void {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    const count = this.overlays.length;
    const isWide = width >= height;
    this.frame.dataset.split = count === 1 ? '' : isWide ? 'across' : 'down';
    this.panes = this.overlays.map((_, index) =>
      isWide
        ? new DOMRect(x + (index * width) / count, y, width / count, height)
        : new DOMRect(x, y + (index * height) / count, width, height / count),
    );
    this.camera.kind = this.options.camera;
    this.camera.isFromAbove = this.options.fromAbove;
    this.camera.aim(this.panes[0].width / this.panes[0].height || 1);
  }

  private makeOverlays(world: LevelWorld): void {
    const { explored, team, compare } = this.options;
    const { width, depth } = world.level;
    const cellSize = Math.max(0.25, Math.max(width, depth) / MOST_HEIGHT_CELLS);
    for (const overlay of this.overlays) overlay.dispose();
    this.overlays = Array.from({ length: compare === 'off' ? 1 : 2 }, (_, index) => {
      const overlay = new FogOverlay({
        world: world.sight,
        heights: { width, depth, cellSize, groundY: (x, z) => world.ground.heightAt(x, z) },
        explored: explored ? world.explored : undefined,
        team: team ? world.team.grid : undefined,
      });
      overlay.mesh.layers.set(index + 1);
      this.scene.add(overlay.mesh);
      return overlay;
    });
  }
}
