import { Vector3 } from 'three';
import { LabView } from '../drawing/lab-view.js';
import type { Point } from '../../world/level.js';
import { pick, REACH, type Pointed } from './picking.js';
import { Editor } from './editor.js';
import { isSameThing, moved, type ThingRef } from './edits.js';
import type { Aim, Tool } from '../tools/tool.js';
import type { ScreenPoint } from '../../view/follow-camera.js';

/** CSS pixels that a press may wander and still be a tap. */
export const TAP_SLOP = 5;
/** The share of the reach for a unit within which a tool snaps to a place. */
const SNAP_SHARE = 0.7;
/** Zoom for a pixel of the wheel. */
const WHEEL_ZOOM = 0.0015;

export const spotOf = ({ clientX, clientY }: MouseEvent): ScreenPoint => ({
  x: clientX,
  y: clientY,
});
export const gap = (first: ScreenPoint, second: ScreenPoint) =>
  Math.hypot(first.x - second.x, first.y - second.y);

const middleOf = (first: ScreenPoint, second: ScreenPoint) => ({
  x: (first.x + second.x) / 2,
  y: (first.y + second.y) / 2,
});

interface Drag {
  start: ScreenPoint;
  /** The point under the pointer, and from it to the thing that is dragged. */
  grip: Vector3;
  offset: Point;
  /** Undefined while the ground is dragged. */
  selection: ThingRef | undefined;
  /** What a tap selects. A terrace moves only once it is selected, so that a drag on it can pan. */
  tapped: ThingRef | undefined;
  /** The tool that the press went to, if any. */
  tool: Tool | undefined;
  hasMoved: boolean;
}

/**
 * Dragging a thing moves it, and dragging the ground pans. The wheel zooms, and two fingers do both. A tool
 * that is in hand takes the presses of the left button and of one finger.
 */
export class Gestures {
  private readonly pointers = new Map<number, ScreenPoint>();
  private drag: Drag | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly editor: Editor,
    private readonly view: LabView,
    private readonly toolbox: { readonly inHand: Tool | undefined },
    private readonly onPoint: (pointed: Pointed) => void,
  ) {
    surface.addEventListener('pointerdown', (event) => this.press(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => this.release(event));
    surface.addEventListener('pointercancel', (event) => this.release(event));
    surface.addEventListener('pointerleave', () => this.aim());
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.zoomAt(spotOf(event), Math.exp(-event.deltaY * WHEEL_ZOOM));
    });
  }

  private press(event: PointerEvent): void {
    if (event.target !== this.surface) return;
    const { editor, view } = this;
    const start = spotOf(event);
    this.surface.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    if (this.pointers.size > 1) {
      // The first finger was the start of a pinch, and meant to move nothing.
      this.drag = undefined;
      this.aim();
      return editor.go(0);
    }
    const pointed = pick(editor, view, start, event.pointerType !== 'mouse');
    const tapped = event.button === 0 ? pointed.selection : undefined;
    const { inHand } = this.toolbox;
    const isUnit = tapped && tapped.list !== 'blockers' && tapped.list !== 'terraces';
    const tool = event.button === 0 && !(isUnit && inHand?.leavesUnits) ? inHand : undefined;
    const isGround = tapped?.list === 'terraces' && !isSameThing(tapped, editor.selection);
    const selection = tool || isGround ? undefined : tapped;
    const grip = view.onPlane(start, pointed.point.y);
    if (selection) editor.select(selection);
    const thing = (selection && !isUnit && editor.selected) || pointed.point;
    const offset = { x: thing.x - grip.x, z: thing.z - grip.z };
    this.drag = { start, grip, selection, tapped, tool, offset, hasMoved: false };
    if (tool) this.aim(this.aimAt(start, event));
    else this.onPoint(pointed);
  }

  private aimAt(spot: ScreenPoint, { pointerType }: PointerEvent): Aim {
    const start = this.drag?.start ?? spot;
    const place = this.view.onGround(spot, start);
    const pixels = SNAP_SHARE * (pointerType === 'mouse' ? REACH.mouse : REACH.finger);
    const beside = this.view.onPlane({ x: spot.x + pixels, y: spot.y }, place.y, start);
    return { x: place.x, z: place.z, reach: place.distanceTo(beside) };
  }

  private aim(at?: Aim, from?: Aim): void {
    if (!this.toolbox.inHand) return;
    this.toolbox.inHand.aim(at, from);
    this.editor.onChange();
  }

  private move(event: PointerEvent): void {
    const { editor, view, drag, pointers } = this;
    const spot = spotOf(event);
    const last = pointers.get(event.pointerId);
    if (!last) {
      if (event.target !== this.surface) this.aim();
      else if (this.toolbox.inHand) this.aim(this.aimAt(spot, event));
      else this.onPoint(pick(editor, view, spot, false));
      return;
    }
    pointers.set(event.pointerId, spot);
    const other = [...pointers.values()].find((each) => each !== spot);
    if (other) {
      const factor = gap(spot, other) / gap(last, other) || 1;
      return this.zoomAt(middleOf(last, other), factor, middleOf(spot, other));
    }
    if (!drag || (!drag.hasMoved && gap(spot, drag.start) < TAP_SLOP)) return;
    drag.hasMoved = true;
    if (drag.tool) return this.aim(this.aimAt(spot, event), this.aimAt(drag.start, event));
    const under = view.onPlane(spot, drag.grip.y, drag.start);
    if (!drag.selection) return this.pan(drag.grip.clone().sub(under));
    editor.preview(
      moved(editor.level, drag.selection, {
        x: under.x + drag.offset.x,
        z: under.z + drag.offset.z,
      }),
    );
  }

  private release(event: PointerEvent): void {
    const { drag, editor } = this;
    const { pointerId, type } = event;
    // A quick flick ends past its last move.
    if (drag && type === 'pointerup') this.move(event);
    if (!this.pointers.delete(pointerId) || !drag) return;
    if (type === 'pointerup' && drag.tool && drag.tool === this.toolbox.inHand) {
      const from = drag.hasMoved ? this.aimAt(drag.start, event) : undefined;
      drag.tool.use(this.aimAt(spotOf(event), event), from);
    }
    this.drag = undefined;
    if (drag.tool) this.aim();
    else if (type === 'pointercancel') editor.go(0);
    else if (drag.selection) editor.commit();
    else if (!drag.hasMoved) editor.select(drag.tapped);
  }

  /** The ground that is under `spot` comes to be under `to`. */
  private zoomAt(spot: ScreenPoint, factor: number, to = spot): void {
    const before = this.view.onPlane(spot, 0);
    this.view.camera.zoom(factor);
    this.editor.onChange();
    this.pan(before.sub(this.view.onPlane(to, 0, spot)));
  }

  private pan(by: Vector3): void {
    const { width, depth } = this.editor.level;
    this.view.camera.focus.add(by).clamp(new Vector3(), new Vector3(width, 0, depth));
    this.editor.onChange();
  }
}
