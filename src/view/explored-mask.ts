import type { ExploredMap } from 'duskward/fog';
import type { Point } from '../world/level.js';

/** Hides small and bright things, such as rain and flames, where the ground is not explored. */
export class ExploredMask {
  isOn = true;

  constructor(private readonly explored: ExploredMap) {}

  /** The map's size in world units. */
  get size(): { width: number; depth: number } {
    const { columns, rows, cellSize } = this.explored;
    return { width: columns * cellSize, depth: rows * cellSize };
  }

  /** `least` is one of SHOWS_FROM. */
  shows(place: Point, least: number): boolean {
    if (!this.isOn) return true;
    // The cell's own byte. `ExploredMap.at` would blend it with its neighbours.
    const { data, columns, rows, cellSize } = this.explored;
    const column = Math.floor(place.x / cellSize);
    const row = Math.floor(place.z / cellSize);
    return (
      column >= 0 &&
      column < columns &&
      row >= 0 &&
      row < rows &&
      data[row * columns + column] >= least
    );
  }
}
