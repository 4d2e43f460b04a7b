import { cellsWithin, wordsFor } from './cell-window.js';
import { checkSize, reject } from '../checks.js';
import type { TeamLayout } from './team-layout.js';

const MAX_TEAMS = 64;
const MAX_RADIUS = 64;
const MEGABYTE = 2 ** 20;
const MAX_MEGABYTES = 256;
/** What the cache keeps for a cell besides its window. */
const BOOKKEEPING_BYTES = 14;

/** Refuses options that would need too much memory, before any is taken. */
export function checkFit(layout: TeamLayout, teams: number, maxRange: number): void {
  if (!Number.isInteger(teams) || teams < 1 || teams > MAX_TEAMS) {
    reject('teams', `a whole number from 1 to ${MAX_TEAMS}`, teams);
  }
  checkSize('maxRange', maxRange);
  const { columns, rows, cellSize } = layout;
  if (maxRange > MAX_RADIUS * cellSize) {
    reject('maxRange', `at most ${MAX_RADIUS} cells (${MAX_RADIUS * cellSize})`, maxRange);
  }
  const bytesEach = 4 * (wordsFor(cellsWithin(maxRange, cellSize)) + teams) + BOOKKEEPING_BYTES;
  const megabytes = Math.ceil((columns * rows * bytesEach) / MEGABYTE);
  if (megabytes <= MAX_MEGABYTES) return;
  throw new RangeError(
    `width and depth make a grid of ${columns} × ${rows} cells, which needs ${megabytes} MB at ` +
      `maxRange ${maxRange}. The limit is ${MAX_MEGABYTES} MB: raise cellSize or lower maxRange`,
  );
}
