import { expect, test } from 'vitest';
import { SightWorld } from 'duskward/fog';
import { blockersFromBounds, FogOverlay } from 'duskward/fog/three';
import { BatchedMesh, BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, PointLight } from 'three';

const wall = () => new Mesh(new BoxGeometry(8, 2, 1));
const close = (value) => expect.closeTo(value, 6);

test('a box follows its mesh through turned and scaled parents', () => {
  const mesh = wall().translateX(5).translateY(1);
  new Group()
    .add(mesh)
    .rotateY(-Math.PI / 6)
    .scale.setScalar(2);
  expect(blockersFromBounds(mesh)).toEqual([
    {
      shape: 'box',
      x: close(5 * Math.sqrt(3)),
      z: close(5),
      halfX: close(8),
      halfZ: close(1),
      angle: close(Math.PI / 6),
      minY: close(0),
      maxY: close(4),
    },
  ]);
});

test('a mesh that stands on its end keeps a tight box', () => {
  const [box] = blockersFromBounds(
    wall()
      .rotateY(0.7)
      .rotateZ(Math.PI / 2),
  );
  expect(box).toMatchObject({
    halfX: close(0.5),
    halfZ: close(1),
    minY: close(-4),
    maxY: close(4),
  });
});

test('each instance is a box, and lights, empty meshes and the overlay are none', () => {
  const row = new InstancedMesh(new BoxGeometry(), undefined, 2).translateZ(3);
  row.setMatrixAt(1, new Matrix4().makeTranslation(4, 0, 0));
  const { mesh } = new FogOverlay({ world: new SightWorld() });
  const scene = new Group().add(row, new PointLight(), new Mesh(), mesh);
  expect(blockersFromBounds(scene)).toMatchObject([
    { x: 0, z: 3 },
    { x: 4, z: 3 },
  ]);
  expect(() => blockersFromBounds([row])).toThrow('root must be a three.js object');
});

test('each instance of a batch gets its own box, and a deleted one gets none', () => {
  const batch = new BatchedMesh(8, 100, 100);
  const [small, large] = [1, 3].map((side) => batch.addGeometry(new BoxGeometry(side, 2, side)));
  [small, small, large, small].forEach((geometry, index) =>
    batch.setMatrixAt(batch.addInstance(geometry), new Matrix4().makeTranslation(10 * index, 1, 0)),
  );
  batch.deleteInstance(0);
  new Group().add(batch).scale.set(-2, 1, 1);
  expect(blockersFromBounds(batch)).toMatchObject([
    { x: close(-20), halfX: close(1), halfZ: close(0.5), maxY: close(2) },
    { x: close(-40), halfX: close(3), halfZ: close(1.5) },
    { x: close(-60), halfX: close(1), halfZ: close(0.5) },
  ]);
});

test('an invisible mesh blocks, and one that is scaled to nothing does not', () => {
  const [invisible, shrunk] = [wall(), wall()];
  invisible.visible = false;
  shrunk.scale.setScalar(0);
  expect([invisible, shrunk].map((mesh) => blockersFromBounds(mesh).length)).toEqual([1, 0]);
});
