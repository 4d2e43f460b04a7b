// Lays out a stage from rows of letters, one for each tile of 2 × 2 units.
import type { Floor, Point, Rectangle, Solid, SolidKind } from '../../world/level.js';
import { area, at, block } from './masonry.js';

const TILE = 2;
const BAR_THICKNESS = 0.3;

/** The middle of a tile. */
export const tile = (column: number, row: number): Point =>
  at((column + 0.5) * TILE, (row + 0.5) * TILE);

/** From the first tile to the last, both included. */
export function tiles(left: number, top: number, right: number, bottom: number): Rectangle {
  return area(left * TILE, top * TILE, (right + 1) * TILE, (bottom + 1) * TILE);
}

/** Covers every tile that has this letter, with few rectangles or with one each. */
export function cover(plan: string[], letter: string, merges: boolean): Rectangle[] {
  const open = plan.map((line) => line.split('').map((each) => each === letter));
  const found: Rectangle[] = [];
  open.forEach((line, top) => {
    for (let left = line.indexOf(true); left >= 0; left = line.indexOf(true)) {
      let [right, bottom] = [left, top];
      while (merges && line[right + 1]) right++;
      while (merges && open[bottom + 1]?.slice(left, right + 1).every(Boolean)) bottom++;
      for (let row = top; row <= bottom; row++) open[row].fill(false, left, right + 1);
      found.push(tiles(left, top, right, bottom));
    }
  });
  return found;
}

/** `#` rock, `r` rubble, `c` cracked wall, `o` ore, `b` bars, `G` grate, `W` deep water. */
export function solidsOf(plan: string[]): Solid[] {
  const blocks = (letter: string, kind: SolidKind, merges: boolean) =>
    cover(plan, letter, merges).map(({ minX, minZ, maxX, maxZ }) =>
      block(kind, minX, minZ, maxX, maxZ),
    );
  return [
    ...blocks('#', 'rock', true),
    ...blocks('r', 'rubble', false),
    ...blocks('c', 'cracked', false),
    ...blocks('o', 'ore', false),
    ...blocks('b', 'bars', true).map((bars) => ({ ...bars, thickness: BAR_THICKNESS })),
    ...blocks('G', 'grate', true).map((bars) => ({
      ...bars,
      thickness: BAR_THICKNESS,
      group: 'grate',
    })),
    ...blocks('W', 'deepWater', true).map((water) => ({ ...water, group: 'deep water' })),
  ];
}

/** `~` is shallow water, which is also what deep water leaves when it drains. */
export function watersOf(plan: string[]): Floor[] {
  const wet = plan.map((line) => line.replaceAll('W', '~'));
  return cover(wet, '~', true).map((rectangle) => ({ kind: 'water', ...rectangle }));
}
