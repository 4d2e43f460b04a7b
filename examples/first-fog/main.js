import { SightWorld } from 'duskward/fog';
import { blockersFromBounds, FogOverlay, hideByLayers, restoreLayers } from 'duskward/fog/three';
import { Vector3 } from 'three';
import { camera, enemy, player, renderer, scene, walls } from './scene.js';

const world = new SightWorld();
for (const blocker of blockersFromBounds(walls)) world.add(blocker);
const fog = new FogOverlay({ world });
scene.add(fog.mesh);

const [eye, target] = [new Vector3(), new Vector3()];
renderer.setAnimationLoop(() => {
  eye.copy(player.position).y += fog.settings.eyeHeight;
  target.copy(enemy.position).y += fog.settings.eyeHeight;
  if (world.perceive(eye, target, fog.settings.radius).visible) restoreLayers(enemy);
  else hideByLayers(enemy);
  fog.update(camera, player.position, 1 / 60);
  renderer.render(scene, camera);
});
