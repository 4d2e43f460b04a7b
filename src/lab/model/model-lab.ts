import type { ExploredMap } from 'duskward/fog';
import { Box3, type Mesh, Vector3, type WebGLRenderer } from 'three';
import { counted } from '../../data/json-text.js';
import { shorten } from '../../data/quote.js';
import { byId, fill } from '../../ui/dom.js';
import type { ScreenPoint } from '../../view/follow-camera.js';
import { ARROWS } from '../editor/commands.js';
import type { Editor } from '../editor/editor.js';
import { attempt, tellUser } from '../editor/messages.js';
import { MARKER_MIDDLE } from '../editor/picking.js';
import { fogSettingsOf } from '../editor/view-options.js';
import { hasSameValues } from '../work/work.js';
import { disposeModelMeshes, trianglesOf } from './meshes.js';
import { modelCode } from './model-code.js';
import { ModelFolder } from './model-folder.js';
import { ModelGestures } from './model-gestures.js';
import { ModelView } from './model-view.js';
import { above, ModelWorld } from './model-world.js';
import type { Model } from './model.js';
import { openFloorOf } from './open-floor.js';
import { LARGEST_SIDE, place, type Placing } from './placing.js';
import { type PointedPlace, sightingInWords, sightingOf } from './sighting.js';
import { type Storeys, storeysBeside } from './storeys.js';

/** World units: an arrow key's step, the usual height of the cut, and its gap below a ceiling. */
const STRIDE = 0.5;
const CUT = { usual: 2.4, gap: 0.1 };
const NO_FLOOR = 'No floor was found, so the eye is on top of it. Try the other up axis.';

/** A model as it is placed now, with all that is built on that. */
interface Built {
  placing: Placing;
  world: ModelWorld;
  view: ModelView;
  explored: ExploredMap;
}

/** The lab while it shows a model: its eye, what is pointed at, and its controls. */
export class ModelLab {
  /** What the user should know of how it was placed. */
  readonly notes: string[] = [];
  private readonly surface = Object.assign(document.createElement('div'), { className: 'stage' });
  private readonly camera = ModelView.newCamera();
  private readonly gestures: ModelGestures;
  private readonly folder: ModelFolder;
  private built: Built;
  private feet = new Vector3();
  private pointed: PointedPlace | undefined;
  private cut = { isOn: false, height: CUT.usual };
  private isPuttingEye = false;
  private found: (Storeys & { feet: Vector3 }) | undefined;

  /** Of the editor it uses only the tuning and the options. If it throws, nothing is left behind. */
  constructor(
    private readonly editor: Editor,
    private readonly fileName: string,
    private readonly model: Model,
    placing: Placing,
  ) {
    this.built = this.build(placing);
    byId('lab-view').prepend(this.surface);
    this.gestures = new ModelGestures(this.surface, this.camera, {
      eyeSpots: () => [this.toScreen(this.feet), this.toScreen(above(this.feet, MARKER_MIDDLE))],
      putEye: (spot) => this.putEye(spot),
      point: (spot) => this.point(spot),
      tap: (spot) => (this.isPuttingEye ? this.putEye(spot) : this.point(spot)),
      cameraMoved: () => editor.onChange(),
    });
    this.folder = new ModelFolder(model.format, {
      place: (next) => void this.tryPlacing(next),
      cutAt: (height) => {
        this.cut = { isOn: true, height };
        editor.onChange();
      },
    });
    if (!this.start()) this.notes.push(NO_FLOOR);
  }

  get eye(): Vector3 {
    return this.feet;
  }

  get explored(): ExploredMap {
    return this.built.explored;
  }

  toScreen(point: Vector3): ScreenPoint {
    return this.built.view.toScreen(point);
  }

