import { Vector3 } from 'three';
import { LabView } from '../drawing/lab-view.js';
import type { Point } from '../../world/level.js';
import { pick, type Pointed } from './picking.js';
import { Editor } from './editor.js';
import { blockerAt, moved, type ThingRef } from './edits.js';
import type { ScreenPoint } from '../../view/follow-camera.js';

/** CSS pixels that a press may wander and still be a tap. */
export const TAP_SLOP = 5;
/** Zoom for a pixel of the wheel. */
const WHEEL_ZOOM = 0.0015;

export const spotOf = ({ clientX, clientY }: MouseEvent): ScreenPoint => ({
  x: clientX,
  y: clientY,
});
export const gap = (first: ScreenPoint, second: ScreenPoint) =>
  Math.hypot(first.x - second.x, first.y - second.y);

interface Drag {
  start: ScreenPoint;
  /** The point under the pointer, and from it to the thing that is dragged. */
  grip: Vector3;
  offset: Point;
  /** Undefined while the ground is dragged. */
  selection: ThingRef | undefined;
  hasMoved: boolean;
}

/** Dragging a thing moves it, and dragging the ground pans. The wheel, or two fingers, zoom. */
export class Gestures {
  private readonly pointers = new Map<number, ScreenPoint>();
  private drag: Drag | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly editor: Editor,
    private readonly view: LabView,
    private readonly onPoint: (pointed: Pointed) => void,
  ) {
    surface.addEventListener('pointerdown', (event) => this.press(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => this.release(event));
    surface.addEventListener('pointercancel', (event) => this.release(event));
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
      return editor.go(0);
    }
    const pointed = pick(editor, view, start, event.pointerType !== 'mouse');
    const selection = event.button === 0 ? pointed.selection : undefined;
    const grip = view.onPlane(start, pointed.point.y);
    const thing = blockerAt(editor.level, selection) ?? pointed.point;
    this.drag = {
      start,
      grip,
      selection,
      offset: { x: thing.x - grip.x, z: thing.z - grip.z },
      hasMoved: false,
    };
    this.onPoint(pointed);
    if (selection) editor.select(selection);
  }

  private move(event: PointerEvent): void {
    const { editor, view, drag, pointers } = this;
    const spot = spotOf(event);
    const last = pointers.get(event.pointerId);
    if (!last) {
      if (event.target === this.surface) this.onPoint(pick(editor, view, spot, false));
      return;
    }
    pointers.set(event.pointerId, spot);
    const other = [...pointers.values()].find((each) => each !== spot);
    if (other) return this.zoomAt(other, gap(spot, other) / gap(last, other) || 1);
    if (!drag || (!drag.hasMoved && gap(spot, drag.start) < TAP_SLOP)) return;
    drag.hasMoved = true;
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
    this.drag = undefined;
    if (type === 'pointercancel') editor.go(0);
    else if (drag.selection) editor.commit();
    else if (!drag.hasMoved) editor.select(undefined);
  }

  private zoomAt(spot: ScreenPoint, factor: number): void {
    const before = this.view.onPlane(spot, 0);
    this.view.camera.zoom(factor);
    this.editor.onChange();
    this.pan(before.sub(this.view.onPlane(spot, 0)));
  }

  private pan(by: Vector3): void {
    const { width, depth } = this.editor.level;
    this.view.camera.focus.add(by).clamp(new Vector3(), new Vector3(width, 0, depth));
    this.editor.onChange();
  }
}
