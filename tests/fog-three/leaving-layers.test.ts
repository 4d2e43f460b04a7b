import { expect, test } from 'vitest';
import { hideByLayers, restoreLayers } from 'duskward/fog/three';
import { Group } from 'three';

function guardWithSword() {
  const [scene, guard, sword, gem] = Array.from({ length: 4 }, () => new Group());
  scene.add(guard.add(sword.add(gem)));
  gem.layers.set(3);
  hideByLayers(guard);
  return { scene, guard, sword, gem };
}

const isHidden = ({ layers }) => layers.isEnabled(31);

test.each(['add', 'attach'])(
  'a child that leaves a hidden parent by %s gets its layers back',
  (move) => {
    const { scene, guard, sword, gem } = guardWithSword();
    scene[move](sword);
    expect([isHidden(guard), sword.layers.mask, gem.layers.mask]).toEqual([true, 1, 8]);
  },
);

test('what was hidden itself stays hidden wherever it goes, until it is restored', () => {
  const { scene, guard, sword, gem } = guardWithSword();
  hideByLayers(gem);
  scene.add(sword);
  guard.removeFromParent();
  expect([guard, sword, gem].map(isHidden)).toEqual([true, false, true]);
  restoreLayers(gem);
  expect(gem.layers.mask).toBe(8);
});
