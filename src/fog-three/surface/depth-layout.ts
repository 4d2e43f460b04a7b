// How the depths round an eye are laid out. shaders/library/depths.glsl repeats these numbers.
//
// A column is a bearing, and a row is a rise from -1 (straight down) to 1 (straight up). A ray runs
// SPREAD × (1 - |rise|) over the ground for each `rise` that it climbs. A texel holds a nearness:
// 1 over the number of such steps to the first blocker, or 0 for none. Over any plane, nearness is
// linear in the rise, so a floor or a wall needs few rays and has no stripes between its rows.

/** Above 1, it crowds the rows near the level, where the far ground is. */
export const SPREAD = 2;
export const LEVEL_ROW = 63;
/** After the last rise comes a row that says where each column gives way to the next, 0 to 1. */
export const EDGE_ROW = 2 * LEVEL_ROW + 1;
export const ROWS = EDGE_ROW + 1;
/** A texel holds four columns. */
export const COLUMNS_PER_TEXEL = 4;

export const columnsFor = (rays: number) => COLUMNS_PER_TEXEL * Math.ceil(rays / COLUMNS_PER_TEXEL);
