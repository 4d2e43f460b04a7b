import { nameOf, overlaps } from '../level/draft.js';
import { LabView } from '../drawing/lab-view.js';
import type { Point } from '../../world/level.js';
import type { Pointed } from './picking.js';
import { Editor } from './editor.js';
import { blockerAt, enemyAt, terraceAt } from './edits.js';
import { heroSightOf } from '../../content/stealth.js';
import { isSunk } from '../tools/terraces.js';
import type { Tool } from '../tools/tool.js';
import { byId, fill } from '../../ui/dom.js';
import { drawPlots } from '../drawing/plots.js';
import { explain, putInWords } from './explain.js';
import type { DrawnSolid } from '../../world/level-plan.js';

const HELP =
  'Drag the amber eye, a unit or a blocker. Point at anything to learn why it is seen. Open or drop a Tiled or VTT map, or a 3D model, to try your own.';

const SUNK = {
  verdict: 'this dips into a higher terrace',
  details: 'That terrace still blocks sight there. Move this beside it, or raise it.',
};

/** Says why the last thing pointed at is seen or not, and goes on saying so while the level changes. */
export class Probe {
  private pointed: Pointed | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly view: LabView,
    private readonly toolbox: { readonly inHand: Tool | undefined },
  ) {}

  /** The eye itself is not asked about, so that it can be dragged round what is. */
  point(pointed: Pointed | undefined): void {
    if (pointed?.selection?.list !== 'eye') this.pointed = pointed;
  }

  show(): void {
    const { world, tuning, options } = this.editor;
    // A shut lantern shrinks the clear radius in proportion.
    const radius = heroSightOf(tuning, options.lanternOpen);
    const clearRadius = tuning.clearRadius * (radius / tuning.playerVisionRadius || 1);
    drawPlots(world, { ...tuning, playerVisionRadius: radius, clearRadius }, this.subject().place);
    this.showCard();
  }

  /** Only the layers that are on have a say. */
  showCard(): void {
    const { editor, view, pointed } = this;
    const { world, level, options } = editor;
    const words = this.toolbox.inHand?.words() ?? this.warning();
    fill('lab-help', HELP);
    byId('lab-why').hidden = !pointed && !words;
    byId('lab-help').hidden = !byId('lab-why').hidden;
    view.probe.mesh.visible = view.obstruction.mesh.visible = false;
    if (words) {
      fill('lab-verdict', words.verdict);
      fill('lab-reasons', words.details);
    }
    if (!pointed || words) return;

    const { name, place, blocker } = this.subject();
    const explanation = options.sight
      ? explain(world, place, world.rangeTo(place, options), blocker)
      : undefined;
    const { verdict, details } = putInWords(explanation, {
      allySees: options.team ? world.teamSees(place, blocker !== undefined) : undefined,
      explored: options.explored ? world.explored.at(place.x, place.z) : undefined,
    });
    fill('lab-verdict', `${name} is ${verdict}`);
    const enemy = enemyAt(level, pointed.selection);
    fill('lab-reasons', enemy ? `${details} ${editor.stealth.noticeInWords(enemy)}` : details);
    if (!explanation) return;
    const { from, to, stop } = explanation;
    view.probe.showLine(from, stop?.at ?? to);
    view.obstruction.show(world, stop?.blocker);
  }

  private warning(): typeof SUNK | undefined {
    const { level, selection } = this.editor;
    const terrace = terraceAt(level, selection);
    return terrace && isSunk(level, level.terraces.indexOf(terrace)) ? SUNK : undefined;
  }

  private subject(): { name: string; place: Point; blocker?: DrawnSolid } {
    const { world, level } = this.editor;
    const selection = this.pointed?.selection;
    const enemy = enemyAt(level, selection);
    if (enemy) return { name: `the ${enemy.kind}`, place: enemy };
    const ally = selection?.list === 'allies' && world.allies.at(selection.index);
    if (ally) return { name: 'the ally', place: ally };
    const light = selection?.list === 'lights' && level.lights?.at(selection.index);
    if (light) return { name: 'the brazier', place: light };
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
