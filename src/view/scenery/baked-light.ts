import { MathUtils, Triangle, Vector3 } from 'three';
import type { SceneryBuilder } from './scenery-builder.js';

/** World units. */
const CRYSTAL_REACH = 4.5;
/** What a crystal adds to a surface's red, green and blue, as a multiple of each. */
const CRYSTAL_LIGHT = [-0.6, 1.6, 2.4];
/** Ground at the foot of a solid keeps this share of its light. */
const CREVICE_LIGHT = 0.55;

/** Darkens crevices and adds the crystals' light, in the vertex colours. */
export function bakeLight(builder: SceneryBuilder): void {
  const { positions, colors } = builder.shapes;
  const { solids, ground } = builder;
  const crystals = solids.flatMap((solid) =>
    solid.kind === 'crystal' ? [new Vector3(solid.x, 1, solid.z)] : [],
  );
  const face = new Triangle();
  const [normal, middle, vertex] = [new Vector3(), new Vector3(), new Vector3()];

  for (let start = 0; start < positions.length; start += 9) {
    face.a.fromArray(positions, start);
    face.b.fromArray(positions, start + 3);
    face.c.fromArray(positions, start + 6);
    face.getNormal(normal);
    face.getMidpoint(middle).addScaledVector(normal, 0.2);

    for (let at = start; at < start + 9; at += 3) {
      vertex.fromArray(positions, at);
      let chill = 0;
      for (const crystal of crystals)
        chill += Math.max(0, 1 - crystal.distanceTo(vertex) / CRYSTAL_REACH) ** 2;
      const height = Math.max(0, vertex.y - ground.heightAt(middle.x, middle.z));
      const openness = height < 1.2 ? Math.max(0, builder.roomAt(vertex)) / 1.3 + height / 1.2 : 1;
      const shade = MathUtils.lerp(CREVICE_LIGHT, 1, MathUtils.smoothstep(openness, 0, 1));
      for (let channel = 0; channel < 3; channel++) {
        colors[at + channel] *= shade * (1 + chill * CRYSTAL_LIGHT[channel]);
      }
    }
  }
}
