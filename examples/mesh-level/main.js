// A third-person walk: the level's own triangles block sight, and each surface takes its own fog.
import { SightWorld } from 'duskward/fog';
import { blockersFromMeshes, SurfaceFog } from 'duskward/fog/three';
import { MathUtils, Vector2, Vector3 } from 'three';
import { camera, door, guards, level, player, renderer, scene } from './scene.js';

/** Units a second, and radians a second. */
const [SPEED, TURNING] = [5, 2.2];
const EYE = new Vector3(0, 1.4, 0);
const BEHIND = new Vector3(0, 3, 6.5);

const world = new SightWorld();
for (const blocker of blockersFromMeshes(level)) world.add(blocker);
const doorId = world.add(blockersFromMeshes(door)[0]);

const fog = new SurfaceFog({
  world,
  radius: 26,
  eyeHeight: EYE.y,
  maxOpacity: 0.75,
  wallWeight: 0.9,
});
fog.applyTo(scene);
for (const guard of guards) fog.applyTo(guard, { mode: 'hide' });

const held = new Set();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
/** @type {(...codes: string[]) => number} */
const isHeld = (...codes) => Number(codes.some((code) => held.has(code)));

/** While the pointer is down: x turns, and y walks. */
const stick = new Vector2();
for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup'])) {
  addEventListener(type, ({ buttons, clientX }) => {
    stick.set(buttons && (2 * clientX) / innerWidth - 1, buttons && 1);
  });
}

/** @type {(seconds: number) => void} */
function walk(seconds) {
  const turn = stick.x + isHeld('KeyD', 'ArrowRight') - isHeld('KeyA', 'ArrowLeft');
  const pace = stick.y + isHeld('KeyW', 'ArrowUp') - isHeld('KeyS', 'ArrowDown');
  player.rotateY(-turn * TURNING * seconds);
  const stride = -pace * SPEED * seconds;
  const knee = player.localToWorld(new Vector3(0, 0.4, 0));
  const ahead = player.localToWorld(new Vector3(0, 0.4, stride + 0.4 * Math.sign(stride)));
  if (world.isClear(knee, ahead)) player.translateZ(stride);
}

/** @type {(eye: Vector3) => void} */
function placeCamera(eye) {
  const wanted = player.localToWorld(BEHIND.clone());
  const wall = world.raycast(eye, wanted);
  const share = wall ? (0.9 * wall.distance) / eye.distanceTo(wanted) : 1;
  camera.position.lerpVectors(eye, wanted, share);
  camera.lookAt(eye);
}

const [output] = document.getElementsByTagName('output');
let lastMs = 0;
renderer.setAnimationLoop((nowMs) => {
  const seconds = Math.min((nowMs - lastMs) / 1000, 0.2);
  lastMs = nowMs;
  walk(seconds);
  const isNear = player.position.distanceTo(door.position) < 7;
  door.rotation.y = MathUtils.damp(door.rotation.y, isNear ? Math.PI / 2 : 0, 4, seconds);
  // A blocker's angle runs from +X toward +Z, and three's runs the other way.
  world.change(doorId, { angle: -door.rotation.y });

  const eye = player.position.clone().add(EYE);
  const seen = guards.filter(
    ({ position }) => world.perceive(eye, position.clone().add(EYE), fog.settings.radius).visible,
  );
  output.value = String(seen.length);
  placeCamera(eye);
  fog.update(camera, player.position, seconds);
  renderer.render(scene, camera);
});