  /** Call after any change. */
  show(): void {
    const { tuning, options } = this.editor;
    const { world, view, explored, placing } = this.built;
    world.sight.padding = tuning.padding;
    explored.look(above(this.feet, tuning.eyeHeight));
    const settings = fogSettingsOf(tuning, { ...options, team: false });
    view.showFog(settings, options.explored ? explored : undefined);
    view.showEye(this.feet, this.cutHeight);
    this.folder.show(placing, this.cut.height);
    this.showCard();
    this.showState();
  }

  draw(renderer: WebGLRenderer, seconds: number): void {
    this.built.view.draw(renderer, seconds);
  }

  forgetExplored(): void {
    this.built.explored = this.built.world.newExplored(this.editor.tuning.eyeHeight);
  }

  /** Does what the button with this `data-model` says. */
  act(button: string): void {
    if (button === 'put') this.isPuttingEye = !this.isPuttingEye;
    else if (button === 'cut') this.cut.isOn = !this.cut.isOn;
    else this.changeFloor(button === 'up' ? 'up' : 'down');
    this.editor.onChange();
  }

  /** Returns whether the key was one of its own. */
  press({ key }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    if (arrow) this.walk(this.gestures.onGround(arrow.x * STRIDE, arrow.z * STRIDE));
    else if (key === 'PageUp' || key === 'PageDown')
      this.changeFloor(key === 'PageUp' ? 'up' : 'down');
    else if (key === 'Escape') this.isPuttingEye = false;
    else return false;
    this.editor.onChange();
    return true;
  }

  code(): string {
    const { fileName, model, feet } = this;
    const { placing, world } = this.built;
    const cutY = feet.y + this.cutHeight;
    const shown = { fileName, model, placing, placed: world.placed, feet, cutY };
    return modelCode(shown, this.editor.tuning);
  }

  dispose(): void {
    this.gestures.dispose();
    this.surface.remove();
    this.folder.dispose();
    this.built.view.dispose();
    disposeModelMeshes(this.meshes);
  }

  private get meshes(): Mesh[] {
    return this.built.world.placed.root.children as Mesh[];
  }

  private get cutHeight(): number {
    return this.cut.isOn ? this.cut.height : Infinity;
  }

  private build(placing: Placing): Built {
    const world = new ModelWorld(place(this.model, placing));
    const explored = world.newExplored(this.editor.tuning.eyeHeight);
    return { placing, world, explored, view: new ModelView(this.surface, this.camera, world) };
  }

  /** Returns whether a floor was found for the eye. */
  private start(): boolean {
    const { world } = this.built;
    const { bounds } = world.placed;
    const floor = openFloorOf(world, this.editor.tuning.eyeHeight);
    this.feet = floor ?? bounds.getCenter(new Vector3()).setY(bounds.max.y);
    const headroom = world.headroomAt(this.feet);
    const height = Number(Math.min(CUT.usual, headroom - CUT.gap).toFixed(2));
    this.cut = { isOn: Number.isFinite(headroom), height };
    this.gestures.lookAt(this.feet, bounds);
    return floor !== undefined;
  }

  private async tryPlacing(next: Placing): Promise<void> {
    await attempt('It cannot have that size.', () => this.replace(next));
    this.editor.onChange();
  }

  private replace(next: Placing): void {
    const { placing, world, view } = this.built;
    if (hasSameValues(placing, next)) return;
    checkSize(world.placed.bounds, (next.scale / placing.scale) * (next.width / placing.width));
    const { x, z } = this.feet;
    const made = this.model.format === 'heightmap' ? this.meshes : [];
    const built = this.build(next);
    view.dispose();
    disposeModelMeshes(made);
    this.built = built;
    this.pointed = undefined;
    // Hills that only grow taller keep the eye and the camera where they were.
    const ground = next.height !== placing.height && built.world.surfaceAt(x, z);
    if (ground) this.moveWithCamera(ground);
    else tellUser(this.start() ? [] : [NO_FLOOR]);
  }

  private moveWithCamera(feet: Vector3): void {
    this.gestures.shift(feet.clone().sub(this.feet));
    this.feet = feet;
  }

