import type { ExploredMap } from 'duskward/fog';
import type { Point } from '../protocol/level.js';

/** Keeps small and bright things from showing in the dark. */
export class Veil {
  isOn = true;

  constructor(private readonly explored: ExploredMap) {}

  /** `least` is one of SHOWS_FROM. */
  shows(place: Point, least: number): boolean {
    return !this.isOn || this.explored.at(place.x, place.z) >= least;
  }
}
