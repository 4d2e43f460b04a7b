import './tools.css';
import { NOISE } from '../../content/stealth.js';
import { byId, fill } from '../../ui/dom.js';
import { PALETTE } from '../../view/palette.js';
import type { DrawnEnemy } from '../../world/level-plan.js';
import type { Point } from '../../world/level.js';
import { Highlight } from '../drawing/highlight.js';
import type { LabView } from '../drawing/lab-view.js';
import type { Editor } from '../editor/editor.js';
import { enemyAt } from '../editor/edits.js';
import { type NoiseKind, NoiseTool } from './noise-tool.js';
import { type Pin, showPins } from './pins.js';
import { StealthDrawing } from './stealth-drawing.js';
import type { Tool } from './tool.js';
import { WallTool } from './wall-tool.js';

/** About as many as the painter has room for. */
const MOST_CONES = 24;
const KEYS: Partial<Record<string, string>> = { w: 'walls', n: 'noise', c: 'cones', z: 'lantern' };

const selectOf = (id: string) => byId(id) as HTMLSelectElement;

/** The tool in hand, the cones and the lantern: their buttons, their keys and what they draw. */
export class Toolbox {
  inHand: Tool | undefined;
  private readonly walls: WallTool;
  private readonly noise: NoiseTool;
  private readonly drawing: StealthDrawing;
  private readonly ghost = new Highlight(PALETTE.amber);

  constructor(
    private readonly editor: Editor,
    private readonly view: LabView,
  ) {
    this.walls = new WallTool(editor);
    this.noise = new NoiseTool(editor);
    this.drawing = new StealthDrawing(editor);
    view.add(this.drawing.root, this.ghost.mesh);
    for (const [kind, reach] of Object.entries(NOISE)) {
      const name = `${kind[0].toUpperCase()}${kind.slice(1)}: ${reach}`;
      selectOf('lab-noise-kind').add(new Option(name, kind, false, kind === this.noise.kind));
    }
    byId('lab-tool-options').addEventListener('change', () => {
      this.noise.kind = selectOf('lab-noise-kind').value as NoiseKind;
      this.walls.grid = Number(selectOf('lab-grid').value);
      this.walls.height = Number(selectOf('lab-wall-height').value);
      editor.onChange();
    });
    // A list that kept the focus would take the lab's keys.
    byId('lab-view').addEventListener('pointerdown', ({ target, currentTarget }) => {
      if (target === currentTarget)
        byId('lab-tool-options').querySelector<HTMLElement>(':focus')?.blur();
    });
  }

  /** Does what the button with this `data-tool` says. */
  act(button: string): void {
    const { editor } = this;
    const { options } = editor;
    const tool = { walls: this.walls, noise: this.noise }[button];
    if (tool) this.take(tool === this.inHand ? undefined : tool);
    if (button === 'finish') this.inHand?.finish();
    if (button === 'cones') options.cones = !options.cones;
    if (button === 'lantern') options.lanternOpen = !options.lanternOpen;
    editor.commit();
  }

  take(tool: Tool | undefined): void {
    this.inHand?.finish();
    this.inHand?.aim();
    this.inHand = tool;
    if (tool) this.editor.selection = undefined;
  }

  /** A run that has only its first corner has no step to undo, so undo takes back that corner. */
  undoCorner(): boolean {
    const isOnlyCorner = this.walls.corners.length === 1;
    if (isOnlyCorner) this.act('finish');
    return isOnlyCorner;
  }

  /** Returns whether the key was one of the tools'. */
  press({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }: KeyboardEvent): boolean {
    const name = key.toLowerCase();
    if (ctrlKey || metaKey || altKey) return name === 'z' && !shiftKey && this.undoCorner();
    const button = KEYS[name];
    if (button) {
      if (!repeat) this.act(button);
    } else if (name === 'enter' && this.walls.corners.length > 0) this.act('finish');
    else if (name === 'escape' && this.inHand) {
      if (!this.inHand.finish()) this.take(undefined);
      this.editor.onChange();
    } else return false;
    return true;
  }

  /** Call after any change. */
  show(): void {
    const { editor, inHand, walls, noise } = this;
    const { world, options, stealth } = editor;
    const watchers = this.watchers();
    const times = watchers.flatMap((place): Pin[] => {
      const seconds = stealth.secondsToNotice(place);
      return seconds < Infinity
        ? [{ place, kind: 'notices', text: `${seconds.toFixed(1)} s` }]
        : [];
    });
    this.drawing.show(watchers, noise.noise);
    this.ghost.show(world, walls.ghost);
    showPins([...times, ...(inHand?.pins() ?? [])], world, this.view);

    byId('lab-tool-options').dataset.inHand = inHand ? (inHand === walls ? 'walls' : 'noise') : '';
    byId('lab-finish').toggleAttribute('disabled', walls.corners.length === 0);
    byId('lab-walls').ariaPressed = String(inHand === walls);
    byId('lab-noise').ariaPressed = String(inHand === noise);
    byId('lab-cones').ariaPressed = String(options.cones);
    fill('lab-lantern', options.lanternOpen ? 'open' : 'shut');
  }

  /** The selected enemy, and while cones are on, those nearest to the middle of the view. */
  private watchers(): DrawnEnemy[] {
    const { level, selection, options } = this.editor;
    const { focus } = this.view.camera;
    const selected = enemyAt(level, selection);
    const gapTo = ({ x, z }: Point) => Math.hypot(x - focus.x, z - focus.z);
    const others = (options.cones ? level.enemies : [])
      .filter((enemy) => enemy !== selected)
      .sort((first, second) => gapTo(first) - gapTo(second));
    return [selected ?? [], others].flat().slice(0, MOST_CONES);
  }
}
