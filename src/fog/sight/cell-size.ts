import { CENTRE_X, CENTRE_Z, HALF_X, HALF_Z, RECORD } from '../shapes/shape.js';
import type { BlockerStore } from './blocker-store.js';

/** A width is cheap to read. A spacing takes a pass over all the blockers. */
const WIDTH_SAMPLES = 127;
const SPACING_SAMPLES = 31;
const NEIGHBOURS = 8;
/** A cell is this many times as wide as a typical blocker, or wider if they are sparse. */
const PER_WIDTH = 2.5;
/** World units. A cell must be much wider than the margin with which a blocker is entered. */
const MIN_CELL_SIZE = 1e-3;

/** The distance from one blocker to the next round `slot`, if they were spread evenly. */
function spacingAt({ records }: BlockerStore, slots: Int32Array, slot: number): number {
  const nearest = new Float64Array(Math.min(NEIGHBOURS + 1, slots.length)).fill(Infinity);
  const last = nearest.length - 1;
  for (let index = 0; index < slots.length; index++) {
    const offsetX = records[slots[index] * RECORD + CENTRE_X] - records[slot * RECORD + CENTRE_X];
    const offsetZ = records[slots[index] * RECORD + CENTRE_Z] - records[slot * RECORD + CENTRE_Z];
    const squared = offsetX * offsetX + offsetZ * offsetZ;
    if (squared >= nearest[last]) continue;
    let place = last;
    for (; place > 0 && nearest[place - 1] > squared; place--) nearest[place] = nearest[place - 1];
    nearest[place] = squared;
  }
  return Math.sqrt((Math.PI * nearest[last]) / Math.max(1, last));
}

function sampleOf(slots: Int32Array, most: number): number[] {
  const length = Math.min(most, slots.length);
  return Array.from(
    { length },
    (_, index) => slots[Math.floor(((index + 0.5) * slots.length) / length)],
  );
}

/** The finest cell that suits these blockers, in whatever unit of length they are. */
export function cellSizeFor(store: BlockerStore, slots: Int32Array): number {
  const { records, padding } = store;
  const widths = sampleOf(slots, WIDTH_SAMPLES).map(
    (slot) => records[slot * RECORD + HALF_X] + records[slot * RECORD + HALF_Z] + 2 * padding,
  );
  widths.sort((one, other) => one - other);
  const least = Math.max(MIN_CELL_SIZE, PER_WIDTH * widths[widths.length >> 1]);

  // Blockers that are parked on one spot say nothing of how they will be spread.
  const spacings = sampleOf(slots, SPACING_SAMPLES)
    .map((slot) => spacingAt(store, slots, slot))
    .filter((spacing) => spacing > 0);
  // It goes by the mean density, so that a town counts for more than the empty land round it.
  let densities = 0;
  for (const spacing of spacings) densities += 1 / Math.max(least * least, spacing * spacing);
  return densities > 0 ? Math.sqrt(spacings.length / densities) : least;
}
