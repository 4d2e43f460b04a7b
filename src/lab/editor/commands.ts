import { MathUtils } from 'three';
import { LabCamera } from '../drawing/lab-camera.js';
import {
  added,
  blockerAt,
  changed,
  enemyAt,
  isSameThing,
  LISTS,
  moved,
  NEW_THINGS,
  removed,
  terraceAt,
  withTerrace,
  type ThingRef,
} from './edits.js';
import type { Point } from '../../world/level.js';
import { Editor } from './editor.js';
import { facingOf } from '../tools/stealth.js';
import { newRamp, newTerrace, turnedFoot } from '../tools/terraces.js';
import { freeGroundAmong } from '../level/free-ground.js';
import type { DrawnSolid, LevelPlan } from '../../world/level-plan.js';

/** World units that an arrow key moves a thing. */
const NUDGE_STEP = 0.25;
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, z: 0 },
  ArrowRight: { x: 1, z: 0 },
  ArrowUp: { x: 0, z: -1 },
  ArrowDown: { x: 0, z: 1 },
};
const TURN_STEP = MathUtils.degToRad(15);

export type Addition = keyof typeof NEW_THINGS | 'terrace' | 'ramp';

/** The edits that a button or a key makes. */
export class Commands {
  constructor(
    private readonly editor: Editor,
    private readonly camera: LabCamera,
  ) {}

  add(kind: Addition): void {
    const { editor } = this;
    const [next, selection] = this.levelWith(kind);
    editor.selection = selection;
    editor.edit(next);
  }

  /** In the middle of the view. All but high ground goes clear of what is there. */
  private levelWith(kind: Addition): [LevelPlan, ThingRef] {
    const { level, selection } = this.editor;
    const { focus } = this.camera;
    if (kind === 'terrace') return withTerrace(level, newTerrace(level, focus));
    if (kind === 'ramp')
      return withTerrace(level, newRamp(level, focus, terraceAt(level, selection)));
    const units = [level.eye, ...level.enemies, ...level.allies, ...(level.lights ?? [])].map(
      ({ x, z }): DrawnSolid => ({
        shape: 'circle',
        x,
        z,
        radius: 2.5,
        minY: 0,
        maxY: 2,
        active: true,
      }),
    );
    const ground = freeGroundAmong([...level.blockers, ...units], level.width, level.depth);
    return added(level, kind, ground.nearest(focus));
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

  /** Steps through the eye and all other things, for those with no pointer. */
  selectNext(by: number): void {
    const { level, selection } = this.editor;
    const lists = LISTS.flatMap((list) => (level[list] ?? []).map((_, index) => ({ list, index })));
    const all: ThingRef[] = [{ list: 'eye' }, ...lists];
    const at = selection ? all.findIndex((each) => isSameThing(each, selection)) : -Math.max(by, 0);
    this.editor.select(all.at((at + by) % all.length));
  }

  /** Returns whether the key was one of the lab's. */
  press({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const { editor } = this;
    const { selection, selected } = editor;
    const name = `${ctrlKey || metaKey ? 'ctrl+' : ''}${key.toLowerCase()}`;
    const arrow = ARROWS[key];
    const step = selection?.list === 'terraces' ? 1 : NUDGE_STEP;
    const sign = shiftKey ? -1 : 1;
    if (name === 'ctrl+z') editor.go(-sign);
    else if (name === 'ctrl+y') editor.go(1);
    else if (name === 'delete' || name === 'backspace') this.remove();
    else if (name === 'escape') editor.select(undefined);
    else if (name === 's') this.selectNext(sign);
    else if (name === 't') this.toggle();
    else if (name === 'r') this.turn(sign);
    else if (arrow && selection && selected)
      editor.edit(
        moved(editor.level, selection, {
          x: selected.x + arrow.x * step,
          z: selected.z + arrow.z * step,
        }),
      );
    else return false;
    return true;
  }

  /** `way` is 1 for clockwise, and -1 for the other way. */
  private turn(way: number): void {
    const { editor } = this;
    const { level, selection } = editor;
    const [enemy, terrace] = [enemyAt(level, selection), terraceAt(level, selection)];
    const by = way * TURN_STEP;
    if (selection && enemy)
      editor.edit(changed(level, selection, { facing: (facingOf(enemy) + by) % (2 * Math.PI) }));
    if (selection && terrace?.foot)
      editor.edit(changed(level, selection, { foot: turnedFoot(terrace, way) }));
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
