import { MathUtils } from 'three';
import { LIMITS } from '../level/draft.js';
import { LabView } from './lab-view.js';
import type { Point } from '../../world/level.js';
import { Editor } from '../editor/editor.js';
import { blockerAt, changed, rounded } from '../editor/edits.js';
import { byId } from '../../ui/dom.js';
import type { DrawnSolid } from '../../world/level-plan.js';

/** World units from a blocker to its handles, which would otherwise cover a small one. */
const STAND_OFF = 0.8;
const TURN_STEP = MathUtils.degToRad(5);

const halvesOf = (blocker: DrawnSolid) =>
  blocker.shape === 'box' ? blocker : { halfX: blocker.radius, halfZ: 0, angle: 0 };
const sized = (half: number) => rounded(MathUtils.clamp(half, 0.05, LIMITS.side));

/** The knobs that turn and resize the selected blocker. */
export class Handles {
  private readonly knobs = { turn: byId('lab-turn'), size: byId('lab-size') };

  constructor(
    private readonly editor: Editor,
    private readonly view: LabView,
  ) {
    this.listen(this.knobs.turn, (_, { x, z }) => ({
      angle: Math.round(Math.atan2(-z, -x) / TURN_STEP) * TURN_STEP,
    }));
    this.listen(this.knobs.size, (blocker, { x, z }) => {
      if (blocker.shape === 'circle') return { radius: sized(Math.hypot(x, z) - STAND_OFF) };
      const [cosine, sine] = [Math.cos(blocker.angle), Math.sin(blocker.angle)];
      return {
        halfX: sized(x * cosine + z * sine - STAND_OFF),
        halfZ: sized(z * cosine - x * sine),
      };
    });
  }

  show(): void {
    const blocker = blockerAt(this.editor.level, this.editor.selection);
    this.knobs.size.hidden = !blocker;
    this.knobs.turn.hidden = blocker?.shape !== 'box';
    if (!blocker) return;
    const { halfX, halfZ } = halvesOf(blocker);
    this.put(this.knobs.size, blocker, halfX + STAND_OFF, halfZ);
    this.put(this.knobs.turn, blocker, -halfX - STAND_OFF, 0);
  }

  private put(knob: HTMLElement, blocker: DrawnSolid, along: number, across: number): void {
    const { angle } = halvesOf(blocker);
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    const top = this.editor.world.ground.placed(blocker).maxY;
    const spot = this.view.toScreen(
      blocker.x + along * cosine - across * sine,
      top,
      blocker.z + along * sine + across * cosine,
    );
    const frame = byId('lab-view').getBoundingClientRect();
    knob.style.translate = `${spot.x - frame.x}px ${spot.y - frame.y}px`;
  }

  /** `fieldsFor` takes where the knob is held, from the blocker's centre. */
  private listen(knob: HTMLElement, fieldsFor: (blocker: DrawnSolid, held: Point) => object): void {
    const { editor, view } = this;
    const offCentre = { x: 0, y: 0 };
    knob.addEventListener('pointerdown', ({ pointerId, clientX, clientY }) => {
      const { x, y, width, height } = knob.getBoundingClientRect();
      offCentre.x = clientX - x - width / 2;
      offCentre.y = clientY - y - height / 2;
      knob.setPointerCapture(pointerId);
    });
    knob.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
      const blocker = blockerAt(editor.level, editor.selection);
      if (!editor.selection || !blocker || !knob.hasPointerCapture(pointerId)) return;
      const spot = { x: clientX - offCentre.x, y: clientY - offCentre.y };
      const { x, z } = view.onPlane(spot, editor.world.ground.placed(blocker).maxY, { x: 0, y: 0 });
      editor.preview(
        changed(
          editor.level,
          editor.selection,
          fieldsFor(blocker, { x: x - blocker.x, z: z - blocker.z }),
        ),
      );
    });
    knob.addEventListener('lostpointercapture', () => editor.commit());
  }
}
