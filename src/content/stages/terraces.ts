// Shorthand for high ground.
import { Ground } from '../../world/ground.js';
import type { Rectangle, Solid, Terrace } from '../../world/level.js';
import { at, line } from './masonry.js';

/** World units. Above the eye and its padding, and low enough that walls still stop those on top. */
export const STOREY = 1.6;
const LEDGE_THICKNESS = 0.4;
/** World units either side of an edge at which its two heights are compared. */
const HAIR = 0.01;

export const terrace = (edges: Rectangle, storey = 1): Terrace => ({
  ...edges,
  y: storey * STOREY,
});

/** It rises one storey, from `side`. */
export function ramp(edges: Rectangle, side: keyof Rectangle, toStorey = 1): Terrace {
  return { ...terrace(edges, toStorey), foot: { side, y: (toStorey - 1) * STOREY } };
}

/** What keeps feet from crossing each drop. The drop is on the +Z side of a ledge that runs along +X. */
export function ledgesOf(width: number, depth: number, terraces: Terrace[]): Solid[] {
  const ground = new Ground({ width, depth, terraces });
  const dropsAt = (x: number, z: number, outX: number, outZ: number) => {
    const height = (out: number) => ground.heightAt(x + 0.5 + outX * out, z + 0.5 + outZ * out);
    return height(0.5 - HAIR) - height(0.5 + HAIR) > 0.1 ? ground.terraceAt(x, z) : undefined;
  };
  const ledges: Solid[] = [];
  for (const { x: outX, z: outZ } of [at(0, 1), at(1, 0), at(0, -1), at(-1, 0)]) {
    const [alongX, alongZ] = [outZ, -outX];
    for (let cell = 0; cell < width * depth; cell++) {
      const [x, z] = [cell % width, Math.floor(cell / width)];
      const owner = (steps: number) => dropsAt(x + alongX * steps, z + alongZ * steps, outX, outZ);
      if (!owner(0) || owner(-1) === owner(0)) continue;
      let length = 1;
      while (owner(length) === owner(0)) length++;
      const inset = 0.5 - LEDGE_THICKNESS / 2;
      const end = (steps: number) =>
        at(x + 0.5 + outX * inset + alongX * steps, z + 0.5 + outZ * inset + alongZ * steps);
      ledges.push(line('ledge', end(-0.5), end(length - 0.5), LEDGE_THICKNESS));
    }
  }
  return ledges;
}
