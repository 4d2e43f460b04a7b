import type { DrawnSolid } from '../../world/level-plan.js';
import type { Point } from '../../world/level.js';
import type { Editor } from '../editor/editor.js';
import { checkRoom } from '../editor/edits.js';
import { attempt } from '../editor/messages.js';
import type { Pin } from './pins.js';
import type { Aim, Tool } from './tool.js';
import { endsOf, isSamePlace, snapped, wallBetween } from './wall-run.js';

/** The ends that are marked: this many, and within this many world units of the pointer. */
const MARKED = { count: 24, within: 12 };

const DOUBLE_CLICK_MS = 500;

/** Draws a run of walls from corner to corner. Each wall is a step to undo. */
export class WallTool implements Tool {
  readonly leavesUnits = false;
  /** World units. */
  grid = 1;
  height = 3;
  /** The run's corners at each of its steps, so that undo and redo move along it. */
  private readonly steps = new Map<DrawnSolid[], Point[]>();
  private aimed: { from: Point | undefined; to: Point } | undefined;
  private closed: { corner: Point; atMs: number } | undefined;
  private known: { blockers: DrawnSolid[]; ends: Point[] } | undefined;

  constructor(private readonly editor: Editor) {}

  /** The corners so far. It is empty between runs. */
  get corners(): Point[] {
    return this.steps.get(this.editor.level.blockers) ?? [];
  }

  /** The wall that the next press would make. */
  get ghost(): DrawnSolid | undefined {
    const from = this.aimed?.from ?? this.corners.at(-1);
    const to = this.aimed?.to;
    return from && to && !isSamePlace(from, to) ? wallBetween(from, to, this.height) : undefined;
  }

  aim(at?: Aim, from?: Aim): void {
    this.aimed = at && { from: from && this.snap(from), to: this.snap(at) };
  }

  use(at: Aim, from?: Aim): void {
    const to = this.snap(at);
    const start = from && this.snap(from);
    const last = this.corners.at(-1);
    this.aimed = undefined;
    // A drag is a wall of its own, unless it goes on from the run's end or is only a slip.
    if (start && !isSamePlace(start, to) && !(last && isSamePlace(start, last))) this.begin(start);
    else if (!last) return this.isEchoOfClosing(to) ? undefined : this.begin(to);
    else if (isSamePlace(to, last)) return void this.finish();
    void attempt('The wall cannot be added.', () => this.extend(to));
  }

  finish(): boolean {
    const wasBegun = this.corners.length > 0;
    this.steps.clear();
    return wasBegun;
  }

  words() {
    const { ghost, corners } = this;
    const details =
      corners.length > 0
        ? 'Press the last corner again to finish, or the first to close the room.'
        : 'Press for each corner, or drag for one wall. Two fingers, or the right button, pan.';
    const length = ghost?.shape === 'box' && 2 * (ghost.halfX - ghost.halfZ);
    return { verdict: length ? `a wall of ${length.toFixed(2)}` : 'drawing walls', details };
  }

  pins(): Pin[] {
    const held = [this.aimed?.from ?? this.corners.at(-1) ?? [], this.aimed?.to ?? []].flat();
    const { x, z } = held.at(-1) ?? this.editor.level.eye;
    const gapTo = (end: Point) => Math.hypot(end.x - x, end.z - z);
    const ends = this.ends
      .filter((end) => gapTo(end) < MARKED.within)
      .sort((first, second) => gapTo(first) - gapTo(second))
      .slice(0, MARKED.count);
    return [
      ...ends.map((place): Pin => ({ place, kind: 'end' })),
      ...held.map((place): Pin => ({ place, kind: 'corner' })),
    ];
  }

  private get ends(): Point[] {
    const { blockers } = this.editor.level;
    if (this.known?.blockers !== blockers)
      this.known = { blockers, ends: blockers.flatMap(endsOf) };
    return this.known.ends;
  }

  /** The run's own corners come first, so that they win over the ends that lie on them. */
  private snap(at: Aim): Point {
    const ends = [...this.corners, ...this.ends];
    return snapped(this.editor.level, at, { grid: this.grid, ends, reach: at.reach });
  }

  /** The second press of a double click that closed a room should not begin another. */
  private isEchoOfClosing(corner: Point): boolean {
    const { closed } = this;
    if (!closed || !isSamePlace(closed.corner, corner)) return false;
    return performance.now() - closed.atMs < DOUBLE_CLICK_MS;
  }

  private begin(corner: Point): void {
    this.steps.clear();
    this.steps.set(this.editor.level.blockers, [corner]);
  }

  private extend(to: Point): void {
    const { editor, corners } = this;
    const wall = wallBetween(corners[corners.length - 1], to, this.height);
    const blockers = [...editor.level.blockers, wall];
    checkRoom('blockers', blockers.length);
    if (isSamePlace(to, corners[0])) this.closed = { corner: to, atMs: performance.now() };
    else this.steps.set(blockers, [...corners, to]);
    editor.edit({ ...editor.level, blockers });
  }
}
