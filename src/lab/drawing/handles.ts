import { MathUtils, Vector3 } from 'three';
import { LIMITS } from '../level/draft.js';
import { LabView } from './lab-view.js';
import type { Point } from '../../world/level.js';
import { Editor } from '../editor/editor.js';
import { blockerAt, changed, enemyAt, rounded, terraceAt } from '../editor/edits.js';
import { facingOf } from '../tools/stealth.js';
import { byId } from '../../ui/dom.js';
import type { DrawnSolid } from '../../world/level-plan.js';

/** World units from a blocker to its handles, which would otherwise cover a small one. */
const STAND_OFF = 0.8;
/** From an enemy to its knob, as a share of the view's span, so that a finger can tell the two apart. */
const AHEAD = 0.16;
const TURN_STEP = MathUtils.degToRad(5);

const halvesOf = (blocker: DrawnSolid) =>
  blocker.shape === 'box' ? blocker : { halfX: blocker.radius, halfZ: 0, angle: 0 };
const sized = (half: number) => rounded(MathUtils.clamp(half, 0.05, LIMITS.side));

/** A knob: where it stands, and the fields that it sets when it is held at a place. */
interface Grip {
  at: Vector3;
  fieldsFor(held: Point): object;
}
type Grips = Partial<Record<'turn' | 'size', Grip>>;

const snappedAngle = (x: number, z: number) => Math.round(Math.atan2(z, x) / TURN_STEP) * TURN_STEP;

function gripsOfBlocker(blocker: DrawnSolid, top: number): Grips {
  const { halfX, halfZ, angle } = halvesOf(blocker);
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const beside = (along: number, across: number) =>
    new Vector3(
      blocker.x + along * cosine - across * sine,
      top,
      blocker.z + along * sine + across * cosine,
    );
  const size: Grip = {
    at: beside(halfX + STAND_OFF, halfZ),
    fieldsFor(held) {
      const [x, z] = [held.x - blocker.x, held.z - blocker.z];
      if (blocker.shape === 'circle') return { radius: sized(Math.hypot(x, z) - STAND_OFF) };
      return {
        halfX: sized(x * cosine + z * sine - STAND_OFF),
        halfZ: sized(z * cosine - x * sine),
      };
    },
  };
  const turn: Grip = {
    at: beside(-halfX - STAND_OFF, 0),
    fieldsFor: ({ x, z }) => ({ angle: snappedAngle(blocker.x - x, blocker.z - z) }),
  };
  return blocker.shape === 'box' ? { size, turn } : { size };
}

function gripsOf({ level, selection, world }: Editor, span: number): Grips {
  const blocker = blockerAt(level, selection);
  if (blocker) return gripsOfBlocker(blocker, world.ground.placed(blocker).maxY);
  const terrace = terraceAt(level, selection);
  if (terrace) {
    const { minX, minZ, maxX, maxZ, y, foot } = terrace;
    const at = new Vector3(maxX, foot?.side.startsWith('max') ? foot.y : y, maxZ);
    return { size: { at, fieldsFor: ({ x, z }) => ({ sizeX: x - minX, sizeZ: z - minZ }) } };
  }
  const enemy = enemyAt(level, selection);
  if (!enemy) return {};
  const ahead = new Vector3(Math.cos(facingOf(enemy)), 0, Math.sin(facingOf(enemy)));
  const at = world.eyeAt(enemy).addScaledVector(ahead, span * AHEAD);
  return {
    turn: { at, fieldsFor: ({ x, z }) => ({ facing: snappedAngle(x - enemy.x, z - enemy.z) }) },
  };
}

/** The knobs that turn and resize the selected thing. */
export class Handles {
  private readonly knobs = (['turn', 'size'] as const).map((name) => ({
    knob: byId(`lab-${name}`),
    gripOf: () => gripsOf(this.editor, this.view.camera.span)[name],
  }));

  constructor(
    private readonly editor: Editor,
    private readonly view: LabView,
  ) {
    for (const { knob, gripOf } of this.knobs) this.listen(knob, gripOf);
  }

  show(): void {
    const frame = byId('lab-view').getBoundingClientRect();
    for (const { knob, gripOf } of this.knobs) {
      const at = gripOf()?.at;
      knob.hidden = !at;
      if (!at) continue;
      const spot = this.view.toScreen(at.x, at.y, at.z);
      knob.style.translate = `${spot.x - frame.x}px ${spot.y - frame.y}px`;
    }
  }

  private listen(knob: HTMLElement, gripOf: () => Grip | undefined): void {
    const { editor, view } = this;
    const offCentre = { x: 0, y: 0 };
    knob.addEventListener('pointerdown', ({ pointerId, clientX, clientY }) => {
      const { x, y, width, height } = knob.getBoundingClientRect();
      offCentre.x = clientX - x - width / 2;
      offCentre.y = clientY - y - height / 2;
      knob.setPointerCapture(pointerId);
    });
    knob.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
      const grip = gripOf();
      if (!editor.selection || !grip || !knob.hasPointerCapture(pointerId)) return;
      const spot = { x: clientX - offCentre.x, y: clientY - offCentre.y };
      const held = view.onPlane(spot, grip.at.y, { x: 0, y: 0 });
      editor.preview(changed(editor.level, editor.selection, grip.fieldsFor(held)));
    });
    knob.addEventListener('lostpointercapture', () => editor.commit());
  }
}
