import { MathUtils } from 'three';
import type GUI from 'lil-gui';
import { LAB_ENEMY_KINDS, LIMITS, THINNEST, type LabBlocker } from '../level/lab-level.js';
import { Workbench } from './workbench.js';
import { blockerAt, changed, tidy } from './edits.js';

/** The selected thing's values, to type or slide. */
export class SelectionFolder {
  private readonly values: Record<string, number | string | boolean> = {};
  private shownKey = '';

  constructor(
    private readonly folder: GUI,
    private readonly bench: Workbench,
  ) {
    folder.onChange(({ property }) => this.apply(property));
    folder.onFinishChange(() => bench.commit());
  }

  show(): void {
    const { folder, values } = this;
    const { selection, selected, level } = this.bench;
    const blocker = blockerAt(level, selection);
    Object.assign(values, { name: '', gate: false }, selected);
    if (blocker?.shape === 'box') {
      Object.assign(values, {
        length: 2 * blocker.halfX,
        width: 2 * blocker.halfZ,
        degrees: MathUtils.euclideanModulo(tidy(MathUtils.radToDeg(blocker.angle)), 360),
      });
    }
    const key = selected ? [selection?.list, blocker?.shape].join() : '';
    if (key !== this.shownKey) this.build(blocker);
    this.shownKey = key;
    folder.show(selected !== undefined);
    for (const controller of folder.controllers) controller.updateDisplay();
  }

  private build(blocker: LabBlocker | undefined): void {
    const { folder, values } = this;
    const { selected, selection } = this.bench;
    // With no upper bound, lil-gui leaves out the slider, which would be too coarse.
    const number = (name: string, label: string, least: number) =>
      folder.add(values, name).min(least).step(0.01).decimals(2).name(label);
    for (const controller of folder.controllers.slice()) controller.destroy();
    if (!selected) return;
    if (blocker) {
      folder.add(values, 'maxY', 0, 8, 0.05).name('Top');
      folder.add(values, 'minY', 0, 8, 0.05).name('Bottom');
    }
    if (blocker?.shape === 'circle') number('radius', 'Radius', 0.05);
    if (blocker?.shape === 'box') {
      folder.add(values, 'degrees', 0, 360, 1).name('Turn (degrees)');
      number('length', 'Length', THINNEST);
      number('width', 'Width', THINNEST);
    }
    number('x', 'X', 0);
    number('z', 'Z', 0);
    if (selection?.list === 'enemies')
      folder.add(values, 'kind', [...LAB_ENEMY_KINDS]).name('Kind');
    if (!blocker) return;
    folder.add(values, 'active').name('Blocks');
    folder.add(values, 'gate').name('Gate');
    folder
      .add(values, 'name')
      .name('Name')
      .domElement.querySelector('input')
      ?.setAttribute('maxlength', `${LIMITS.name}`);
  }

  private apply(property: string): void {
    const { bench, values } = this;
    const value = Math.min(Number(values[property]), LIMITS.side);
    const special: Partial<Record<string, object>> = {
      x: { x: Math.min(value, bench.level.width) },
      z: { z: Math.min(value, bench.level.depth) },
      radius: { radius: value },
      degrees: { angle: MathUtils.degToRad(value) },
      length: { halfX: value / 2 },
      width: { halfZ: value / 2 },
      minY: { minY: value, maxY: Math.max(value, Number(values.maxY)) },
      maxY: { maxY: value, minY: Math.min(value, Number(values.minY)) },
    };
    if (bench.selection)
      bench.preview(
        changed(
          bench.level,
          bench.selection,
          special[property] ?? { [property]: values[property] },
        ),
      );
  }
}
