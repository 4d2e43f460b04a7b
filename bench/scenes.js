// The lab's seeded scenes, for plain Node.
import { SightWorld } from 'duskward/fog';
import { importBuilt } from './source.js';

export const { colonnade, PADDING, RADIUS, rubbleField, scatteredScene, seededRange } =
  await importBuilt('src/lab/scenes/seeded.ts');

export function worldOf(blockers, options) {
  const world = new SightWorld(options);
  for (const blocker of blockers) world.add(blocker);
  return world;
}
