import type { ScreenMaker } from '../screen.js';

/** Its rows are KeyMenu's, so it has only Back. */
export const keys: ScreenMaker<'keys'> = () => ({ actions: {} });
