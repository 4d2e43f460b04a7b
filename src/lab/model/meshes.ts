// What a loader gives, made plain: one list of named meshes, in materials that need no environment.
import {
  type BufferGeometry,
  DoubleSide,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  type MeshStandardMaterial,
  type Object3D,
  Vector3,
} from 'three';
import { quote } from '../../data/quote.js';
import { checkCount } from './model.js';

/** Units from the origin beyond which 32-bit numbers make a picture shake. */
export const FAR = 2000;
/** For what has no colour of its own, since white would hide the lantern's light. */
const PLAIN = 0xb9b4a6;

export const materialsOf = ({ material }: Mesh): Material[] => [material].flat();

const copiesOf = (mesh: Mesh) => (mesh instanceof InstancedMesh ? mesh.count : 1);

export function trianglesOf(mesh: Mesh): number {
  const { index, attributes } = mesh.geometry;
  return Math.floor((index ?? attributes.position).count / 3) * copiesOf(mesh);
}

/** Both sides are drawn, as both block sight. Shading is flat, so no normals are needed. */
function plainMaterial(material: Material, vertexColors: boolean): MeshLambertMaterial {
  const { color, map, opacity, transparent, alphaTest } = material as MeshStandardMaterial;
  const isBare = !map && !vertexColors && color.getHex() === 0xffffff;
  return new MeshLambertMaterial({
    color: isBare ? PLAIN : color,
    map: map?.image ? map : null,
    opacity,
    transparent,
    alphaTest,
    vertexColors,
    side: DoubleSide,
    flatShading: true,
  });
}

/** glTF names a node, and gives it a mesh for each material. The loader keeps that name unchanged. */
function nameOf(mesh: Object3D): string {
  for (let object: Object3D | null = mesh; object; object = object.parent)
    if (typeof object.userData.name === 'string') return object.userData.name;
  return mesh.name;
}

function checkVertices({ geometry, name }: Mesh): void {
  const { count } = geometry.attributes.position;
  const which = name ? `Its mesh ${quote(name)}` : 'One of its meshes';
  if (geometry.index?.array.some((corner) => corner >= count))
    throw new Error(`${which} names a vertex that it does not have.`);
  const { position } = geometry.attributes;
  for (let at = 0; at < count; at++) {
    if (!Number.isFinite(position.getX(at) + position.getY(at) + position.getZ(at)))
      throw new Error(`${which} has a vertex that is not a number.`);
  }
}

/** Moves vertices that are far from their own origin to it. Returns the matrix that puts them back. */
function bringNear(geometry: BufferGeometry): Matrix4 {
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  const { x, y, z } = geometry.boundingSphere?.center.clone().round() ?? new Vector3();
  if (Math.hypot(x, y, z) < FAR || !(geometry.attributes.position.array instanceof Float32Array))
    return new Matrix4();
  // Other geometries may share the attribute.
  geometry.setAttribute('position', geometry.attributes.position.clone()).translate(-x, -y, -z);
  return new Matrix4().makeTranslation(x, y, z);
}

/** Lights, cameras, lines and animation are left out, and a skin keeps the pose in which it was bound. */
export function meshesOf(root: Object3D): Mesh[] {
  const found: Mesh[] = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    if (object instanceof Mesh && (object as Mesh).geometry.attributes.position) found.push(object);
  });
  const triangles = found.reduce((sum, mesh) => sum + trianglesOf(mesh), 0);
  if (triangles === 0) throw new Error('It has no triangles.');
  checkCount('triangles', triangles);
  checkCount(
    'meshes',
    found.reduce((sum, mesh) => sum + copiesOf(mesh), 0),
  );

  const materials = new Map<string, Material>();
  const shifts = new Map<BufferGeometry, Matrix4>();
  return found.map((source, index) => {
    const { geometry } = source;
    const hasColors = geometry.hasAttribute('color');
    const own = materialsOf(source).map((material) => {
      const key = `${material.uuid} ${hasColors}`;
      const plain = materials.get(key) ?? plainMaterial(material, hasColors);
      materials.set(key, plain);
      return plain;
    });
    if (!shifts.has(geometry)) checkVertices(source);
    const isInstanced = source instanceof InstancedMesh;
    const shift = shifts.get(geometry) ?? (isInstanced ? new Matrix4() : bringNear(geometry));
    shifts.set(geometry, shift);
    const mesh = isInstanced ? source.clone(false) : new Mesh(geometry);
    mesh.material = Array.isArray(source.material) ? own : own[0];
    mesh.name = nameOf(source) || `mesh ${index + 1}`;
    mesh.matrixAutoUpdate = false;
    mesh.matrix.multiplyMatrices(source.matrixWorld, shift);
    return mesh;
  });
}

export function disposeModelMeshes(meshes: Mesh[]): void {
  for (const mesh of meshes) {
    mesh.geometry.dispose();
    if (mesh instanceof InstancedMesh) mesh.dispose();
  }
  for (const material of new Set(meshes.flatMap(materialsOf))) {
    const { map } = material as MeshLambertMaterial;
    // A bitmap's pixels are not freed with its texture.
    if (map?.image instanceof ImageBitmap) map.image.close();
    map?.dispose();
    material.dispose();
  }
}