  private walk(by: Vector3): void {
    const next = this.built.world.stepFrom(this.feet, by, this.editor.tuning.eyeHeight);
    if (next) this.moveWithCamera(next);
  }

  /** Found once for each place of the eye, since that reads every triangle of a floor. */
  private get storeys(): Storeys {
    const { feet } = this;
    const { eyeHeight } = this.editor.tuning;
    if (this.found?.feet !== feet)
      this.found = { feet, ...storeysBeside(this.built.world, feet, eyeHeight) };
    return this.found;
  }

  private changeFloor(way: keyof Storeys): void {
    this.moveWithCamera(this.storeys[way] ?? this.feet);
  }

  private putEye(spot: ScreenPoint): void {
    const { world, view } = this.built;
    const pointed = view.pick(spot);
    const floor =
      pointed && world.floorAt(pointed.point, pointed.toward, this.editor.tuning.eyeHeight);
    if (!floor) return;
    this.feet = floor;
    this.isPuttingEye = false;
    this.editor.onChange();
  }

  /** The eye itself is not asked about, so that it can be dragged round what is. */
  private point(spot: ScreenPoint): void {
    const pointed = this.built.view.pick(spot);
    if (!pointed || pointed.point.distanceTo(this.feet) < 1) return;
    this.pointed = pointed;
    this.editor.onChange();
  }

  private showCard(): void {
    const { pointed, isPuttingEye } = this;
    const { world, view, explored } = this.built;
    const { tuning, options } = this.editor;
    const { eyeHeight, playerVisionRadius: range } = tuning;
    const sighting = pointed && sightingOf(world, this.feet, pointed, { eyeHeight, range });
    view.showSighting(pointed, options.sight ? sighting : undefined);
    byId('lab-help').hidden = sighting !== undefined && !isPuttingEye;
    byId('lab-why').hidden = !byId('lab-help').hidden;
    fill(
      'lab-help',
      isPuttingEye
        ? 'Press on a floor to put the eye there.'
        : 'Drag the amber eye over any floor. Point at anything to learn what hides it. Drag elsewhere to orbit, and pan with the right button or two fingers.',
    );
    if (!pointed || !sighting) return;
    const { verdict, details } = options.sight
      ? sightingInWords(sighting, range)
      : { verdict: 'own sight is off', details: '' };
    const memory = Math.round(explored.at(pointed.point.x, pointed.point.z));
    fill('lab-verdict', verdict);
    fill('lab-reasons', options.explored ? `${details} Explored ${memory} of 255.` : details);
  }

  private showState(): void {
    const { bounds, parts } = this.built.world.placed;
    const size = bounds.getSize(new Vector3());
    const sides = [size.x, size.z].map((side) => Number(side.toPrecision(3))).join(' × ');
    const triangles = this.meshes.reduce((sum, mesh) => sum + trianglesOf(mesh), 0);
    const counts = `blockers: ${counted(parts.length)} · triangles: ${counted(triangles)}`;
    fill('lab-count', `${shorten(this.fileName)} · ${sides} units · ${counts}`);
    byId('lab').dataset.shows = this.model.format === 'heightmap' ? 'heightmap' : 'model';
    byId('lab-put').ariaPressed = String(this.isPuttingEye);
    byId('lab-cut').ariaPressed = String(this.cut.isOn);
    byId('lab-up').toggleAttribute('disabled', !this.storeys.up);
    byId('lab-down').toggleAttribute('disabled', !this.storeys.down);
  }
}

function checkSize(bounds: Box3, growth: number): void {
  const across = bounds.min.distanceTo(bounds.max) * growth;
  if (across >= 0.1 && across <= LARGEST_SIDE) return;
  throw new Error(
    `It would be ${counted(Number(across.toPrecision(3)))} units across, and the lab shows from 0.1 to ${counted(LARGEST_SIDE)}.`,
  );
}
