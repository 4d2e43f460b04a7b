import type { CellWindow } from './cell-window.js';
import { bearingOf } from '../sight/ray-fan.js';

/** The cells of a disc round an eye, in order of angle. The eye's own cell comes last. */
export class CellFan {
  /** For each cell, its place in the window. */
  readonly places: Int32Array;
  readonly across: Int32Array;
  readonly down: Int32Array;
  /** Its squared distance in cells, its bit in the window, and how far its index is from the eye's. */
  readonly squares: Int32Array;
  readonly bits: Int32Array;
  readonly offsets: Int32Array;
  /** How many cells have an angle. */
  readonly count: number;
  readonly stepsPerBearing: number;
  /** For each step of bearing, the first cell at or after its start. */
  readonly firstCellAt: Int32Array;

  /** `radius` is in cells. */
  constructor(
    window: CellWindow,
    readonly radius: number,
  ) {
    this.count = window.discOf(radius).places - 1;
    const bearingAt = (place: number) => bearingOf(window.across[place], window.down[place]);
    const places = Array.from({ length: this.count }, (_, index) => index + 1);
    places.sort((first, second) => bearingAt(first) - bearingAt(second));
    this.places = Int32Array.from([...places, 0]);
    this.across = this.places.map((place) => window.across[place]);
    this.down = this.places.map((place) => window.down[place]);
    this.squares = this.across.map(
      (across, index) => across * across + this.down[index] * this.down[index],
    );
    this.bits = this.places.map((place) => window.bitOf[place]);
    this.offsets = this.bits.map((bit) => window.cellOffsets[bit]);
    this.stepsPerBearing = this.count + 1;
    this.firstCellAt = new Int32Array(4 * this.stepsPerBearing + 2);
    let index = 0;
    for (let step = 0; step < this.firstCellAt.length; step++) {
      while (index < this.count && bearingAt(places[index]) * this.stepsPerBearing < step) index++;
      this.firstCellAt[step] = index;
    }
  }
}
