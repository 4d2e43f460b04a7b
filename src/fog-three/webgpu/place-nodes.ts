// Where a fragment is, relative to the first eye's feet, and which way it faces.
import {
  batchIndirectIndex,
  referenceAttribute,
  uniform,
  cameraWorldMatrix,
  int,
  ivec2,
  modelPosition,
  modelWorldMatrix,
  positionView,
  textureLoad,
  vec3,
  vec4,
} from 'three/tsl';
import type { Node, Object3D, Texture } from 'three/webgpu';
import type { Inputs, Vec3Node } from './inputs.js';

/** The camera's place is added last, so that a scene far from the origin keeps its precision. */
export function fragmentPlace({ origin }: Inputs): Vec3Node {
  const camera = cameraWorldMatrix.mul(vec4(0, 0, 0, 1)).xyz.sub(origin);
  return cameraWorldMatrix.mul(vec4(positionView, 0)).xyz.add(camera).toVar();
}

export function objectPlace({ origin }: Inputs): Vec3Node {
  return modelPosition.sub(origin).toVar();
}

const unit = (vector: Vec3Node) => vector.div(vector.length().max(1e-12));

export function faceNormal(object: Object3D, place: Vec3Node): Vec3Node {
  if (!('isMesh' in object)) return vec3(0).toVar();
  return unit(unit(place.dFdx()).cross(unit(place.dFdy()))).toVar();
}

const matricesOf = (batch: Object3D) => Reflect.get(batch, '_matricesTexture') as Texture;

/** A batch keeps a matrix in four texels, of which the last is the translation. */
function batchedOrigin(batch: Object3D): Vec3Node {
  const texel = int(batchIndirectIndex).mul(4).add(3);
  const width = int(uniform(0).onObjectUpdate(({ object }) => matricesOf(object!).width));
  const read = textureLoad(matricesOf(batch), ivec2(texel.mod(width), texel.div(width)));
  return read.onObjectUpdate(({ object }) => matricesOf(object!)).xyz;
}

/** The origin of the instance that is being drawn, if the object has instances. */
export function instancePlace(inputs: Inputs, object: Object3D): Vec3Node | undefined {
  let local: Vec3Node;
  if ('isBatchedMesh' in object) {
    local = batchedOrigin(object);
  } else if ('isInstancedMesh' in object) {
    const matrix = referenceAttribute('instanceMatrix', 'mat4') as unknown as Node<'mat4'>;
    local = matrix.mul(vec4(0, 0, 0, 1)).xyz.toVarying();
  } else {
    return undefined;
  }
  return modelWorldMatrix.mul(vec4(local, 0)).xyz.add(objectPlace(inputs)).toVar();
}
