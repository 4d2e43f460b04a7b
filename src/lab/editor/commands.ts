import { MathUtils } from 'three';
import { LabCamera } from '../drawing/lab-camera.js';
import {
  added,
  blockerAt,
  changed,
  moved,
  NEW_THINGS,
  removed,
  thingAt,
  type ThingRef,
} from './edits.js';
import type { Point } from '../../world/level.js';
import { Editor } from './editor.js';
import { freeGroundAmong } from '../level/free-ground.js';
import type { DrawnSolid } from '../../world/level-plan.js';

/** World units that an arrow key moves a thing. */
const NUDGE_STEP = 0.25;
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, z: 0 },
  ArrowRight: { x: 1, z: 0 },
  ArrowUp: { x: 0, z: -1 },
  ArrowDown: { x: 0, z: 1 },
};
const TURN_STEP = MathUtils.degToRad(15);

/** The edits that a button or a key makes. */
export class Commands {
  constructor(
    private readonly editor: Editor,
    private readonly camera: LabCamera,
  ) {}

  /** In the middle of the view, clear of what is there. */
  add(kind: keyof typeof NEW_THINGS): void {
    const { editor } = this;
    const { level } = editor;
    const units = [level.eye, ...level.enemies, ...level.allies].map(({ x, z }): DrawnSolid => ({
      shape: 'circle',
      x,
      z,
      radius: 2.5,
      minY: 0,
      maxY: 2,
      active: true,
    }));
    const ground = freeGroundAmong([...level.blockers, ...units], level.width, level.depth);
    const [next, selection] = added(level, kind, ground.nearest(this.camera.focus));
    editor.selection = selection;
    editor.edit(next);
  }

  remove(): void {
    const { editor } = this;
    const { selection } = editor;
    if (!selection || selection.list === 'eye') return;
    editor.selection = undefined;
    editor.edit(removed(editor.level, selection));
  }

  toggle(): void {
    this.changeBlocker(({ active }) => ({ active: !active }));
  }

  /** Steps through the eye, the units and the blockers, for those with no pointer. */
  selectNext(by: number): void {
    const { level, selection } = this.editor;
    const lists = (['enemies', 'allies', 'blockers'] as const).flatMap((list) =>
      level[list].map((_, index) => ({ list, index })),
    );
    const all: ThingRef[] = [{ list: 'eye' }, ...lists];
    const at = selection
      ? all.findIndex((each) => thingAt(level, each) === this.editor.selected)
      : -Math.max(by, 0);
    this.editor.select(all.at((at + by) % all.length));
  }

  /** Returns whether the key was one of the lab's. */
  press({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const { editor } = this;
    const { selection, selected } = editor;
    const name = `${ctrlKey || metaKey ? 'ctrl+' : ''}${key.toLowerCase()}`;
    const arrow = ARROWS[key];
    const sign = shiftKey ? -1 : 1;
    if (name === 'ctrl+z') editor.go(-sign);
    else if (name === 'ctrl+y') editor.go(1);
    else if (name === 'delete' || name === 'backspace') this.remove();
    else if (name === 'escape') editor.select(undefined);
    else if (name === 's') this.selectNext(sign);
    else if (name === 't') this.toggle();
    else if (name === 'r') this.turn(sign * TURN_STEP);
    else if (arrow && selection && selected)
      editor.edit(
        moved(editor.level, selection, {
          x: selected.x + arrow.x * NUDGE_STEP,
          z: selected.z + arrow.z * NUDGE_STEP,
        }),
      );
    else return false;
    return true;
  }

  private turn(by: number): void {
    this.changeBlocker((blocker) =>
      blocker.shape === 'box' ? { angle: (blocker.angle + by) % (2 * Math.PI) } : {},
    );
  }

  private changeBlocker(fieldsFor: (blocker: DrawnSolid) => object): void {
    const { level, selection } = this.editor;
    const blocker = blockerAt(level, selection);
    if (selection && blocker) this.editor.edit(changed(level, selection, fieldsFor(blocker)));
  }
}
