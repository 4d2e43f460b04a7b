// SurfaceFog on WebGPURenderer, with lantern light, the scene's own haze, and a second eye.
import { SightWorld } from 'duskward/fog';
import { blockersFromMeshes, SurfaceFog } from 'duskward/fog/webgpu';
import * as THREE from 'three/webgpu';

const renderer = await new THREE.WebGPURenderer({ antialias: true }).init();
document.body.append(renderer.domElement);
const [output] = document.getElementsByTagName('output');
output.value = 'isWebGPUBackend' in renderer.backend ? 'WebGPU' : 'its WebGL back end';

const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 11, 24);
camera.lookAt(0, 1, 0);
const sun = new THREE.DirectionalLight('white', 1.6);
sun.position.set(2, 3, 3);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', '#444', 1.4), sun);
scene.background = new THREE.Color('#1b2438');
scene.fog = new THREE.Fog(scene.background, 35, 80);

function fitWindow() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.zoom = Math.min(1, camera.aspect / 1.3);
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);

/** @type {(color: string) => THREE.Material} */
const paint = (color) => new THREE.MeshLambertNodeMaterial({ color, flatShading: true });
const ground = new THREE.Mesh(new THREE.CircleGeometry(90).rotateX(-Math.PI / 2), paint('#7f9663'));
const player = new THREE.Mesh(
  new THREE.ConeGeometry(0.45, 1.6, 7).translate(0, 0.8, 0),
  paint('orange'),
);
const tower = new THREE.Mesh(
  new THREE.CylinderGeometry(0.6, 1, 6, 7).translate(0, 3, 0),
  paint('tan'),
);
tower.position.set(-13, 0, -13);
const stone = new THREE.CylinderGeometry(0.6, 0.9, 3.4, 5).translate(0, 1.7, 0);
const stones = new THREE.InstancedMesh(stone, paint('#b5b0a6'), 11);
for (let index = 0; index < stones.count; index++) {
  const turn = new THREE.Matrix4().makeRotationY((2 * Math.PI * index) / stones.count);
  stones.setMatrixAt(index, turn.multiply(new THREE.Matrix4().makeTranslation(6.5, 0, 0)));
}
scene.add(ground, player, tower, stones);

const world = new SightWorld();
for (const blocker of blockersFromMeshes(stones)) world.add(blocker);
const fog = new SurfaceFog({ world, lantern: 1, maxOpacity: 0.6, wallWeight: 0.9 });
fog.applyTo(scene);
fog.applyTo(tower, { mode: 'ignore' });

const raycaster = new THREE.Raycaster();
addEventListener('pointermove', ({ clientX, clientY }) => {
  const clip = new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  raycaster.setFromCamera(clip, camera);
  player.position.copy(raycaster.intersectObject(ground)[0]?.point ?? player.position);
});

let lastMs = 0;
await renderer.setAnimationLoop((nowMs) => {
  const { x, y, z } = tower.position;
  const beam = { x, y, z, radius: 30, facing: Math.sin(nowMs / 3000) - 0.2, fieldOfView: 0.5 };
  fog.update(camera, [player.position, beam], (nowMs - lastMs) / 1000);
  lastMs = nowMs;
  renderer.render(scene, camera);
});
