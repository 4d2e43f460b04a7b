// One skeleton for every character. A model faces +Z, and its right hand is toward -X.
import {
  Bone,
  type BufferGeometry,
  Float32BufferAttribute,
  Skeleton,
  Uint8BufferAttribute,
} from 'three';
import { geometryOf, Shapes, type Triple } from '../shapes.js';

/** Each joint's parent. Parents come first. */
const PARENTS = {
  hips: undefined,
  torso: 'hips',
  head: 'torso',
  cape: 'torso',
  rightArm: 'torso',
  rightForearm: 'rightArm',
  weapon: 'rightForearm',
  leftArm: 'torso',
  leftForearm: 'leftArm',
  offhand: 'leftForearm',
  crossbow: 'rightForearm',
  rightThigh: 'hips',
  rightShin: 'rightThigh',
  leftThigh: 'hips',
  leftShin: 'leftThigh',
  flame: 'offhand',
} as const;

export type Joint = keyof typeof PARENTS;
export const JOINTS = Object.keys(PARENTS) as Joint[];

/** Lengths in world units. */
export interface Build {
  leg: number;
  torso: number;
  shoulders: number;
  arm: number;
}

/** A character's shapes, each given relative to the joint that carries it. */
export interface Figure {
  build: Build;
  parts: Partial<Record<Joint, Shapes>>;
}

function offsetsOf({ leg, torso, shoulders, arm }: Build): Record<Joint, Triple> {
  const halfArm: Triple = [0, -arm / 2, 0];
  const halfLeg: Triple = [0, -leg / 2, 0];
  return {
    hips: [0, leg, 0],
    torso: [0, 0.05, 0],
    head: [0, torso, 0.02],
    cape: [0, torso - 0.05, -0.18],
    rightArm: [-shoulders / 2, torso - 0.12, 0],
    rightForearm: halfArm,
    weapon: halfArm,
    leftArm: [shoulders / 2, torso - 0.12, 0],
    leftForearm: halfArm,
    offhand: halfArm,
    crossbow: halfArm,
    rightThigh: [-0.16, 0, 0],
    rightShin: halfLeg,
    leftThigh: [0.16, 0, 0],
    leftShin: halfLeg,
    flame: [0, -0.34, 0],
  };
}

export function skeletonOf(build: Build): Skeleton {
  const offsets = offsetsOf(build);
  const bones = JOINTS.map(() => new Bone());
  JOINTS.forEach((joint, index) => {
    const parent = PARENTS[joint];
    bones[index].position.fromArray(offsets[joint]);
    bones[index].rotation.order = 'YXZ';
    if (parent) bones[JOINTS.indexOf(parent)].add(bones[index]);
  });
  const skeleton = new Skeleton(bones);
  // Shapes are already relative to their joints, so there is no rest pose to undo.
  for (const inverse of skeleton.boneInverses) inverse.identity();
  return skeleton;
}

/** One mesh for the whole body, each shape following one joint rigidly. */
export function skinOf({ parts }: Figure): BufferGeometry {
  const shapes = JOINTS.map((joint) => parts[joint] ?? new Shapes());
  const joints = shapes.flatMap(({ positions }, index) =>
    Array<number>(positions.length / 3).fill(index),
  );
  const geometry = geometryOf(
    shapes.flatMap(({ positions }) => positions),
    shapes.flatMap(({ colors }) => colors),
  );
  return geometry
    .setAttribute(
      'skinIndex',
      new Uint8BufferAttribute(
        joints.flatMap((joint) => [joint, 0, 0, 0]),
        4,
      ),
    )
    .setAttribute(
      'skinWeight',
      new Float32BufferAttribute(
        joints.flatMap(() => [1, 0, 0, 0]),
        4,
      ),
    );
}
