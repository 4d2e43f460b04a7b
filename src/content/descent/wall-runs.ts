import type { Point, Solid, SolidKind } from '../../world/level.js';
import { at, line } from '../stages/masonry.js';

/** World units. Any other kind is 1 thick. */
const THICKNESS: Partial<Record<SolidKind, number>> = {
  hedge: 1.2,
  table: 1.2,
  lowWall: 0.8,
  bars: 0.3,
  grate: 0.3,
  gate: 0.4,
};

/** From its point to the next whole point along `step`, which never leads west. */
interface Piece extends Point {
  step: Point;
  kind: SolidKind;
  group?: string;
}

const [ALONG_X, ALONG_Z] = [at(1, 0), at(0, 1)];

const keyOf = ({ x, z }: Point, step: Point) => `${x} ${z} ${step.x} ${step.z}`;
const moved = ({ x, z }: Point, step: Point, steps: number) =>
  at(x + steps * step.x, z + steps * step.z);

/** Gathers short pieces of wall between whole points, and joins them into long solids. */
export class WallRuns {
  private readonly pieces = new Map<string, Piece>();

  /** Along X, along Z or on a diagonal. It replaces what was there. */
  add(kind: SolidKind, one: Point, other: Point, group?: string): void {
    const isForward = one.x < other.x || (one.x === other.x && one.z < other.z);
    const [from, to] = isForward ? [one, other] : [other, one];
    const step = at(Math.sign(to.x - from.x), Math.sign(to.z - from.z));
    const length = Math.max(to.x - from.x, Math.abs(to.z - from.z));
    for (let steps = 0; steps < length; steps++) {
      const start = moved(from, step, steps);
      this.pieces.set(keyOf(start, step), { ...start, step, kind, group });
    }
  }

  solids(): Solid[] {
    return [...this.pieces.values()].flatMap((piece) => {
      const { step, kind, group } = piece;
      const isSame = (steps: number) => {
        const other = this.pieces.get(keyOf(moved(piece, step, steps), step));
        return other?.kind === kind && other.group === group;
      };
      if (isSame(-1)) return [];
      let length = 1;
      while (isSame(length)) length++;
      const from = moved(piece, step, -this.overhang(piece, piece));
      const to = moved(piece, step, length + this.overhang(moved(piece, step, length), piece));
      return [{ ...line(kind, from, to, THICKNESS[kind]), ...(group && { group }) }];
    });
  }

  /** At a corner, the wall that faces the camera runs on, and the other stops against it. */
  private overhang(end: Point, { step, kind }: Piece): number {
    const meeting = (way: Point) =>
      [end, moved(end, way, -1)].flatMap((start) => this.pieces.get(keyOf(start, way)) ?? []);
    if (meeting(step).length === 2) return 0;
    if (step.x !== 0 && step.z !== 0) return 0.15;
    const isAlongX = step.z === 0;
    const across = meeting(isAlongX ? ALONG_Z : ALONG_X).filter((piece) => piece.kind === kind);
    if (across.length === 0) return 0;
    const half = (THICKNESS[kind] ?? 1) / 2;
    return isAlongX && across.length === 1 ? half : -half;
  }
}
