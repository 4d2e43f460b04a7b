import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SightWorld } from 'duskward/fog';
import { blockersFromMeshes } from 'duskward/fog/three';
import * as THREE from 'three';

const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
const ring = () => new THREE.TorusGeometry(2, 0.6, 5, 8);
const SPOTS = [-4, 0, 4].map((x) => new THREE.Matrix4().makeRotationY(x).setPosition(x, 0, 0));

function batched() {
  const mesh = new THREE.BatchedMesh(3, 500, 1000, material);
  const ids = [new THREE.BoxGeometry(2, 3, 1), ring()].map((each) => mesh.addGeometry(each));
  SPOTS.forEach((spot, index) => mesh.setMatrixAt(mesh.addInstance(ids[index % 2]), spot));
  return mesh;
}

function instanced() {
  const mesh = new THREE.InstancedMesh(ring(), material, 3);
  SPOTS.forEach((spot, index) => mesh.setMatrixAt(index, spot));
  return mesh;
}

function halfDrawn() {
  const geometry = ring();
  geometry.setDrawRange(30, 120);
  return new THREE.Mesh(geometry, material);
}

function worldOf(root) {
  const world = new SightWorld();
  return { world, ids: blockersFromMeshes(root).map((blocker) => world.add(blocker)) };
}

/** Whole hundredths, a little off, so that no line runs exactly along a face. */
const within = (most) =>
  fc.integer({ min: -100 * most, max: 100 * most }).map((n) => n / 100 + 0.0031);
const vector = (most) => fc.tuple(within(most), within(most), within(most));
const scale = fc.constantFrom(-2, -1, 0.5, 1, 3);

test.each([
  ['a plain mesh', () => new THREE.Mesh(ring(), material)],
  ['a mesh with no index', () => new THREE.Mesh(ring().toNonIndexed(), material)],
  ['a mesh with a draw range', halfDrawn],
  ['an instanced mesh', instanced],
  ['a batched mesh', batched],
])('%s blocks where three’s raycaster hits it, under any parent', (_, make) => {
  let hits = 0;
  const parents = fc.tuple(vector(3), vector(3), fc.tuple(scale, scale, scale));
  const lines = fc.array(fc.tuple(vector(8), vector(3)), { minLength: 12 });
  const property = fc.property(parents, lines, ([place, turn, size], ends) => {
    const parent = new THREE.Group().add(make().rotateZ(0.4));
    parent.position.set(...place);
    parent.rotation.set(...turn);
    parent.scale.set(...size);
    const { world } = worldOf(parent);
    for (const [from, to] of ends.map((pair) => pair.map((end) => new THREE.Vector3(...end)))) {
      const direction = to.clone().sub(from).normalize();
      const [hit] = new THREE.Raycaster(from, direction, 0, from.distanceTo(to)).intersectObject(
        parent,
      );
      hits += Number(hit !== undefined);
      expect(world.raycast(from, to)?.distance ?? -1).toBeCloseTo(hit?.distance ?? -1, 2);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 25 });
  expect(hits).toBeGreaterThan(20);
});

test('a door turns about its hinge', () => {
  const door = new THREE.Mesh(new THREE.BoxGeometry(2, 3, 0.1).translate(1, 1.5, 0));
  door.translateX(10).rotateY(0.1);
  const { world, ids } = worldOf(door);
  const crosses = () => [
    !world.isClear({ x: 11, y: 1, z: -3 }, { x: 11, y: 1, z: 3 }),
    !world.isClear({ x: 7, y: 1, z: 1 }, { x: 13, y: 1, z: 1 }),
  ];
  expect(crosses()).toEqual([true, false]);
  world.change(ids[0], { angle: Math.PI / 2 });
  expect(crosses()).toEqual([false, true]);
});

test('lines, points and empty meshes give nothing, and a wrong root is named', () => {
  const root = new THREE.Group().add(
    new THREE.Line(ring()),
    new THREE.Points(ring()),
    new THREE.Mesh(),
  );
  expect(blockersFromMeshes(root)).toEqual([]);
  expect(() => blockersFromMeshes({ scene: root })).toThrow(/^root must be/);
});
