/** The names of the solids that the boss raises and lowers in its hall. */
export const WORKS = {
  door: 'hall door',
  pillars: ['outer pillars', 'inner pillars'],
  sidePens: 'side pens',
  backPens: 'back pens',
  beacon: 'beacon gate',
};
