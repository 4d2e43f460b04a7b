// The ground as flat rectangles, so that a shape can be cut up and laid on terraces and ramps.
import type { Ground } from '../../world/ground.js';
import type { Point, Rectangle, Terrace } from '../../world/level.js';

/** A rectangle of ground that lies in one plane. */
export interface Patch extends Rectangle {
  terrace: Terrace | undefined;
}

/** Patches that cover the map and do not overlap. Terraces lie on whole units. */
export function patchesOf(ground: Ground, width: number, depth: number): Patch[] {
  const patches: Patch[] = [];
  for (let z = 0; z < depth; z++) {
    for (let minX = 0, maxX = 1; minX < width; minX = maxX++) {
      const terrace = ground.terraceAt(minX, z);
      while (maxX < width && ground.terraceAt(maxX, z) === terrace) maxX++;
      const above = patches.find(
        (each) =>
          each.maxZ === z && each.minX === minX && each.maxX === maxX && each.terrace === terrace,
      );
      if (above) above.maxZ++;
      else patches.push({ minX, minZ: z, maxX, maxZ: z + 1, terrace });
    }
  }
  return patches;
}

/** World units. A point on a patch's border is measured this far inside, or it would take its neighbour's height. */
const INSET = 1e-4;

export function heightOn(ground: Ground, { minX, minZ, maxX, maxZ }: Patch, point: Point): number {
  return ground.heightAt(
    Math.min(Math.max(point.x, minX + INSET), maxX - INSET),
    Math.min(Math.max(point.z, minZ + INSET), maxZ - INSET),
  );
}
