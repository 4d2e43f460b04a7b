/**
 * Shapes are this much larger than their padded size, in world units, so that rounding never lets
 * a line graze a side or slip between two walls that meet.
 */
export const SKIN = 1e-9;

/** Rounding grows with distance from the origin, and the skin with it. */
export const SKIN_PER_UNIT = 2e-15;

/** A hit within this many skins of a line's end is a hit at that end, which does not block. */
export const END_SKINS = 1000;

/** World units. Wider than any skin. It widens a quick test, so that rounding loses no blocker. */
export const ROUNDING = 1e-4;
