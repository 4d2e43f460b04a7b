import { nameOf, overlaps } from '../level/draft.js';
import { LabView } from '../drawing/lab-view.js';
import type { Point } from '../../world/level.js';
import type { Pointed } from './picking.js';
import { Editor } from './editor.js';
import { blockerAt } from './edits.js';
import { byId, fill } from '../../ui/dom.js';
import { drawPlots } from '../drawing/plots.js';
import { explain, putInWords } from './explain.js';
import type { DrawnSolid } from '../../world/level-plan.js';

const HELP =
  'Drag the amber eye, a unit or a blocker. Point at anything to learn why it is seen. Open or drop a Tiled or VTT map, or a 3D model, to try your own.';

/** Says why the last thing pointed at is seen or not, and goes on saying so while the level changes. */
export class Probe {
  private pointed: Pointed | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly view: LabView,
  ) {}

  /** The eye itself is not asked about, so that it can be dragged round what is. */
  point(pointed: Pointed | undefined): void {
    if (pointed?.selection?.list !== 'eye') this.pointed = pointed;
  }

  show(): void {
    const { world, tuning } = this.editor;
    drawPlots(world, tuning, this.subject().place);
    this.showCard();
  }

  /** Only the layers that are on have a say. */
  showCard(): void {
    const { editor, view, pointed } = this;
    const { world, tuning, options } = editor;
    fill('lab-help', HELP);
    byId('lab-help').hidden = pointed !== undefined;
    byId('lab-why').hidden = pointed === undefined;
    view.probe.mesh.visible = view.obstruction.mesh.visible = false;
    if (!pointed) return;

    const { name, place, blocker } = this.subject();
    const explanation = options.sight
      ? explain(world, place, tuning.playerVisionRadius, blocker)
      : undefined;
    const { verdict, details } = putInWords(explanation, {
      allySees: options.team ? world.teamSees(place, blocker !== undefined) : undefined,
      explored: options.explored ? world.explored.at(place.x, place.z) : undefined,
    });
    fill('lab-verdict', `${name} is ${verdict}`);
    fill('lab-reasons', details);
    if (!explanation) return;
    const { from, to, stop } = explanation;
    view.probe.showLine(from, stop?.at ?? to);
    view.obstruction.show(world, stop?.blocker);
  }

  private subject(): { name: string; place: Point; blocker?: DrawnSolid } {
    const { world, level } = this.editor;
    const selection = this.pointed?.selection;
    const enemy = selection?.list === 'enemies' && level.enemies.at(selection.index);
    if (enemy) return { name: `the ${enemy.kind}`, place: enemy };
    const ally = selection?.list === 'allies' && world.allies.at(selection.index);
    if (ally) return { name: 'the ally', place: ally };
    const blocker = blockerAt(level, selection);
    const place = this.placeOn(blocker) ?? { x: level.eye.x + 1, z: level.eye.z };
    return { name: blocker ? nameOf(blocker) : 'this place', place, blocker };
  }

  /** A blocker that has been moved from under the pointer is asked about at its centre. */
  private placeOn(blocker: DrawnSolid | undefined): Point | undefined {
    const point = this.pointed?.point;
    if (!blocker || !point) return point;
    const at = {
      minX: point.x - 0.01,
      minZ: point.z - 0.01,
      maxX: point.x + 0.01,
      maxZ: point.z + 0.01,
    };
    return overlaps(blocker, at) ? point : blocker;
  }
}
