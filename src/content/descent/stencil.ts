// A pattern, turned and mirrored one way, with the places where its doors may go.
import type { Point } from '../../world/level.js';
import { at, EAST, NORTH, SOUTH, WEST } from '../stages/masonry.js';
import type { Pattern } from './patterns/pattern.js';

export const SIDES = [NORTH, EAST, SOUTH, WEST];
export const OUTSIDE = ' ';
/** What is used from the south, since it faces the camera. */
const FIXTURES = '$%>MF+L!';
const IS_CLEAR = /[.,\d$]/;

/** Two tiles on a room's edge: this one, and the next to the east or south. */
export interface Socket extends Point {
  out: Point;
}

export const alongOf = ({ out }: Socket) => at(Math.abs(out.z), Math.abs(out.x));

export class Stencil {
  readonly plan: string[];
  readonly ground: string[];
  readonly width: number;
  readonly depth: number;
  readonly tiles: Point[];
  readonly sockets: Socket[];

  /** `way` is from 0 to 7. Its bits say whether to flip X, to flip Z, and first to swap the two. */
  constructor(
    readonly pattern: Pattern,
    readonly way: number,
  ) {
    const rows = pattern.plan.trim().split('\n');
    const layers = rows.map((row) => row.split('|').slice(1, -1));
    this.plan = this.turned(layers.map(([plan]) => plan));
    this.ground = this.turned(layers.map(([plan, ground]) => ground ?? '.'.repeat(plan.length)));
    this.width = this.plan[0].length;
    this.depth = this.plan.length;
    this.tiles = this.plan
      .flatMap((row, z) => row.split('').map((_, x) => at(x, z)))
      .filter(({ x, z }) => this.letterAt(x, z) !== OUTSIDE);
    this.sockets = this.tiles
      .flatMap((tile) => SIDES.map((out) => ({ ...tile, out })))
      .filter((socket) => this.takesDoor(socket));
  }

  letterAt(x: number, z: number): string {
    return this.plan[z]?.[x] ?? OUTSIDE;
  }

  /** A direction in the pattern, as it lies here. */
  turn({ x, z }: Point): Point {
    const swapped = this.way & 4 ? at(z, x) : at(x, z);
    return at(this.way & 1 ? 0 - swapped.x : swapped.x, this.way & 2 ? 0 - swapped.z : swapped.z);
  }

  /** Whether nothing hides a fixture from the camera, or keeps the hero from its front. */
  get facesCamera(): boolean {
    return this.tiles.every(({ x, z }) => {
      const [letter, south] = [this.letterAt(x, z), this.letterAt(x, z + 1)];
      if (!FIXTURES.includes(letter) || south === letter) return true;
      const isLevel = (this.ground[z][x] === '^') === (this.ground[z + 1]?.[x] === '^');
      return isLevel && IS_CLEAR.test(south);
    });
  }

  /** Whether its outline is the same to the east and the west of its middle. */
  get isSymmetric(): boolean {
    const isInside = ({ x, z }: Point) => this.letterAt(this.width - 1 - x, z) !== OUTSIDE;
    return this.width % 2 === 0 && this.tiles.every(isInside);
  }

  private takesDoor(socket: Socket): boolean {
    const { out } = socket;
    const along = alongOf(socket);
    return [0, 1].every((step) => {
      const [x, z] = [socket.x + step * along.x, socket.z + step * along.z];
      const isOpen =
        this.letterAt(x, z) === '.' && IS_CLEAR.test(this.letterAt(x - out.x, z - out.z));
      return isOpen && this.letterAt(x + out.x, z + out.z) === OUTSIDE;
    });
  }

  private turned(rows: string[]): string[] {
    let letters = rows.map((row) => row.split(''));
    if (this.way & 4) letters = letters[0].map((_, x) => rows.map((row) => row[x]));
    if (this.way & 1) letters = letters.map((row) => row.toReversed());
    if (this.way & 2) letters = letters.toReversed();
    return letters.map((row) => row.join(''));
  }
}

const stencils = new Map<Pattern, Stencil[]>();

/** Each way that a pattern may lie. The Warden's hall is always entered from the south. */
export function stencilsOf(pattern: Pattern): Stencil[] {
  const known = stencils.get(pattern);
  if (known) return known;
  const ways = Array.from({ length: pattern.role === 'lair' ? 1 : 8 }, (_, way) => way);
  const usable = ways.map((way) => new Stencil(pattern, way)).filter((each) => each.facesCamera);
  stencils.set(pattern, usable);
  return usable;
}
