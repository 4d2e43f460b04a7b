// Measures the floor in a picture of the game.

const PATCH = 7;

export const median = (values) => values.toSorted((low, high) => low - high)[values.length >> 1];

/** From 0 to 255. */
export const greyOf = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

/** The median red, green and blue round a place, which leaves out joints and raindrops. */
export async function colorAt(game, picture, [x, y, z]) {
  const middle = await game.toScreen(x, y, z);
  const starts = Array.from({ length: PATCH * PATCH }, (_, index) => {
    const row = Math.round(middle.y) + Math.floor(index / PATCH) - (PATCH >> 1);
    const column = Math.round(middle.x) + (index % PATCH) - (PATCH >> 1);
    return 4 * (row * picture.width + column);
  });
  return [0, 1, 2].map((channel) => median(starts.map((at) => picture.data[at + channel])));
}

/** Whether a guard's cone or earshot is drawn, and so may lie over ground that a test measures. */
export const hasSensesDrawn = ({ enemies }) => enemies.some(({ gaze, earshot }) => gaze || earshot);
