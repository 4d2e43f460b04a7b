import { Color, MathUtils } from 'three';
import type { Floor, Rectangle } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import { rectangle, Shapes, type Triple } from '../shapes.js';
import { patchAt, SceneryBuilder } from './scenery-builder.js';

/** World units between the corners of a sheet of water. */
const STEP = 0.5;

type Corner = { at: Triple; color: Color };

/** Covers a rectangle with triangles whose corners `cornerAt` places and colours. */
export function laySheet(
  shapes: Shapes,
  area: Rectangle,
  cornerAt: (x: number, z: number) => Corner,
): void {
  for (let z = area.minZ; z < area.maxZ; z += STEP) {
    for (let x = area.minX; x < area.maxX; x += STEP) {
      const [first, second, third, fourth] = rectangle(x, z, x + STEP, z + STEP, 0).map((at) =>
        cornerAt(at[0], at[2]),
      );
      shapes.blend([first, second, third], 1).blend([first, third, fourth], 1);
    }
  }
}

/** 0 to 1: how much of the ground within a stride is under water. */
function wetnessAt(builder: SceneryBuilder, x: number, z: number): number {
  let wet = 0;
  for (const across of [-0.8, -0.3, 0.3, 0.8]) {
    for (const down of [-0.8, -0.3, 0.3, 0.8]) {
      const place = { x: x + across, z: z + down };
      wet += Number(builder.floorAt(place.x, place.z) === 'water' || builder.isRock(place));
    }
  }
  return wet / 16;
}

/** Shallow water, with a pale, wandering shore. */
export function flood(builder: SceneryBuilder, floor: Floor): void {
  const { shapes, random } = builder;
  laySheet(shapes, floor, (x, z) => {
    const depth = MathUtils.smoothstep(wetnessAt(builder, x, z), 0.45, 1);
    const color = new Color(PALETTE.shallows).lerp(new Color(PALETTE.water), depth);
    return {
      at: [x + patchAt(x, z, 2.3) * 0.8, -0.005, z + patchAt(z, x, 1.9) * 0.8],
      color: color.multiplyScalar(1 + 0.45 * patchAt(x, z * 2, 2.7)),
    };
  });
  const area = (floor.maxX - floor.minX) * (floor.maxZ - floor.minZ);
  for (let count = 0; count < area; count++) {
    const [x, z] = [random.between(floor.minX, floor.maxX), random.between(floor.minZ, floor.maxZ)];
    if (wetnessAt(builder, x, z) < 0.7) {
      const size = random.between(0.3, 0.7);
      shapes.ball({
        at: [x, 0, z],
        size: [size, size / 2, size],
        turn: [0, random.spread(3), 0],
        color: random.pick(PALETTE.rock),
      });
    } else if (random.chance(0.35)) {
      shapes.polygon(
        rectangle(x, z, x + random.between(0.3, 0.8), z + 0.05, 0),
        PALETTE.shallows,
        1.5,
      );
    }
  }
}
