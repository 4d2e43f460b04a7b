import { MathUtils, Triangle, Vector3 } from 'three';
import type { Ground } from '../../world/ground.js';
import type { SceneryBuilder } from './scenery-builder.js';

/** World units. */
const CRYSTAL_REACH = 4.5;
/** What a crystal adds to a surface's red, green and blue, as a multiple of each. */
const CRYSTAL_LIGHT = [-0.6, 1.6, 2.4];
/** Ground at the foot of a solid keeps this share of its light. */
const CREVICE_LIGHT = 0.55;

/** Ground in the full shadow of a terrace keeps this share of its light. */
const TERRACE_SHADOW_LIGHT = 0.25;
/**
 * The places, as x and z from a point, where higher ground would shade it. Most are toward the
 * moon, which is to the south-west, so that the shadow is longest on the far side.
 */
const SHADING_PLACES = [
  [1.2, 0],
  [0, -1.2],
  [0, 1.6],
  [-1.2, 0],
  [-0.9, 0.9],
  [-1.5, 1.5],
  [-2.1, 2.1],
  [-2.6, 2.7],
];
/** That many of them make a full shadow. */
const PLACES_FOR_FULL_SHADOW = 4;

/** 0 to 1. */
function terraceShadowAt(ground: Ground, { x, y, z }: Vector3): number {
  if (y >= ground.highest) return 0;
  let shadow = 0;
  for (const [across, down] of SHADING_PLACES) {
    shadow += MathUtils.smoothstep(ground.heightAt(x + across, z + down) - y, 0.6, 1.4);
  }
  return Math.min(1, shadow / PLACES_FOR_FULL_SHADOW);
}

/** Darkens crevices and the foot of each terrace, and adds the crystals' light, in the vertex colours. */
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
      const shade =
        MathUtils.lerp(CREVICE_LIGHT, 1, MathUtils.smoothstep(openness, 0, 1)) *
        MathUtils.lerp(1, TERRACE_SHADOW_LIGHT, terraceShadowAt(ground, vertex));
      for (let channel = 0; channel < 3; channel++) {
        colors[at + channel] *= shade * (1 + chill * CRYSTAL_LIGHT[channel]);
      }
    }
  }
}
