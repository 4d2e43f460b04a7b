import type { PlayerView } from '../../protocol/player-view.js';
import type { Ground } from '../../world/ground.js';
import { Batch } from '../actors/batch.js';
import { litMaterial } from '../look.js';
import { PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';

const BONE = 0xdcdcc0;
const RAGS = 0x3a3f4a;
/** Just enough to keep their colour in the ink look. Through the lens they are cold. */
const HEAT = 0.02;
const MOST_SHOWN = 48;
/** Each long bone's middle, its length, and its heading in radians. */
const BONES = [
  [-0.1, 0.2, 1, 0.5],
  [0.15, 0.15, 0.9, -0.7],
  [-0.35, -0.15, 0.6, 1.7],
];

/** A skull and a few bones, on the rags that they wore. */
function heap(): Shapes {
  const shapes = new Shapes()
    .prism(7, { at: [0, 0.07, 0], size: [1.25, 0.14, 1], taper: 0.6, color: RAGS })
    .ball({ at: [0.1, 0.34, -0.18], size: [0.44, 0.4, 0.44], color: BONE, brightness: 1.2 })
    .box({ at: [0.1, 0.2, 0.02], size: [0.22, 0.14, 0.16], color: BONE });
  for (const side of [-1, 1])
    shapes.box({
      at: [0.1 + side * 0.09, 0.41, -0.03],
      size: [0.1, 0.1, 0.1],
      color: PALETTE.night,
    });
  BONES.forEach(([x, z, length, heading], index) => {
    const y = 0.14 + 0.03 * index;
    shapes.moveTo(x, z, heading).box({ at: [0, y, 0], size: [length, 0.07, 0.08], color: BONE });
    for (const end of [-0.5, 0.5])
      shapes.box({ at: [end * length, y, 0], size: [0.1, 0.1, 0.17], color: BONE });
  });
  return shapes;
}

/** What is left where enemies fell. One draw call. */
export class Remains {
  readonly batch = new Batch(heap().toGeometry(), litMaterial({ heat: HEAT }), MOST_SHOWN, 0);

  constructor(private readonly ground: Ground) {}

  draw({ remains }: PlayerView): void {
    this.batch.begin();
    for (const { x, z } of remains) {
      // Each lies its own way, with the skull more or less toward the camera.
      const heading = Math.sin(x * 7 + z * 13);
      this.batch.add({ x, y: this.ground.heightAt(x, z), z }, heading);
    }
  }
}
