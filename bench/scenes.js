// The lab's seeded scenes, for plain Node.
import { importBuilt } from './source.js';

export const { colonnade, PADDING, RADIUS, rubbleField, scatteredScene, seededRange } =
  await importBuilt('src/lab/scenes/seeded.ts');
