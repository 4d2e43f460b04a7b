import { nameOf, overlaps, type LabBlocker } from '../level/lab-level.js';
import { LabView } from './lab-view.js';
import type { Point } from '../../protocol/level.js';
import type { Pointed } from './picking.js';
import { Workbench } from './workbench.js';
import { blockerAt, thingAt } from './edits.js';
import { byId, fill } from '../../ui/dom.js';
import { drawPlots } from './plots.js';
import { explain, putInWords } from './explain.js';

/** Says why the last thing pointed at is seen or not, and goes on saying so while the level changes. */
export class Probe {
  private pointed: Pointed | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly view: LabView,
  ) {}

  /** The eye itself is not asked about, so that it can be dragged round what is. */
  point(pointed: Pointed | undefined): void {
    if (pointed?.selection?.list !== 'eye') this.pointed = pointed;
  }

  show(): void {
    const { bench, view, pointed } = this;
    const { world, level, tuning } = bench;
    const selection = pointed?.selection;
    const blocker = blockerAt(level, selection);
    const unit = selection && selection.list !== 'blockers' ? thingAt(level, selection) : undefined;
    const place = unit ?? this.placeOn(blocker) ?? { x: level.eye.x + 1, z: level.eye.z };
    drawPlots(world, tuning, place);
    byId('lab-help').hidden = pointed !== undefined;
    byId('lab-why').hidden = pointed === undefined;
    view.probe.mesh.visible = view.culprit.mesh.visible = false;
    if (!pointed) return;

    const explanation = explain(world, place, tuning.playerVisionRadius, blocker);
    const { from, to, stop } = explanation;
    const { verdict, distance, line } = putInWords(explanation);
    const unitName = unit && ('kind' in unit ? `the ${String(unit.kind)}` : 'the ally');
    fill('lab-verdict', `${blocker ? nameOf(blocker) : (unitName ?? 'this place')} is ${verdict}`);
    fill('lab-reasons', [distance, line, ...this.otherLayers(place)].join(' '));
    view.probe.showLine(from, stop?.at ?? to);
    view.culprit.show(world, stop?.blocker);
  }

  /** A blocker that has been moved from under the pointer is asked about at its centre. */
  private placeOn(blocker: LabBlocker | undefined): Point | undefined {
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

  private otherLayers({ x, z }: Point): string[] {
    const { world, options } = this.bench;
    const words = [];
    if (options.team)
      words.push(world.team.grid.sees(x, z) ? 'An ally sees it.' : 'No ally sees it.');
    if (options.explored) words.push(`Explored ${Math.round(world.explored.at(x, z))} of 255.`);
    return words;
  }
}
