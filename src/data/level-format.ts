// What the writer of a level file, in the lab, and its reader, in maps/, agree on.

export const LEVEL_FORMAT = 'duskward-level';

export const LIMITS = {
  side: 1024,
  blockers: 50_000,
  units: 2000,
  lights: 2000,
  terraces: 255,
  height: 64,
  name: 200,
  layers: 2000,
  /** In all the layers that are not ticked. */
  spareBlockers: 100_000,
};

/** World units. Nothing is thinner, so that it can still be seen and picked. */
export const THINNEST = 0.02;
