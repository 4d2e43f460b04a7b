import { Color, InstancedMesh, Matrix4, MeshBasicMaterial, MeshLambertMaterial } from 'three';
import { PALETTE } from '../../view/palette.js';
import { Shapes } from '../../view/shapes.js';
import type { Ground } from '../../world/ground.js';
import type { LevelPlan } from '../../world/level-plan.js';

/** A brazier for each of a level's lights, with a flame that leans to the light's colour. */
export function braziersOf(lights: LevelPlan['lights'] = [], ground: Ground): InstancedMesh[] {
  if (lights.length === 0) return [];
  const stand = new Shapes()
    .prism(6, { at: [0, 0.3, 0], size: [0.4, 0.6, 0.4], taper: 0.4, color: PALETTE.iron })
    .prism(8, { at: [0, 0.7, 0], size: [0.4, 0.24, 0.4], taper: 2.1, color: PALETTE.iron });
  const flame = new Shapes()
    .prism(8, { at: [0, 0.84, 0], size: [0.72, 0.04, 0.72], color: PALETTE.ember })
    .prism(5, { at: [0, 1.1, 0], size: [0.6, 0.6, 0.6], taper: 0, color: PALETTE.amber })
    .prism(5, { at: [0, 1.35, 0.02], size: [0.36, 0.6, 0.36], taper: 0, color: PALETTE.flame });
  const [stands, flames] = [
    new InstancedMesh(
      stand.toGeometry(),
      new MeshLambertMaterial({ vertexColors: true }),
      lights.length,
    ),
    new InstancedMesh(
      flame.toGeometry(),
      new MeshBasicMaterial({ vertexColors: true }),
      lights.length,
    ),
  ];
  const [placement, white] = [new Matrix4(), new Color(0xffffff)];
  lights.forEach(({ x, z, color }, index) => {
    placement.setPosition(x, ground.heightAt(x, z), z);
    stands.setMatrixAt(index, placement);
    flames.setMatrixAt(index, placement);
    flames.setColorAt(index, new Color(color).lerp(white, 0.3));
  });
  return [stands, flames];
}
